import { types } from "node:util";
import { z } from "zod";
import { identifier, MAX_SHORT_BYTES } from "../message/identifier.js";
import { isAckordHeader } from "../message/wire-headers.js";
import { type Duration, positiveDuration, signedDuration } from "../base/options.js";
import type { Clock } from "../base/clock.js";

/** Options for `ctx.publish` and `ctx.send`. */
export interface SendOptions {
  /** A label, of up to 128 characters. Distinct messages may share one. Defaults to the send id. */
  readonly id?: string;
  /**
   * The message's identity, of up to 128 characters. Pass the `sendId` of an `unknown` outcome to try again
   * safely, since consumers drop a second message with the same one. Defaults to a new UUID, or in a handler, to
   * one that is the same if a second run repeats the send.
   */
  readonly sendId?: string;
  /** Up to 128 characters. Default none, or in a handler, that of the message being handled, or else its `id`. */
  readonly correlationId?: string;
  /** Up to 32 KiB in all. Names must not start with `ackord-`. Default none. */
  readonly headers?: Readonly<Record<string, string>>;
  /** How long the broker holds the message before delivering it, up to 365 days. Less than 0 means now. Default 0. */
  readonly delay?: Duration;
  /** In place of `delay`: when the message is delivered. A time that has passed means now. */
  readonly at?: Date;
  /** No attempt starts later than this after the call, up to 365 days. By default it never expires. */
  readonly expiresIn?: Duration;
  /**
   * Fails a publish that has no subscriber as `unroutable`. Default false. A send is always mandatory. RabbitMQ
   * refuses it on a delayed publish.
   */
  readonly mandatory?: boolean;
}

/** Options for `bus.publish` and `bus.send`. */
export interface PublishOptions<Context = undefined> extends SendOptions {
  /** Any value. It comes back in the result or the error, and is not sent. */
  readonly context?: Context;
  /** One deadline for all of this call's waiting. Defaults to `publish.timeout`, which is `"30s"`. */
  readonly timeout?: Duration;
  /** Ends the wait: as `not-sent` if nothing was written yet, and otherwise as `unknown`. */
  readonly signal?: AbortSignal;
}

/** The broker has confirmed the message. */
export interface PublishResult<Context = undefined> {
  /** The `id` that was passed, or else the send id. */
  readonly id: string;
  /** The `sendId` that was passed, or else the one that was generated. */
  readonly sendId: string;
  /** The `context` that was passed. */
  readonly context: Context;
}

/** Validated {@link PublishOptions}. */
export interface SendSettings {
  readonly id?: string | undefined;
  readonly sendId?: string | undefined;
  readonly correlationId?: string | undefined;
  readonly headers?: Record<string, string> | undefined;
  readonly delay?: number | undefined;
  /** In epoch milliseconds. */
  readonly at?: number | undefined;
  readonly expiresIn?: number | undefined;
  readonly mandatory?: boolean | undefined;
  readonly timeout?: number | undefined;
  readonly signal?: AbortSignal | undefined;
}

export const MAX_DELAY: number = 365 * 24 * 3_600_000;
/** Half of what either broker allows, which leaves room for the headers that a parked copy adds. */
const MAX_HEADER_BYTES = 32 * 1024;
/** What a broker's encoding adds to each header. */
const HEADER_OVERHEAD = 8;

/** Whole milliseconds, rounded up so that nothing arrives early. A time that has passed, as in `dueAt - Date.now()`, is now. */
function delayOf(tooLong: string): z.ZodType<number, Duration> {
  return signedDuration
    .refine((value) => value <= MAX_DELAY, tooLong)
    .transform((value) => Math.max(0, Math.ceil(value)));
}

export const delay: z.ZodType<number, Duration> = delayOf("must be at most 365 days");

/** Turns a `Date` into epoch milliseconds. A test runner's `Date` may be another class than this module's. */
export const moment: z.ZodType<number, Date> = z
  .custom<Date>((value) => types.isDate(value) && !Number.isNaN(value.getTime()), "must be a valid Date")
  .transform((date) => date.getTime());

