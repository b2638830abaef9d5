import { hideSecrets } from "@ackord/core/safe-text";
import { CommanderError } from "commander";
import { codeOf, CommandError, EXIT, messageOf } from "./command-error.js";
import { OutputClosed } from "./terminal/output.js";

/** How a command ends. `line` is missing when there is nothing more to say. */
export interface Ending {
  readonly line: string | undefined;
  readonly exitCode: number;
}

/** Turns whatever was thrown into one line, with no stack and no secret. */
export function explainFailure(error: unknown): Ending {
  if (error instanceof OutputClosed) return { line: undefined, exitCode: EXIT.ok };
  const line = hideSecrets(messageOf(error))
    .split("\n")
    .map((part) => part.trim())
    .join(" ");
  if (error instanceof CommanderError) {
    if (error.exitCode === 0) return { line: undefined, exitCode: EXIT.ok };
    const hasShownHelp = error.code === "commander.help";
    return { line: hasShownHelp ? undefined : line.replace(/^error: /, ""), exitCode: EXIT.usage };
  }
  const flag = codeOf(error) === "later-name" ? ", with --module" : "";
  return { line: line + flag, exitCode: exitCodeOf(error) };
}

/** Knows core's `ConfigurationError` by its code, so that a mistyped command need not load core. */
export function exitCodeOf(error: unknown): number {
  if (error instanceof CommandError) return error.exitCode;
  return ["invalid-configuration", "invalid-edit", "later-name"].includes(codeOf(error) as string)
    ? EXIT.usage
    : EXIT.failed;
}
