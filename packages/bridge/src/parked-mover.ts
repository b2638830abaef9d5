import { cut, derivedId, HEADER, toFailedMessage, unlessAborted } from "@ackord/core/internal";
import type { ParkedMessage } from "@ackord/core/adapter";
import { type Crossing, toCrossing } from "./crossing.js";
import type { Way } from "./forwarder.js";
import { CannotCrossError, reasonOf } from "./side.js";

/** A pass hides messages from other readers, so one that is likely to move nothing is rare. */
const IDLE_PASS_INTERVAL = 60_000;
/** Service Bus may have to look through a whole queue for one batch. */
const STEP_TIMEOUT = 300_000;

/** Moves an endpoint's parked messages to its error queue on the broker where it lives. */
export class ParkedMover {
  /** Why the last pass failed. */
  problem: string | undefined;
  readonly #way: Way;
  /** How many the last pass had to leave, and when. */
  #left = { count: 0, at: -Infinity };

  constructor(way: Way) {
    this.#way = way;
  }

  /** Makes a pass if there may be something new. Never rejects. */
  async tend(stop: AbortSignal): Promise<void> {
    const { source, topology, settings } = this.#way;
    const { counts } = source.driver.features;
    // Counting may need a right that reading does not.
    const counted =
      counts && (await source.ask((signal) => counts.of(topology.name, signal)).catch(() => {}));
    const { parked } = counted ?? {};
    const now = settings.clock.monotonic();
    const isKnown =
      (parked ?? this.#left.count) === this.#left.count && now - this.#left.at < IDLE_PASS_INTERVAL;
    if (isKnown && this.problem === undefined) return;
    try {
      const moved = parked === 0 ? 0 : await this.#pass(stop);
      this.#left = { count: Math.max(0, (parked ?? 0) - moved), at: now };
      this.problem = undefined;
    } catch (error) {
      this.problem = `Its parked messages cannot cross: ${reasonOf(error)}`;
    }
  }

  async #pass(stop: AbortSignal): Promise<number> {
    const { source, topology } = this.#way;
    stop.throwIfAborted();
    const reader = await source.ask((signal) =>
      source.driver.openParked(topology.name, "remove", signal, () => true),
    );
    let moved = 0;
    try {
      while (!stop.aborted) {
        const batch = await source.ask(() => reader.next(), STEP_TIMEOUT);
        if (batch.length === 0) break;
        const results = await Promise.allSettled(batch.map((parked) => this.#move(parked, stop)));
        for (const result of results) {
          if (result.status === "fulfilled") moved++;
          else if (!(result.reason instanceof CannotCrossError)) throw result.reason;
        }
      }
    } finally {
      await source.ask(() => reader.close(), STEP_TIMEOUT);
    }
    return moved;
  }

  async #move(parked: ParkedMessage, stop: AbortSignal): Promise<void> {
    const { source, target } = this.#way;
    await unlessAborted(stop, () => target.send(this.#toParked(parked)));
    await source.ask(async () => parked.remove());
  }

  #toParked(parked: ParkedMessage): Crossing {
    const { message, ref, deadLetter } = parked;
    const crossing = toCrossing(this.#way, { message, identity: undefined });
    crossing.route = "park";
    // If it crosses twice, the two are then listed as one.
    if (message.sendId === undefined && crossing.headers[HEADER.origin] === "" && ref !== undefined)
      crossing.sendId = derivedId([this.#way.topology.name, ref], message.body);
    if (!deadLetter) return crossing;
    // The broker's own account of a dead letter stays behind, so it is written as a parked copy has it.
    const { error, attempts, failedAt } = toFailedMessage(parked, "");
    const { headers } = crossing;
    delete headers[HEADER.errorStack];
    delete headers[HEADER.errorCauses];
    headers[HEADER.errorName] = cut(error.name, 100);
    headers[HEADER.errorMessage] = cut(error.message, 2_000);
    headers[HEADER.failedAttempts] = String(attempts);
    if (failedAt) headers[HEADER.failedAt] = failedAt.toISOString();
    return crossing;
  }
}
