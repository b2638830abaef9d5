import type { ReplayOptions } from "@ackord/core";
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
  if (source !== "-") return readInput(source, `"${source}"`);
  if (process.stdin.isTTY) note("Type the body, and end it with Ctrl-D");
  return readInput(undefined, "standard input");
}
