import { z } from "zod";
import { systemClock } from "../../base/clock.js";
import type { HeldKey } from "../../base/health.js";
import { parseOptions } from "../../base/options.js";
import type { Hold } from "../../seam/holds.js";
import type { Store } from "../../seam/store.js";
import { type InspectOptions, storeReader } from "../transactions/store-reader.js";
import { afterRelease } from "./decisions.js";
import { type AskHolds, HoldBook, pagesOfHolds } from "./hold-book.js";
import { awaitsTurn, fromStoredKey, stateOf, toStoredKey } from "./hold-state.js";

/** A key whose messages wait in a store. */
export interface HoldEntry extends Pick<HeldKey, "key" | "waiting" | "since"> {
  /** The endpoint's name. */
  readonly endpoint: string;
  /** What they wait for: a parked message, their saga's start, a rate limit, or nothing. */
  readonly state: "parked" | "awaiting-start" | "rate-limited" | "running";
  /** When its turn comes, in the state `"rate-limited"`. */
  readonly until?: Date;
  /** The message that holds the key, in the state `"parked"`. */
  readonly parked: Pick<HeldKey, "id" | "type" | "error"> | undefined;
}

/** Which keys to list. By default, all. */
export interface HoldFilter {
  /** Only those of this endpoint. */
  readonly endpoint?: string | undefined;
  /** Only those that a parked message holds. */
  readonly parked?: boolean | undefined;
  /** Goes on behind this entry of an earlier list. */
  readonly after?: Pick<HoldEntry, "endpoint" | "key"> | undefined;
}

/** The held keys of a store. */
export interface HoldInspector {
  /** Those of one endpoint, or of all. */
  browse(filter?: HoldFilter): AsyncGenerator<HoldEntry>;
  /** Lets a key move on, and leaves its message parked. Says whether a parked message held it: with `id`, that one. */
  skip(endpoint: string, key: string, id?: string): Promise<boolean>;
}

const heldKey = z.object({ endpoint: z.string(), key: z.string() });
const browseFilter = z.strictObject({
  endpoint: z.string().optional(),
  parked: z.boolean().optional(),
  after: heldKey.optional(),
});

/** Lists the keys that are held in a store. It needs no bus. */
export function inspectHolds(store: Store, options: InspectOptions = {}): HoldInspector {
  const read = storeReader(store, options);
  const ask: AskHolds = (request) => read(({ holds }) => request(holds));
  const clock = options.clock ?? systemClock;
  return {
    async *browse(filter = {}) {
      const { endpoint, parked, after: last } = parseOptions("filter", browseFilter, filter);
      const query = { endpoint, onlyBlocked: parked };
      const start = last && { endpoint: last.endpoint, key: toStoredKey(last.key) };
      for await (const page of pagesOfHolds(ask, query, start))
        yield* page.map((hold) => toEntry(hold, clock.now()));
    },
    async skip(endpoint, key, id) {
      parseOptions("key to skip", heldKey, { endpoint, key });
      const book = new HoldBook(endpoint, ask, clock);
      return book.change(key, undefined, (standing) =>
        id === undefined || id === standing.state.parked?.id ? afterRelease(standing) : [false],
      );
    },
  };
}

function toEntry(hold: Hold, now: number): HoldEntry {
  const state = stateOf(hold);
  const { parked, awaitsStart } = state;
  const isLimited = awaitsTurn(hold, state);
  return {
    endpoint: hold.endpoint,
    key: fromStoredKey(hold.key),
    state: parked ? "parked" : awaitsStart ? "awaiting-start" : isLimited ? "rate-limited" : "running",
    ...(isLimited && { until: new Date(now + (hold.dueIn ?? 0)) }),
    parked: parked && { id: parked.id, type: parked.type, error: parked.error },
    waiting: hold.waiting,
    since: new Date(now - hold.age),
  };
}
