import { randomUUID } from "node:crypto";
import { type Clock, systemClock } from "../../base/clock.js";
import { sleep, within } from "../../base/wait.js";
import type { EndpointPause } from "../../seam/pauses.js";
import type { Store } from "../../seam/store.js";
import type { StoreLink } from "../transactions/store-link.js";
import { type InspectOptions, storeReader } from "../transactions/store-reader.js";

const RENEW_EVERY = 30_000;
/** The note of a process that has crashed lapses after this. */
const LIFETIME = 3 * RENEW_EVERY;
/** How long a closing endpoint waits, in real time, for its note to be taken back. */
const LAST_WRITE = 500;

/** The endpoints that `pauseOn` has stopped, once for each process that uses this store. It needs no bus. */
export function inspectPauses(store: Store, options: InspectOptions = {}): Promise<EndpointPause[]> {
  return storeReader(store, options)((driver) => driver.pauses.list());
}

/** Keeps a note of one pause in a store, until `end`. */
export class PauseNote {
  readonly #ended = new AbortController();
  readonly #kept: Promise<void>;

  constructor(link: StoreLink, clock: Clock, read: () => EndpointPause) {
    this.#kept = this.#keep(link, clock, read);
  }

  async end(): Promise<void> {
    this.#ended.abort();
    await within(systemClock, LAST_WRITE, this.#kept);
  }

  async #keep(link: StoreLink, clock: Clock, read: () => EndpointPause): Promise<void> {
    const id = randomUUID();
    const { signal } = this.#ended;
    // The database may be the very thing that is down, and health tells of the pause anyway.
    const write = (lifetime: number): Promise<void> =>
      link.call(() => link.driver.pauses.note(id, read(), lifetime)).catch(() => {});
    while (!signal.aborted) {
      await write(LIFETIME);
      await sleep(clock, RENEW_EVERY, signal);
    }
    await write(0);
  }
}
