import { randomUUID } from "node:crypto";
import { z } from "zod";
import { parseOptions } from "../../base/options.js";
import type { ScheduleRow } from "../../seam/schedules.js";
import { OVERDUE_AFTER } from "../timers/overdue.js";
import { asciiJson } from "../transactions/ascii-json.js";

/** What a schedule's row holds. Times are epoch milliseconds, by the store's clock. */
export interface ScheduleState {
  /** These three are the definition that counts. A process with another one stands by. */
  readonly when: string;
  readonly type: string;
  readonly endpoint?: string | undefined;
  /** The oldest due time that nobody has dealt with. */
  readonly next: number;
  /** The latest due time that was sent. */
  readonly last?: number | undefined;
  /** Due times before `next` whose message could not be made, and that `missed: "all"` still has to send. */
  readonly owed?: readonly number[] | undefined;
  /** When a process with that definition last saved the row. */
  readonly seenAt: number;
  /** The runs that an operator has asked for. */
  readonly requests: readonly { readonly id: string; readonly at: number }[];
}

/** Rows last across upgrades, so a field may be added but never changed. One that is not named here is kept. */
const scheduleState: z.ZodType<ScheduleState> = z.looseObject({
  when: z.string(),
  type: z.string(),
  endpoint: z.string().optional(),
  next: z.number(),
  last: z.number().optional(),
  owed: z.array(z.number()).optional(),
  seenAt: z.number(),
  requests: z.array(z.object({ id: z.string(), at: z.number() })),
});

/** Throws if someone has damaged the row. */
export function readState({ name, state }: ScheduleRow): ScheduleState {
  return parseOptions(`row of schedule "${name}"`, scheduleState, JSON.parse(state));
}

/** Whether a message that should have been sent by now has not been. */
export function isOverdue({ next, owed = [] }: ScheduleState, now: number): boolean {
  return now - Math.min(next, ...owed) > OVERDUE_AFTER;
}

export function rowWith(
  { name, transient }: Pick<ScheduleRow, "name" | "transient">,
  state: ScheduleState,
): ScheduleRow {
  return { name, transient, turn: randomUUID(), state: asciiJson(state) };
}
