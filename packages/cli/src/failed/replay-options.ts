import type { ReplayOptions } from "@ackord/core";
import { usageError } from "../command-error.js";
import { readInput } from "../read-input.js";
import { note } from "../terminal/output.js";
import { loadApplication } from "../topology/load-application.js";

/** The flags that only `replay` has. */
export interface ReplayFlags {
  readonly rate?: number;
  readonly body?: string;
  readonly module?: string;
}

export async function readReplayOptions({ rate, body, module }: ReplayFlags): Promise<ReplayOptions> {
  if (body === undefined) return rate === undefined ? {} : { rate };
  const application = module === undefined ? undefined : await loadApplication(module);
  const schemas = application && [...application.endpoints, ...application.publishes];
  return { body: await readNewBody(body), schemas };
}

async function readNewBody(source: string): Promise<Buffer | string> {
  if (/^\s*[{[]/.test(source)) return source;
  const [file, subject] = source === "-" ? [undefined, "standard input"] : [source, `"${source}"`];
  if (file === undefined && process.stdin.isTTY) note("Type the body, and end it with Ctrl-D");
  const body = await readInput(file, subject);
  // That is what a failed step of a pipeline leaves, and the old body would be gone for good.
  if (body.length === 0) throw usageError(`Cannot use ${subject} as the new body: it is empty`);
  return body;
}
