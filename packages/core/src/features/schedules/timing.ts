import { Cron } from "croner";
import ms from "ms";
import { ConfigurationError, toError } from "../../base/errors.js";

/** When a schedule is due. Times are epoch milliseconds. */
export interface Timing {
  /** For people, and to tell one definition from another. */
  readonly text: string;
  /** The first due time after this one, or `Infinity`. */
  next(after: number): number;
}

/** Counts from 1970, so that every process agrees, and a restart shifts nothing. */
export function intervalTiming(interval: number): Timing {
  const short = ms(interval);
  return {
    text: `every ${ms(short as ms.StringValue) === interval ? short : `${interval}ms`}`,
    next: (after) => (Math.floor(after / interval) + 1) * interval,
  };
}

/** `subject` names the schedule in errors. */
export function cronTiming(subject: string, expression: string, timeZone: string): Timing {
  const checked = <Value>(option: string, given: string, read: () => Value): Value => {
    try {
      return read();
    } catch (error) {
      const reason = toError(error).message.replace(/^CronPattern: /, "");
      throw new ConfigurationError(`Invalid ${option} ${JSON.stringify(given)} of ${subject}: ${reason}`);
    }
  };
  const timezone = checked(
    "timeZone",
    timeZone,
    () => new Intl.DateTimeFormat("en", { timeZone }),
  ).resolvedOptions().timeZone;
  const pattern = expression.split(/\s+/).join(" ");
  const cron = checked("cron", expression, () => {
    // The library would take a date for a single run, and a seventh field for years that end.
    if (!/^(?:@\w+|(?:[^ :]+ ){4,5}[^ :]+)$/.test(pattern))
      throw new Error("it needs five fields, or six with seconds first");
    const parsed = new Cron(pattern, { timezone });
    if (!parsed.nextRun(new Date(0))) throw new Error("that time never comes");
    return parsed;
  });
  return {
    // Versions of Node disagree on which of a zone's names is the main one.
    text: `${pattern} (${timeZone})`,
    next: (after) => cron.nextRun(new Date(after))?.getTime() ?? Infinity,
  };
}
