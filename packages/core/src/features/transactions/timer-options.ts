import { z } from "zod";
import { type Duration, parseOptions, signedDuration } from "../../base/options.js";
import type { TimerDue } from "../../seam/timers.js";
import { moment, OptionRules, type SendOptions, type SendSettings } from "../../send/send-options.js";

/** Options for a message that is part of a transaction. */
export interface TransactionalSendOptions extends SendOptions {
  /**
   * Makes the message a timer of this name, which has up to 512 characters. It waits in the store until its `at` or
   * `delay`, of any length, and replaces a timer of the same name.
   */
  readonly timer?: string;
}

/** A timer's name and time. */
export interface TimerPlan {
  readonly name: string;
  readonly due: TimerDue;
}

/** Validated {@link TransactionalSendOptions}. A timer has neither `at` nor `delay` beside it, since the broker holds nothing. */
export interface TransactionalSendSettings extends SendSettings {
  readonly timer?: TimerPlan;
}

/** Starts the names of Ackord's own timers. */
export const OWN_TIMERS = "ackord.";

/** The end of the year 9999, after which databases and `Date` write a time in different ways. */
const LATEST = Date.UTC(10_000, 0) - 1;
const LONGEST_DELAY = 5_000 * 365 * 86_400_000;

const name = z
  .string()
  .min(1)
  .max(512)
  .refine((value) => !/[\0\p{Surrogate}]/u.test(value), "must be well-formed text with no NUL")
  .refine(
    (value) => !value.startsWith(OWN_TIMERS),
    `must not start with "${OWN_TIMERS}", as sagas' timeouts do`,
  );

export const timerDelay: z.ZodType<number, Duration> = signedDuration
  .refine((value) => value <= LONGEST_DELAY, "must be at most 5,000 years")
  .transform((value) => Math.max(0, Math.ceil(value)));

export const timerMoment: z.ZodType<number, Date> = moment
  .refine((value) => value <= LATEST, "must be before the year 10000")
  .transform((value) => Math.max(0, value));

/** For calls that make no timer. Its errors say when one is needed, and how to make it. */
export const rulesBesideTimers: OptionRules = new OptionRules({
  longerWaits: "For longer, give the message a timer name in a transaction, so that it waits in the store",
  refused: { timer: "needs a transaction: use an outbox, or a transactional endpoint's ctx" },
});

const plain = rulesBesideTimers.send;
const named = rulesBesideTimers
  .sendWith<SendSettings & { readonly timer: string }>({
    timer: name,
    delay: timerDelay.optional(),
    at: timerMoment.optional(),
  })
  .transform(({ timer, at, delay = 0, ...rest }) => ({
    ...rest,
    timer: { name: timer, due: at === undefined ? { delay } : { at } },
  }));

/** A union would report the issues of both forms. */
export const transactionalSendOptions: z.ZodType<TransactionalSendSettings> = z
  .custom<TransactionalSendOptions | null>()
  .transform((options, ctx) => {
    const result = (options?.timer === undefined ? plain : named).safeParse(options);
    for (const { path, message } of result.error?.issues ?? [])
      ctx.addIssue({ code: "custom", path, message });
    return result.data ?? z.NEVER;
  });

export function timerName(given: unknown): string {
  return parseOptions("name of a timer", name, given);
}
