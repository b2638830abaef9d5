/** JSON in printable ASCII, which a text column takes whatever the database's encoding. */
export function asciiJson(value: unknown): string {
  return toAscii(JSON.stringify(value));
}

export function toAscii(json: string): string {
  return json.replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
