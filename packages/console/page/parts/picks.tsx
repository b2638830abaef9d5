import type { ComponentChildren, VNode } from "preact";
import { useStored } from "../stored.js";
import { figure } from "../words.js";

/** A row that can be ticked. Its `name` must mean this very failure, and never a later one. */
export interface Pickable {
  readonly name: string;
  readonly label: string;
}

/** The rows of a table that are ticked. */
export interface Picks {
  readonly picked: readonly Pickable[];
  readonly has: (name: string | undefined) => boolean;
  /** A checkbox for one row, or for all that are shown. */
  readonly box: (rows: readonly Pickable[], label: string) => VNode;
  readonly clear: () => void;
}

/** How many rows a question names. */
const NAMED = 5;

/** Ticks stay until their user clears them or acts on them. */
export function usePicks(table: string): Picks {
  const [picked = [], setPicked] = useStored<readonly Pickable[]>(`ticks ${table}`);
  const names = new Set<string | undefined>(picked.map(({ name }) => name));
  return {
    picked,
    has: (name) => names.has(name),
    box(rows, label) {
      const ticked = rows.filter(({ name }) => names.has(name)).length;
      const isAll = ticked === rows.length;
      const toggle = (): void => {
        const others = picked.filter(({ name }) => !rows.some((row) => row.name === name));
        setPicked(isAll ? others : [...others, ...rows]);
      };
      return (
        <input
          type="checkbox"
          aria-label={label}
          checked={isAll}
          indeterminate={!isAll && ticked > 0}
          onChange={toggle}
        />
      );
    },
    clear: () => setPicked(undefined),
  };
}

/** The first few of some rows, for a question. */
export function labelsOf(rows: readonly Pickable[]): string {
  const labels = rows.slice(0, NAMED).map(({ label }) => label);
  return labels.join(", ") + (rows.length > NAMED ? ` and ${figure(rows.length - NAMED)} more` : "");
}

interface SelectionProps {
  readonly picks: Picks;
  readonly shown: readonly Pickable[];
  /** The buttons. */
  readonly children: ComponentChildren;
}

/** Stands at the left of a card's header. The buttons for all rows are at the right, so neither takes the other's place. */
export function Selection({ picks, shown, children }: SelectionProps): VNode {
  const hidden = picks.picked.length - shown.filter(({ name }) => picks.has(name)).length;
  return (
    <div class="selection" role="group" aria-label="Selection">
      {children}
      <button class="plain-text" onClick={picks.clear}>
        Clear
      </button>
      {hidden > 0 && <span class="muted">{figure(hidden)} not shown here</span>}
    </div>
  );
}
