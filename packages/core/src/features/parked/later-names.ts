import { LRUCache } from "lru-cache";
import type { Clock } from "../../base/clock.js";
import { AckordError, TransportError } from "../../base/errors.js";
import { markerOf } from "../renames/aliases.js";
import type { FailedMessages } from "./failed-messages.js";
import type { ParkedPasses } from "./parked-passes.js";
import { Selection } from "./selection.js";

const MAX_REMEMBERED = 1_000;
/** A broker may log each look for a queue that it lacks, so a caller that polls must not cause one each time. */
const REMEMBERED_FOR = 60_000;

/** A renamed endpoint parks under its oldest name, so to say that nothing is parked under a later one would be false. */
export class LaterNames {
  readonly #passes: ParkedPasses;
  readonly #clock: Clock;
  /** When each name was found to have no marker. */
  readonly #clearedAt = new LRUCache<string, number>({ max: MAX_REMEMBERED });

  constructor(passes: ParkedPasses, clock: Clock) {
    this.#passes = passes;
    this.#clock = clock;
  }

  async refuse(name: string, signal?: AbortSignal): Promise<void> {
    const now = this.#clock.monotonic();
    if (now - (this.#clearedAt.get(name) ?? -Infinity) < REMEMBERED_FOR) return;
    const marker = markerOf(name).name;
    if (await isReadable(this.#read(marker, signal)))
      throw new AckordError(
        "later-name",
        `"${name}" is a later name of a renamed endpoint, as the queue "${marker}" says. Its messages are kept under its oldest name. Give that, or the endpoint's definition`,
      );
    this.#clearedAt.set(name, now);
  }

  /** Reading needs no right that the caller lacks, and counting may. */
  async #read(marker: string, signal: AbortSignal | undefined): Promise<void> {
    const pass = await this.#passes.open(marker, new Selection({}, "browse"), signal);
    await pass.next().finally(() => pass.close());
  }
}

/** For a caller that only counts: it rejects as `bus.failed` does. An error queue that cannot be read is no obstacle. */
export async function assertOldestNames(
  bus: { failed(endpoint: string): FailedMessages },
  names: Iterable<string>,
): Promise<void> {
  for (const name of names) await isReadable(bus.failed(name).list({ limit: 0 }));
}

async function isReadable(reading: Promise<unknown>): Promise<boolean> {
  try {
    await reading;
    return true;
  } catch (error) {
    if (error instanceof TransportError && error.permanent) return false;
    throw error;
  }
}
