/** Cuts to `maxBytes` of UTF-8, never inside a character. */
export function cut(value: unknown, maxBytes: number): string {
  const buffer = Buffer.allocUnsafe(maxBytes);
  return buffer.toString("utf8", 0, buffer.write(String(value)));
}

const CUT_MARK = "… [cut]";

/** Cuts to `maxBytes`, and ends in a mark if anything was left out. */
export function shorten(text: string, maxBytes: number): string {
  if (Buffer.byteLength(text) <= maxBytes) return text;
  return cut(text, maxBytes - Buffer.byteLength(CUT_MARK)) + CUT_MARK;
}

/** A stack starts with its error's message. That is shortened first, so that a long one leaves room for the frames. */
export function shortenStack(stack: string, message: string, maxBytes: number): string {
  if (maxBytes === 0) return "";
  if (Buffer.byteLength(stack) <= maxBytes) return stack;
  const room = Math.floor(maxBytes / 3);
  const start = message === "" ? -1 : stack.indexOf(message);
  const end = start < 0 ? 0 : start + message.length;
  const frames = end + Math.max(0, stack.slice(end).indexOf("\n    at "));
  const name = stack.slice(0, Math.max(0, start));
  return shorten(name + shorten(stack.slice(name.length, frames), room) + stack.slice(frames), maxBytes);
}
