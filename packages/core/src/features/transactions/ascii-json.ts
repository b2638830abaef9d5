/** JSON in printable ASCII, which a text column takes whatever the database's encoding. */
export function asciiJson(value: unknown): string {
  const json = JSON.stringify(value);
  // Of the characters that are not printable, JSON leaves only DEL as it is.
  return Buffer.byteLength(json) === json.length && !json.includes("\x7f") ? json : toAscii(json);
}

export function toAscii(json: string): string {
  return json.replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
