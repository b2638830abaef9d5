export const MAX_DEPTH = 256;

export function tooDeep(): Error {
  return new RangeError(`the JSON is nested more than ${MAX_DEPTH} levels deep`);
}

/**
 * `JSON.parse` takes any depth, but whatever walks the result, a schema or a handler, overflows its stack.
 * Throws if `json` nests deeper than any real message does.
 */
export function assertShallow(json: string): void {
  if (json.length <= MAX_DEPTH || count(json, "[") + count(json, "{") <= MAX_DEPTH) return;
  let depth = 0;
  let isInString = false;
  for (let at = 0; at < json.length; at++) {
    const character = json[at];
    if (character === '"') isInString = !isInString;
    else if (isInString) at += character === "\\" ? 1 : 0;
    else if (character === "]" || character === "}") depth--;
    else if ((character === "[" || character === "{") && ++depth > MAX_DEPTH) throw tooDeep();
  }
}

/** Much faster than the scan, which most bodies then do not need. */
function count(text: string, character: string): number {
  let found = 0;
  for (
    let at = text.indexOf(character);
    at >= 0 && found <= MAX_DEPTH;
    at = text.indexOf(character, at + 1)
  ) {
    found++;
  }
  return found;
}
