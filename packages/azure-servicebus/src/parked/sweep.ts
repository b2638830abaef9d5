import { EventEmitter, once } from "node:events";
import { TransportError } from "@ackord/core";
import { answerWithin } from "@ackord/core/adapter";
import type { ParkedMessage, ParkedReader } from "@ackord/core/adapter";
import type { ServiceBusReceivedMessage } from "@azure/service-bus";
import { faultOf, toTransportError } from "../faults.js";
import { deliveryIdOf } from "../sdk/internals.js";
import { ReceiveLink } from "../sdk/receive-link.js";
import { NoAnswerError } from "../time-limit.js";
import { SequenceSet } from "./sequence-set.js";
import type { ParkedSource } from "./parked-source.js";

const MAX_BATCH = 250;
const MAX_BATCH_BYTES = 32 * 1024 * 1024;
const UNLOCKS_AT_ONCE = 1000;

/**
 * A pass that may remove messages from one source.
 *
 * Service Bus removes only a locked message, and locks only the first free one. So a sweep peeks to learn what
 * is wanted, and then receives up to the last of those. Whatever it passes stays locked until the end, and is
 * then unlocked in a way that does not count as a delivery. Of such a message it keeps one number.
 */
export class Sweep implements ParkedReader {
  readonly #source: ParkedSource;
  readonly #link: ReceiveLink;
  readonly #events = new EventEmitter();
  /** What was there at the start and has not arrived yet, and the wanted ones among those. */
  readonly #ahead = new SequenceSet();
  readonly #wanted = new SequenceSet();
  /** Messages that core removed after their locks had run out. They are removed when they come again. */
  readonly #owed = new SequenceSet();
  readonly #passed: number[] = [];
  readonly #handedOut = new Set<ServiceBusReceivedMessage>();
  readonly #removals = new Set<Promise<void>>();
  #arrived: ServiceBusReceivedMessage[] = [];
  #creditDue = 0;
  #failure: Error | undefined;

  private constructor(source: ParkedSource) {
    this.#source = source;
    this.#link = new ReceiveLink(source.createReceiver(), source.limit, {
      message: (message) => this.#take(message),
      lost: (error) => this.#fail(error),
    });
    source.connection.ended.addEventListener("abort", () => {
      this.#fail(source.connection.ended.reason);
      void this.#link.close(source.connection.ended);
    });
  }

  static async open(source: ParkedSource, wanted: (parked: ParkedMessage) => boolean): Promise<Sweep> {
    const sweep = new Sweep(source);
    let largest = 1;
    for await (const page of source.pages()) {
      for (const native of page) {
        const parked = source.toParked(native, () => {});
        sweep.#ahead.add(native);
        if (wanted(parked)) sweep.#wanted.add(native);
        largest = Math.max(largest, parked.message.body.length);
      }
    }
    if (sweep.#wanted.size === 0) return sweep;
    await sweep.#link.open(source.connection.ended).catch((error: unknown) => {
      throw toTransportError(error, "read parked messages", source.phrase);
    });
    sweep.#creditDue = Math.min(Math.ceil(MAX_BATCH_BYTES / largest), MAX_BATCH, sweep.#ahead.size);
    return sweep;
  }

  async next(): Promise<readonly ParkedMessage[]> {
    this.#leaveBatch();
    await this.#receiveUntil(this.#wanted, () => this.#arrived.length > 0);
    // Without its lock a message could be replayed, and then not be removed.
    if (this.#failure) throw this.#failure;
    const batch = this.#arrived;
    this.#arrived = [];
    this.#creditDue += batch.length;
    return batch.map((native) => {
      this.#handedOut.add(native);
      return this.#source.toParked(native, () => this.#remove(native));
    });
  }

  async close(): Promise<void> {
    try {
      this.#leaveBatch();
      this.#wanted.clear();
      this.#creditDue += this.#arrived.length;
      for (const native of this.#arrived.splice(0)) this.#passed.push(deliveryIdOf(native));
      do {
        await Promise.allSettled(this.#removals);
        await this.#receiveUntil(this.#owed, () => false);
      } while (this.#removals.size > 0);
    } finally {
      await this.#unlockPassed();
    }
  }

  #take(native: ServiceBusReceivedMessage): void {
    // Neither a newly parked message nor one whose lock ran out brings the pass closer to its end.
    if (this.#ahead.delete(native)) this.#events.emit("progress");
    if (this.#wanted.delete(native)) return void this.#arrived.push(native);
    if (this.#owed.delete(native)) {
      this.#handedOut.add(native);
      this.#remove(native).catch((error: unknown) => this.#fail(error));
      this.#events.emit("progress");
    } else {
      this.#passed.push(deliveryIdOf(native));
    }
    if (this.#wanted.size + this.#owed.size > 0) this.#link.grant(1);
    else this.#creditDue++;
  }

  async #remove(native: ServiceBusReceivedMessage): Promise<void> {
    if (!this.#handedOut.delete(native)) return;
    const removal = this.#link.settle(native, { kind: "complete" }).catch((error: unknown) => {
      if (faultOf(error) === "lock-lost") return this.#owed.add(native);
      this.#passed.push(deliveryIdOf(native));
      throw toTransportError(error, "remove a parked message", this.#source.phrase);
    });
    this.#removals.add(removal);
    await removal.finally(() => this.#removals.delete(removal));
  }

  #leaveBatch(): void {
    for (const native of this.#handedOut) this.#passed.push(deliveryIdOf(native));
    this.#handedOut.clear();
  }

  /** Waits until `enough`, or until nothing that is `awaited` remains on the source. */
  async #receiveUntil(awaited: SequenceSet, enough: () => boolean): Promise<void> {
    const { limit, phrase } = this.#source;
    if (awaited.size === 0) return;
    this.#link.grant(this.#creditDue);
    this.#creditDue = 0;
    while (this.#failure === undefined && awaited.size > 0 && !enough()) {
      try {
        await answerWithin(limit, (signal) => once(this.#events, "progress", { signal }));
      } catch (error) {
        if (!(error instanceof NoAnswerError)) throw error;
        let locked = 0;
        for await (const page of this.#source.pages())
          locked += page.filter((one) => awaited.has(one)).length;
        if (locked === 0) return awaited.clear();
        throw new TransportError(
          `Cannot reach ${locked} of the parked messages in ${phrase}: another reader holds their locks, or this ` +
            "pass takes longer than a lock lasts. Try again when the locks have run out, in five minutes at most",
        );
      }
    }
    if (this.#failure) throw this.#failure;
  }

  async #unlockPassed(): Promise<void> {
    // With credit left, what is unlocked would come straight back.
    await this.#link.drain();
    try {
      for (let start = 0; start < this.#passed.length; start += UNLOCKS_AT_ONCE) {
        const ids = this.#passed.slice(start, start + UNLOCKS_AT_ONCE);
        await Promise.all(ids.map((id) => this.#link.unlock(id).catch(ignoreLockLost)));
      }
    } catch (error) {
      throw toTransportError(error, "unlock parked messages before their locks run out", this.#source.phrase);
    } finally {
      await this.#link.close(this.#source.connection.ended);
    }
  }

  #fail(error: unknown): void {
    this.#failure ??= toTransportError(error, "read parked messages", this.#source.phrase);
    this.#events.emit("progress");
  }
}

function ignoreLockLost(error: unknown): void {
  if (faultOf(error) !== "lock-lost") throw error;
}
