/** More than any key function reads. One that walks a chain of parents would otherwise never end. */
const MAX_READS = 100;

/**
 * What a key function makes of a payload, such as `{tenant}:{account.id}`. It runs the function on a stand-in, since
 * the function's text changes with every formatter and bundler.
 */
export function keyTemplate(key: (payload: never) => unknown): string {
  const read = new Set<string>();
  let reads = 0;
  const standIn = (path: string): unknown =>
    new Proxy(() => {}, {
      get(_, name) {
        if (++reads > MAX_READS) throw new RangeError("The key function reads too much");
        if (name === Symbol.toPrimitive) return () => `{${path}}`;
        if (typeof name === "symbol") return undefined;
        if (name === "toString" || name === "toJSON") return () => `{${path}}`;
        const next = path === "" ? name : `${path}.${name}`;
        read.add(next);
        return standIn(next);
      },
      apply: (_, __, given: unknown[]) => standIn(`${path}(${given.map(String).join(", ")})`),
    });
  try {
    const template = String(key(standIn("") as never));
    // A field may choose the key, or go into a sum, and not show in the result.
    const unseen = [...read].filter((path) => !template.includes(`{${path}`));
    return unseen.length === 0 ? template : `${template} (reading ${unseen.sort().join(", ")})`;
  } catch {
    return String(key).replace(/\s+/g, " ");
  }
}
