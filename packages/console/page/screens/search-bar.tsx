import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { link, type Route } from "../route.js";

export const PERIODS: ReadonlyMap<string, { readonly label: string; readonly length?: number }> = new Map([
  ["", { label: "Any time" }],
  ["15m", { label: "Last 15 minutes", length: 900_000 }],
  ["1h", { label: "Last hour", length: 3_600_000 }],
  ["1d", { label: "Last 24 hours", length: 86_400_000 }],
  ["7d", { label: "Last 7 days", length: 604_800_000 }],
]);

const TYPING_PAUSE = 200;

export function SearchBar({
  endpoint,
  query,
}: {
  readonly endpoint: string;
  readonly query: Route["query"];
}): VNode {
  const input = useRef<HTMLInputElement>(null);
  /** What has been typed, until the address has it. */
  const [typed, setTyped] = useState<string>();
  const changed = (changes: Route["query"]): string =>
    link(["failures", endpoint], { ...query, offset: undefined, ...changes });

  useEffect(() => {
    if (typed === undefined) return undefined;
    if (typed === (query.text ?? "")) return setTyped(undefined);
    // One search is one step back, however many keys it took.
    const timer = setTimeout(
      () => location[query.text ? "replace" : "assign"](changed({ text: typed })),
      TYPING_PAUSE,
    );
    return () => clearTimeout(timer);
  }, [typed, JSON.stringify(query)]);

  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (event.key !== "/" || event.target === input.current || document.querySelector("dialog")) return;
      event.preventDefault();
      input.current?.focus();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);

  return (
    <div class="search" role="search">
      <input
        ref={input}
        type="search"
        aria-label="Search"
        aria-keyshortcuts="/"
        placeholder={'Search errors, types and ids. "In quotes" is exact'}
        value={typed ?? query.text ?? ""}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <select
        aria-label="Failed within"
        value={PERIODS.has(query.since ?? "") ? (query.since ?? "") : ""}
        onChange={(event) => location.assign(changed({ since: event.currentTarget.value }))}
      >
        {[...PERIODS].map(([value, { label }]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    </div>
  );
}
