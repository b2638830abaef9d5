import { InvalidArgumentError } from "commander";

export function wholeNumber(min: number, max: number = Number.MAX_SAFE_INTEGER): (text: string) => number {
  const range = max === Number.MAX_SAFE_INTEGER ? `${min} or more` : `from ${min} to ${max}`;
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number, ${range}.`);
  };
}

export function positiveNumber(text: string): number {
  if (Number(text) > 0 && Number.isFinite(Number(text))) return Number(text);
  throw new InvalidArgumentError("It must be a number above 0.");
}

/** Core reads a bare number as milliseconds, which is not what a person who types `--delay 30` means. */
export function withUnit(text: string): string {
  if (Number(text) > 0) throw new InvalidArgumentError("It needs a unit, as in 500ms, 30s or 2h.");
  return text;
}

export function repeatable(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, notEmpty(text)];
}

/** For a flag that someone might take to be repeatable, when only the last would count. */
export function single(text: string, earlier: string | undefined): string {
  if (earlier !== undefined) throw new InvalidArgumentError("The option can be given only once.");
  return notEmpty(text);
}

/** An empty value is most often a shell variable that was not set. */
function notEmpty(text: string): string {
  if (text === "") throw new InvalidArgumentError("It must not be empty.");
  return text;
}
