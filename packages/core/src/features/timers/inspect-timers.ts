import { z } from "zod";
import { parseOptions } from "../../base/options.js";
import type { Store } from "../../seam/store.js";
import type { TimerRow } from "../../seam/timers.js";
import { readEnvelope } from "../transactions/outbox/stored-message.js";
import { type InspectOptions, repair, storeReader } from "../transactions/store-reader.js";
import { timerName } from "../transactions/timer-options.js";
import { MOST_COUNTED, OVERDUE_AFTER, statusOf, type TimerStatus } from "./overdue.js";

const PAGE = 200;

/** A timer that waits. The fields about its message are missing if its row is damaged. */
export interface TimerEntry {
  /** That of a saga's timeout is `ackord.saga`, the saga, the type and the key. */
  readonly name: string;
  /** Differs each time that a timer of this name is set. */
  readonly id: string;
  /** When it is to fire. */
  readonly due: Date;
  /** Whether that time has passed. */
  readonly overdue: boolean;
  /** The name of its message's type. */
  readonly type: string | undefined;
  /** The endpoint of a send. Missing for a publish. */
  readonly endpoint: string | undefined;
}

/** Which timers to list. By default, all. */
export interface TimerFilter {
  /** Only those whose names start with this. */
  readonly prefix?: string | undefined;
  /** Only those whose time has passed. */
  readonly overdue?: boolean | undefined;
  /** Goes on behind this entry of an earlier list. */
  readonly after?: Pick<TimerEntry, "id" | "due"> | undefined;
}

/** An operator's view of a store's timers. It needs no broker. */
export interface TimerInspector {
  /** Counts those that are overdue. */
  status(): Promise<TimerStatus>;
  /** The timers, soonest first. */
  browse(filter?: TimerFilter): AsyncIterable<TimerEntry>;
  /**
   * Cancels one, and says whether it was waiting. Given an entry's `id`, it leaves a timer that has been set again
   * since. It refuses a saga's timeout, which belongs to its instance.
   */
  cancel(name: string, id?: string): Promise<boolean>;
}

const timerId = z.string().regex(/^\d{1,18}$/);
const timerFilter = z.strictObject({
  prefix: z
    .string()
    .regex(/^[^\0]*$/, "must have no NUL")
    .default(""),
  overdue: z.boolean().default(false),
  after: z.object({ id: timerId, due: z.date().transform(Number) }).optional(),
});

/** Lists and cancels the timers in a store. */
export function inspectTimers(store: Store, options: InspectOptions = {}): TimerInspector {
  const ask = storeReader(store, options);
  return {
    status: async () => statusOf(await ask(({ timers }) => timers.status(OVERDUE_AFTER, MOST_COUNTED))),
    async *browse(filter = {}) {
      const { prefix, overdue, after } = parseOptions("filter", timerFilter, filter);
      const pageAfter = (last = after): Promise<TimerRow[]> =>
        ask(({ timers }) => timers.list({ prefix, onlyDue: overdue }, last, PAGE));
      let page: TimerRow[] = [];
      do {
        page = await pageAfter(page.at(-1));
        yield* page.map(toEntry);
      } while (page.length === PAGE);
    },
    async cancel(given, id) {
      const only = parseOptions("id of a timer", timerId.optional(), id);
      const change = { name: timerName(given), timer: undefined, only };
      return await repair(ask, async ({ tx }, { timers }) => (await timers.join(tx))(change));
    },
  };
}

function toEntry(row: TimerRow): TimerEntry {
  const entry = { name: row.name, id: row.id, due: new Date(row.due), overdue: row.isDue };
  try {
    const { type, route, destination } = readEnvelope(row);
    return { ...entry, type, endpoint: route === "send" ? destination : undefined };
  } catch {
    // When it fires, the relay records why it cannot be read.
    return { ...entry, type: undefined, endpoint: undefined };
  }
}
