import type { VNode } from "preact";
import { useState } from "preact/hooks";

/** The rows of a table that are ticked. */
export interface Picks {
  readonly picked: readonly string[];
  /** A checkbox for one row, or for all that are shown. */
  readonly box: (keys: readonly string[], label: string) => VNode;
  readonly clear: () => void;
}

/** Ticks last as long as `view` stays the same, so that none is left on a row that has gone or changed. */
export function usePicks(view: string): Picks {
  const [ticks, setTicks] = useState({ view, keys: [] as readonly string[] });
  const picked = ticks.view === view ? ticks.keys : [];
  return {
    picked,
    box(keys, label) {
      const isAll = keys.every((key) => picked.includes(key));
      const others = picked.filter((key) => !keys.includes(key));
      return (
        <input
          type="checkbox"
          aria-label={label}
          checked={isAll}
          indeterminate={!isAll && others.length < picked.length}
          onChange={() => setTicks({ view, keys: isAll ? others : [...others, ...keys] })}
        />
      );
    },
    clear: () => setTicks({ view, keys: [] }),
  };
}
