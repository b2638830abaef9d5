import { z } from "zod";
import { ConfigurationError } from "../../base/errors.js";
import { assertNoProblem, endpointNameProblem } from "../../base/names.js";
import { callback, type Duration, parseOptions, positiveDuration } from "../../base/options.js";
import { isMessageType, type MessageType } from "../../message/message-type.js";
import type { Store } from "../../seam/store.js";
import { storeOption } from "../transactions/store-option.js";
import type { Missed } from "./due-times.js";
import { cronTiming, intervalTiming, type Timing } from "./timing.js";

/** Options for `defineSchedule`. Give either `cron` or `every`. */
export interface ScheduleOptions {
  /** Five fields, or six with seconds first. */
  readonly cron?: string;
  /** The IANA zone that `cron` is read in, such as `"Europe/Berlin"`. Default `"UTC"`. */
  readonly timeZone?: string;
  /** Due at each multiple of this since 1970, so `"1h"` is on the hour. */
  readonly every?: Duration;
  /**
   * What becomes of due times that passed while no process ran the schedule. `"once"`, the default, sends the latest.
   * `"all"` sends up to 1,000: the first 999 and the latest. `"skip"` sends none.
   */
  readonly missed?: "once" | "all" | "skip";
  /** Remembers how far the schedule has come, and holds its outbox. */
  readonly store: Store;
}

/** A schedule that still needs its message. Several processes may call `payload` for one due time, and one's result is sent. */
export interface ScheduleBuilder {
  /** Publishes a message at each due time. */
  publish<Input>(type: MessageType<Input, unknown>, payload: (due: Date) => NoInfer<Input>): Schedule;
  /** Like `publish`, to one endpoint. */
  send<Input>(
    endpoint: string,
    type: MessageType<Input, unknown>,
    payload: (due: Date) => NoInfer<Input>,
  ): Schedule;
}

/** One message for each due time, however many processes pass it to `connect`. */
export interface Schedule {
  /** What its store knows it by. */
  readonly name: string;
  /** The type that it sends. */
  readonly message: MessageType;
}

/** What a schedule holds, for the bus. */
export interface ScheduleDefinition extends Schedule {
  readonly store: Store;
  readonly timing: Timing;
  readonly missed: Missed;
  /** `undefined` for a publish. */
  readonly endpoint: string | undefined;
  readonly payload: (due: Date) => unknown;
}

/** Registered, since core may be loaded twice. */
const DEFINITION = Symbol.for("ackord.schedule");

const scheduleName = z
  .string()
  .regex(/^[\w.:-]{1,128}$/, 'must have 1 to 128 letters, digits, ".", ":", "-" and "_"');

const scheduleOptions = z
  .strictObject({
    cron: z.string().trim().optional(),
    timeZone: z.string().trim().optional(),
    every: positiveDuration
      .transform(Math.ceil)
      .refine((value) => value <= 100 * 365.25 * 86_400_000, "must be at most 100 years")
      .optional(),
    missed: z.enum(["once", "all", "skip"]).default("once"),
    store: storeOption,
  })
  .refine(({ cron, every }) => (cron === undefined) !== (every === undefined), "give either cron or every")
  .refine(({ every, timeZone }) => every === undefined || timeZone === undefined, "a timeZone needs cron");

/** Validates the `schedules` of `connect`. */
export const schedulesOption: z.ZodType<ScheduleDefinition[]> = z
  .array(
    z.preprocess(
      (schedule) => (schedule as { [DEFINITION]?: unknown } | null | undefined)?.[DEFINITION],
      z.custom<ScheduleDefinition>(Boolean, "must come from defineSchedule(…).send(…) or .publish(…)"),
    ),
  )
  .superRefine((schedules, ctx) => {
    const twin = schedules.find(({ name }, at) => schedules.findIndex((other) => other.name === name) < at);
    if (twin) ctx.addIssue(`two are named "${twin.name}"`);
  })
  .default([]);

/**
 * Defines a recurring message.
 *
 * @param name - The store knows the schedule by it, so services that share a store must not share a name.
 */
export function defineSchedule(name: string, options: ScheduleOptions): ScheduleBuilder {
  parseOptions("name of a schedule", scheduleName, name);
  const subject = `schedule "${name}"`;
  const {
    cron = "",
    timeZone = "UTC",
    every,
    missed,
    store,
  } = parseOptions(`options for ${subject}`, scheduleOptions, options);
  const timing = every === undefined ? cronTiming(subject, cron, timeZone) : intervalTiming(every);
  const toSchedule = (endpoint: string | undefined, message: MessageType, given: unknown): Schedule => {
    if (!isMessageType(message))
      throw new ConfigurationError(`The ${subject} needs a message type from defineMessage`);
    const payload = parseOptions(`payload for ${subject}`, callback<ScheduleDefinition["payload"]>(), given);
    const definition: ScheduleDefinition = { name, message, store, timing, missed, endpoint, payload };
    return Object.freeze({ name, message, [DEFINITION]: definition });
  };
  return {
    publish: (type, payload) => toSchedule(undefined, type, payload),
    send(endpoint, type, payload) {
      assertNoProblem(endpointNameProblem(endpoint));
      return toSchedule(endpoint, type, payload);
    },
  };
}
