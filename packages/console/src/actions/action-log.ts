import { asciiJson } from "@ackord/core/internal";

/** One step of an action. It holds no body and no secret. */
export interface ActionRecord {
  /** In ISO 8601. */
  readonly time: string;
  /** An action that was `started` later has one of `done`, `cancelled` and `failed`. */
  readonly event: "refused" | "started" | "cancelling" | "done" | "cancelled" | "failed";
  /** An `edit` is a replay with a new body. */
  readonly action: "replay" | "edit" | "discard" | "outbox-retry" | "outbox-discard";
  /** The same in all the records of one action. Missing if it was refused. */
  readonly job?: number;
  /** Missing for the outbox. */
  readonly endpoint?: string | undefined;
  /** The IP address that asked. */
  readonly from: string;
  /** How many messages were asked for. */
  readonly total: number;
  /** How many went. */
  readonly done?: number;
  /** At the end: the refs of the first hundred that went, or the outbox rows that were asked for. */
  readonly refs?: readonly string[];
  /** Why it was refused, or failed. */
  readonly error?: string | undefined;
}

/** JSON leaves some characters as they are that could steer a terminal. */
export function toLogLine(record: ActionRecord): string {
  return `${asciiJson(record)}\n`;
}
