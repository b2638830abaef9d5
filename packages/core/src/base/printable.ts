/** C0 and C1 controls, invisible formatting (bidi controls among it), line separators and lone surrogates. */
const UNSAFE = /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}\p{Cs}]/gu;

/**
 * Writes whatever could steer a terminal, break the line or disguise the text as `\uXXXX`. That is JSON's own
 * escape, so JSON on one line keeps its meaning.
 */
export function printable(text: string): string {
  return text.replace(UNSAFE, (character) => character.split("").map(escapeUnit).join(""));
}

/** Keeps the line breaks, and indents every line, so that none can pass for one of ours. */
export function printableBlock(text: string, indent: string): string {
  return text
    .replace(/\r?\n$/, "")
    .split(/\r?\n/)
    .map((line) => `${indent}${printable(line.replaceAll("\t", "  "))}\n`)
    .join("");
}

function escapeUnit(unit: string): string {
  return `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
}
