import { stderr } from "node:process";
import { asciiJson } from "@ackord/core/internal";
import type { Action } from "../api.js";
import { problemOf } from "../secrets.js";

/** One step of an action. It holds no body and no secret. */
export interface ActionRecord {
  /** In ISO 8601. */
  readonly time: string;
  /** An action that was `started` later has one of `done`, `cancelled` and `failed`. */
  readonly event: "refused" | "started" | "cancelling" | "done" | "cancelled" | "failed";
  /** An `edit` is a replay with a new body. */
  readonly action: Action["action"];
  /** The same in all the records of one action. Missing if it was refused. */
  readonly job?: number;
  /** Missing for an action on the database. */
  readonly endpoint?: string | undefined;
  /** The IP address that asked. */
  readonly from: string;
  /** How many messages were asked for. */
  readonly total: number;
  /** How many went. */
  readonly done?: number;
  /** At the end: the refs of the first hundred that went, or what was named in the database. */
  readonly refs?: readonly string[];
  /** Why it was refused, or failed. */
  readonly error?: string | undefined;
}

/** JSON leaves some characters as they are that could steer a terminal. */
export function logToStandardError(record: ActionRecord): void {
  stderr.write(`${asciiJson(record)}\n`);
}

/** A log that throws or rejects stops no action. Its record goes to standard error, so that none is lost. */
export async function writeLog(log: (record: ActionRecord) => unknown, record: ActionRecord): Promise<void> {
  try {
    await log(record);
  } catch (error) {
    process.emitWarning(`The console's log failed: ${problemOf(error)}`);
    logToStandardError(record);
  }
}