export const headers: z.ZodType<Record<string, string>> = z
  .record(z.string(), z.string("must be a string"))
  .check(({ value, issues }) => {
    const refuse = (name: string, message: string): void => {
      issues.push({ code: "custom", input: undefined, path: [name.slice(0, 60)], message });
    };
    let total = 0;
    let largest = { name: "", bytes: 0 };
    for (const name in value) {
      const nameBytes = Buffer.byteLength(name);
      if (isAckordHeader(name)) refuse(name, 'names that start with "ackord-" are reserved');
      if (nameBytes === 0 || nameBytes > MAX_SHORT_BYTES) refuse(name, "a name must have 1 to 255 bytes");
      const bytes = nameBytes + Buffer.byteLength(value[name] ?? "") + HEADER_OVERHEAD;
      total += bytes;
      if (bytes > largest.bytes) largest = { name, bytes };
    }
    if (total > MAX_HEADER_BYTES) {
      refuse(
        largest.name,
        `too large: the headers take ${total} bytes, and the limit is ${MAX_HEADER_BYTES}`,
      );
    }
  });

const lifetime = delay.refine((value) => value > 0, "must be more than zero");

const labels = z.strictObject({
  id: identifier.optional(),
  sendId: identifier.optional(),
  correlationId: identifier.optional(),
  headers: headers.optional(),
});

/** What a feature tells a caller who asks the broker for what only that feature can do. */
export interface OptionAdvice {
  /** A sentence on how to wait for longer than the broker can. */
  readonly longerWaits?: string;
  /** Options that only the feature's own calls take, each with what to say when another call has it. */
  readonly refused?: Readonly<Record<string, string>>;
}

/** Validates the options of calls. Its schemas take time to build, so make one for all buses. */
export class OptionRules {
  /** For {@link SendOptions}. */
  readonly send: z.ZodType<SendSettings>;
  /** For {@link PublishOptions}. */
  readonly publish: z.ZodType<SendSettings>;
  readonly #held: z.ZodObject;
  readonly #remedy: string;

  constructor({ longerWaits, refused = {} }: OptionAdvice = {}) {
    this.#remedy = longerWaits === undefined ? "" : `. ${longerWaits}`;
    this.#held = labels.extend({
      delay: delayOf(`must be at most 365 days${this.#remedy}`).optional(),
      at: moment.optional(),
      expiresIn: lifetime.optional(),
      mandatory: z.boolean().optional(),
      ...Object.fromEntries(Object.entries(refused).map(([name, why]) => [name, z.never(why).optional()])),
    });
    this.send = this.sendWith({});
    this.publish = this.sendWith({
      context: z.unknown().optional(),
      timeout: positiveDuration.optional(),
      signal: z.instanceof(AbortSignal).optional(),
    });
  }

  /** Validates {@link SendOptions}, with these fields added or replaced. */
  sendWith<Settings extends SendSettings>(fields: z.ZodRawShape): z.ZodType<Settings> {
    return (this.#held.extend(fields) as unknown as z.ZodType<Settings>).refine(
      (settings) => settings.at === undefined || settings.delay === undefined,
      "give either at or delay, and not both",
    );
  }

  /** How long the broker is to hold a message that is sent now. Throws if it cannot. */
  delayFor({ delay: given = 0, at }: SendSettings, clock: Clock): number {
    if (at === undefined) return given;
    const left = Math.max(0, Math.ceil(at - clock.now()));
    if (left <= MAX_DELAY) return left;
    throw new RangeError(`at must be at most 365 days away${this.#remedy}`);
  }
}

/** A request expires at its deadline. */
export function requestOptions(defaultTimeout: number): z.ZodType<SendSettings> {
  return labels
    .extend({ timeout: lifetime.optional(), signal: z.instanceof(AbortSignal).optional() })
    .transform((settings) => ({
      ...settings,
      expiresIn: settings.timeout ?? Math.min(defaultTimeout, MAX_DELAY),
    }));
}
