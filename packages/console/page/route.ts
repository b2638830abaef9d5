import { useEffect, useState } from "preact/hooks";
import { type Params, toQuery } from "./server.js";

/** What the address says after its `#`. The token stands before that, so every link keeps it. */
export interface Route {
  readonly path: readonly string[];
  readonly query: Readonly<Record<string, string | undefined>>;
}

export function link(path: readonly string[], query: Params = {}): string {
  return `#/${path.map((part) => encodeURIComponent(part.toWellFormed())).join("/")}${toQuery(query)}`;
}

export function useRoute(): Route {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const update = (): void => setHash(location.hash);
    addEventListener("hashchange", update);
    update();
    return () => removeEventListener("hashchange", update);
  }, []);
  const [, path = "", query] = /^#?([^?]*)(.*)$/s.exec(hash) ?? [];
  return {
    path: path.split("/").filter(Boolean).map(decoded),
    query: Object.fromEntries(new URLSearchParams(query)),
  };
}

/** A chat program may have cut the address in the middle of an escape. */
function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}
