#!/usr/bin/env node
import { EXIT } from "./command-error.js";
import { explainFailure } from "./explain-failure.js";
import { createProgram } from "./program.js";
import { refuseStraySecrets } from "./secrets.js";
import { note } from "./terminal/output.js";

/** Exits outright, since a module that `topology` loaded may have left timers or sockets behind. */
function exit(code: number): void {
  process.stdout.write("", () => process.stderr.write("", () => process.exit(code)));
  // Whoever reads the output of a failed command may have stopped reading, as a pager does.
  if (code !== EXIT.ok) setTimeout(() => process.exit(code), 1_000);
}

function fail(error: unknown): void {
  const { line, exitCode } = explainFailure(error);
  if (line !== undefined) note(`ackord: ${line}`);
  exit(exitCode);
}

// A write's own callback gets the error. With no listener it would be thrown as well.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});
process.on("uncaughtException", fail);

try {
  const args = process.argv.slice(2);
  refuseStraySecrets(args);
  await createProgram().parseAsync(args, { from: "user" });
  exit(EXIT.ok);
} catch (error) {
  fail(error);
}
