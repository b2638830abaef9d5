/** Cuts to `maxBytes` of UTF-8, never inside a character. */
export function cut(value: unknown, maxBytes: number): string {
  const buffer = Buffer.allocUnsafe(maxBytes);
  return buffer.toString("utf8", 0, buffer.write(String(value)));
}
