import { printable, printableBlock } from "@ackord/core/safe-text";
import { stringifyJson } from "@ackord/core/internal";
import { codeOf } from "../command-error.js";

/** Whoever was reading standard output has seen enough, as `head` does. It is not a failure. */
export class OutputClosed extends Error {}

/** Resolves once standard output has taken the text, which the caller must have made {@link printable}. */
export function print(text: string): Promise<void> {
  return new Promise((resolve, reject) => {
    process.stdout.write(text, (error) => {
      if (!error) resolve();
      else if (codeOf(error) === "EPIPE") reject(new OutputClosed());
      else reject(new Error(`Cannot write the output: ${error.message}`));
    });
  });
}

/** Prints one line of a result. */
export function printLine(line: string): Promise<void> {
  return print(`${printable(line)}\n`);
}

export function printJson(value: unknown): Promise<void> {
  return print(printableBlock(stringifyJson(value, 2) ?? "null", ""));
}

/** Tells the person one line, on standard error, where it stays out of a pipe. */
export function note(line: string): void {
  process.stderr.write(`${printable(line)}\n`);
}

export function countOfMessages(count: number): string {
  return countOf(count, "message");
}

export function countOf(count: number, noun: string): string {
  return `${count.toLocaleString("en-US")} ${noun}${count === 1 ? "" : "s"}`;
}
