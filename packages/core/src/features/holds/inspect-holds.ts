import { z } from "zod";
import { systemClock } from "../../base/clock.js";
import type { HeldKey } from "../../base/health.js";
import { parseOptions } from "../../base/options.js";
import type { Hold } from "../../seam/holds.js";
import type { Store } from "../../seam/store.js";
import { type InspectOptions, storeReader } from "../transactions/store-reader.js";
import { afterRelease } from "./decisions.js";
import { HoldBook } from "./hold-book.js";
import { fromStoredKey, stateOf } from "./hold-state.js";

const PAGE = 200;

/** A key whose messages wait in a store. */
export interface HoldEntry extends Pick<HeldKey, "key" | "waiting" | "since"> {
  /** The endpoint's name. */
  readonly endpoint: string;
  /** What they wait for: a parked message, their saga's start, or only their turns. */
  readonly state: "parked" | "awaiting-start" | "running";
  /** The message that holds the key, in the state `"parked"`. */
  readonly parked: Pick<HeldKey, "id" | "type" | "error"> | undefined;
}

/** The held keys of a store. */
export interface HoldInspector {
  /** Those of one endpoint, or of all. */
  browse(filter?: { readonly endpoint?: string | undefined }): AsyncGenerator<HoldEntry>;
  /** Lets a key move on, and leaves its message parked. Says whether a parked message held it. */
  skip(endpoint: string, key: string): Promise<boolean>;
}

const browseFilter = z.strictObject({ endpoint: z.string().optional() });
const heldKey = z.object({ endpoint: z.string(), key: z.string() });

/** Lists the keys that are held in a store. It needs no bus. */
export function inspectHolds(store: Store, options: InspectOptions = {}): HoldInspector {
  const ask = storeReader(store, options);
  const clock = options.clock ?? systemClock;
  return {
    async *browse(filter = {}) {
      const query = parseOptions("filter", browseFilter, filter);
      for (let after: Hold | undefined, page; ; after = page.at(-1)) {
        page = await ask(({ holds }) => holds.list(query, after, PAGE));
        yield* page.map((hold) => toEntry(hold, clock.now()));
        if (page.length < PAGE) return;
      }
    },
    async skip(endpoint, key) {
      parseOptions("key to skip", heldKey, { endpoint, key });
      const book = new HoldBook(endpoint, (request) => ask(({ holds }) => request(holds)), clock);
      return book.change(key, undefined, (standing) => afterRelease(standing));
    },
  };
}

function toEntry(hold: Hold, now: number): HoldEntry {
  const { parked, awaitsStart } = stateOf(hold);
  return {
    endpoint: hold.endpoint,
    key: fromStoredKey(hold.key),
    state: parked ? "parked" : awaitsStart ? "awaiting-start" : "running",
    parked: parked && { id: parked.id, type: parked.type, error: parked.error },
    waiting: hold.waiting,
    since: new Date(now - hold.age),
  };
}
