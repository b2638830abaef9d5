import { z } from "zod";
import type { FailedError } from "../../message/causes.js";
import { duration, parseOptions } from "../../base/options.js";
import type { FailedMessage } from "./failed-message.js";
import { groupOf } from "./failure-groups.js";

/** Picks parked messages. A message must match every field that is given. */
export interface FailedFilter {
  /** Messages with any of these as their `ref` or `failure`. An empty list matches none. */
  readonly refs?: readonly string[];
  /** Messages with any of these ids, which several may share. An empty list matches none. */
  readonly ids?: readonly string[];
  /** Messages of this type. */
  readonly type?: string;
  /** Messages with this text in the name or message of their error, or of one behind it. Case is ignored. */
  readonly error?: string;
  /** Messages that failed at or after this time: a date, an ISO 8601 time, or how long ago, such as `"1h"`. */
  readonly since?: Date | string;
  /** Messages that failed at or before this time. One with no `failedAt` matches neither this nor `since`. */
  readonly until?: Date | string;
  /** Messages with this correlation id. */
  readonly correlationId?: string;
  /** Messages of this group, as `summary` names it. */
  readonly group?: string;
  /** Stop after this many matches. By default there is no limit. */
  readonly limit?: number;
  /** Says that every message is meant. `discard` needs this, unless a field other than `limit` is given. */
  readonly all?: boolean;
}

/** A validated filter, whose times are fixed. */
export interface Criteria extends FailedFilter {
  readonly since?: Date;
  readonly until?: Date;
}

const NOT_A_TIME = 'must be a date, a time such as "2026-05-01T14:30Z", or how long ago, such as "1h"';

/** "60" could be a time or a duration, and "1M" a month or a minute. A wrong guess would discard the wrong messages. */
function moment(now: number): z.ZodType<Date> {
  const fromText = (text: string): Date => {
    // JavaScript would roll 30 February over into March.
    if (z.iso.date().safeParse(text.slice(0, 10)).success) return new Date(text);
    return new Date(
      /[a-z]$/i.test(text) && !text.endsWith("M") ? now - (duration.safeParse(text).data ?? NaN) : NaN,
    );
  };
  return z.union([z.date(), z.string().trim().transform(fromText)], NOT_A_TIME).pipe(z.date(NOT_A_TIME));
}

export function parseFilter(filter: FailedFilter, now: number): Criteria {
  const schema = z
    .strictObject({
      refs: z.array(z.string()).optional(),
      ids: z.array(z.string()).optional(),
      type: z.string().optional(),
      error: z.string().trim().min(1, "must not be empty").optional(),
      since: moment(now).optional(),
      until: moment(now).optional(),
      correlationId: z.string().optional(),
      group: z.string().optional(),
      limit: z.int().min(0).optional(),
      all: z.boolean().optional(),
    })
    .refine(({ since, until }) => !since || !until || since <= until, "since must not be later than until");
  return parseOptions("filter", schema, filter);
}

/** Whether the caller has said which messages it means. */
export function isExplicit({ all, ...fields }: Criteria): boolean {
  return all === true || Object.values({ ...fields, limit: undefined }).some((value) => value !== undefined);
}

/** A test for the fields that need a message's failure to be read, or `undefined` if there are none. */
export function failureTest(criteria: Criteria): ((message: FailedMessage) => boolean) | undefined {
  const { since, until, correlationId, group } = criteria;
  const text = criteria.error?.toLowerCase();
  if ((text ?? since ?? until ?? correlationId ?? group) === undefined) return undefined;
  return (message) => {
    const at = message.failedAt?.getTime() ?? NaN;
    return (
      (!since || at >= since.getTime()) &&
      (!until || at <= until.getTime()) &&
      (correlationId === undefined || correlationId === message.correlationId) &&
      (text === undefined || mentions(message.error, text)) &&
      (group === undefined || group === groupOf(message))
    );
  };
}

function mentions({ name, message, cause, errors = [] }: FailedError, text: string): boolean {
  const behind = cause ? [cause, ...errors] : errors;
  return `${name}: ${message}`.toLowerCase().includes(text) || behind.some((each) => mentions(each, text));
}
