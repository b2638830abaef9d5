type Container = Record<string, unknown>;

/**
 * Copies received headers, with their small integers marked as 32 bits wide. amqplib forgets the width that it
 * read and writes the narrowest that fits, but clients disagree on the narrow ones: pika reads a byte as unsigned.
 * It does not recurse, since a producer may nest tables thousands deep.
 */
export function widenIntegers(headers: Readonly<Container>): Container {
  const open: [from: Readonly<Container>, to: Container][] = [];
  const copyLater = (from: object): Container => {
    // With no prototype, "__proto__" is a name like any other.
    const to = (Array.isArray(from) ? [] : Object.create(null)) as Container;
    open.push([from as Container, to]);
    return to;
  };
  const widen = (value: unknown): unknown => {
    if (typeof value === "number") return value === (value | 0) ? { "!": "int32", value } : value;
    if (typeof value !== "object" || value === null || Buffer.isBuffer(value)) return value;
    if (!Object.hasOwn(value, "!")) return copyLater(value);
    // amqplib's notation for a timestamp, a decimal, or a table that has a "!" of its own.
    const typed = value as { "!": unknown; value: object };
    return typed["!"] === "table" ? { "!": "table", value: copyLater(typed.value) } : value;
  };

  const widened = copyLater(headers);
  for (const [from, to] of open) for (const name in from) to[name] = widen(from[name]);
  return widened;
}
