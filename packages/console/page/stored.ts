import { useState } from "preact/hooks";
import { token } from "./server.js";

/** State that lasts as long as the tab, through Back and a reload. Each start of the console has its own. */
export function useStored<Value>(name: string): [Value | undefined, (value: Value | undefined) => void] {
  const key = `${token.slice(0, 8)} ${name}`;
  const [value, setValue] = useState(
    () => (JSON.parse(inStorage((storage) => storage.getItem(key)) ?? "{}") as { value?: Value }).value,
  );
  return [
    value,
    (next) => {
      inStorage((storage) => storage.setItem(key, JSON.stringify({ value: next })));
      setValue(next);
    },
  ];
}

/** A browser may forbid storage, or have no room. */
function inStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}
