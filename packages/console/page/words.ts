/** Controls, and the formatting characters that can hide or reorder text. Joiners stay, since scripts need them. */
const DECEPTIVE = /(?![\t\n\r\u200c\u200d])[\p{Cc}\p{Cf}]/gu;

const UNITS = [
  [86_400_000, "d"],
  [3_600_000, "h"],
  [60_000, "min"],
  [1_000, "s"],
] as const;

/** A message's text, with what would not show as itself written as an escape. */
export function visible(text: string): string {
  return text.replace(DECEPTIVE, (mark) => `\\u${(mark.codePointAt(0) ?? 0).toString(16).padStart(4, "0")}`);
}

export function figure(count: number | undefined): string {
  return count === undefined ? "–" : count.toLocaleString("en-US");
}

export function counted(count: number, noun: string = "message"): string {
  return `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;
}

export function span(milliseconds: number): string {
  const [size, unit] = UNITS.find(([each]) => milliseconds >= each) ?? UNITS[3];
  return `${Math.floor(milliseconds / size)} ${unit}`;
}

export function relative(at: number, now: number): string {
  if (Math.abs(now - at) < 5_000) return "just now";
  return at < now ? `${span(now - at)} ago` : `in ${span(at - now)}`;
}

export function exact(at: number): string {
  return new Date(at).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "long" });
}

export function sentence(text: string): string {
  return visible(/[.?]$/.test(text) ? text : `${text}.`);
}
