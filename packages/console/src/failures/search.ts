/** A phrase in straight or curly quotes, or a word. */
const TERM = /["“”]([^"“”]+)["“”]|[^\s"“”]+/g;
/** What may go on in an id. A dot or a colon does only if more follows. */
const [BEFORE, AFTER] = [String.raw`(?<![\p{L}\p{N}_-])`, String.raw`(?![\p{L}\p{N}_-]|[.:/][\p{L}\p{N}])`];

/** A test for lower-case text. It must hold every word, and whatever stands in quotes as a whole. */
export function searchFor(text: string): (words: string) => boolean {
  const terms = Array.from(text.toLowerCase().matchAll(TERM), ([word, phrase]) => ({
    part: phrase ?? word,
    whole: phrase && new RegExp(BEFORE + phrase.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&") + AFTER, "u"),
  }));
  return (words) => terms.every(({ part, whole }) => words.includes(part) && (!whole || whole.test(words)));
}
