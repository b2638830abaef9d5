import { type Known, requireString, SqlError } from "./sql-value.js";

/** A pattern can come from a message, and matching takes its length times the text's. */
const MAX_PATTERN_LENGTH = 1024;
const ANY_ONE = Symbol("_");
const ANY_RUN = Symbol("%");

type Pattern = readonly (string | typeof ANY_ONE | typeof ANY_RUN)[];

export function readPattern(source: Known, escape: Known | undefined): Pattern {
  const text = requireString("A LIKE pattern", source);
  if (text.length > MAX_PATTERN_LENGTH) {
    throw new SqlError(`A LIKE pattern may have at most ${MAX_PATTERN_LENGTH} characters.`);
  }
  if (escape !== undefined && requireString("ESCAPE", escape).length !== 1) {
    throw new SqlError("ESCAPE takes one character.");
  }
  const pattern: Pattern[number][] = [];
  for (let index = 0; index < text.length; index++) {
    const character = text[index]!;
    if (character !== escape)
      pattern.push(character === "%" ? ANY_RUN : character === "_" ? ANY_ONE : character);
    else if (++index < text.length) pattern.push(text[index]!);
    else throw new SqlError("A LIKE pattern cannot end with its escape character.");
  }
  return pattern;
}

/** Only the latest `%` is ever tried again, where a regular expression would try them all. */
export function isLike(text: string, pattern: Pattern): boolean {
  let step = 0;
  let stepAfterRun = -1;
  let endOfRun = 0;
  for (let index = 0; index < text.length;) {
    if (pattern[step] === ANY_RUN) {
      stepAfterRun = ++step;
      endOfRun = index;
    } else if (pattern[step] === ANY_ONE || pattern[step] === text[index]) {
      step++;
      index++;
    } else if (stepAfterRun >= 0) {
      step = stepAfterRun;
      index = ++endOfRun;
    } else return false;
  }
  return pattern.slice(step).every((rest) => rest === ANY_RUN);
}
