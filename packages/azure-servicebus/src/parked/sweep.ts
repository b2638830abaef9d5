import { EventEmitter, once } from "node:events";
import { TransportError } from "@ackord/core";
import type { ParkedMessage, ParkedReader } from "@ackord/core/adapter";
import type { ServiceBusReceivedMessage } from "@azure/service-bus";
import { faultOf } from "../faults.js";
import { isThrottled } from "../throttling.js";
import { NoAnswerError } from "../time-limit.js";
import { ParkedReceiver } from "./parked-receiver.js";
import type { ParkedSource } from "./parked-source.js";
import { SequenceSet } from "./sequence-set.js";

const MAX_BATCH = 250;
const MAX_BATCH_BYTES = 32 * 1024 * 1024;

/**
 * A pass that may remove messages from one source.
 *
 * Service Bus removes only a locked message, and locks only the first free one. So a sweep peeks to learn what
 * is wanted, and then receives up to the last of those. Whatever it passes stays locked until the end, and is
 * then unlocked in a way that does not count as a delivery.
 */
export class Sweep implements ParkedReader {
  readonly #source: ParkedSource;
  readonly #receiver: ParkedReceiver;
  readonly #events = new EventEmitter();
  /** What was there at the start and has not arrived yet, and the wanted ones among those. */
  readonly #ahead = new SequenceSet();
  readonly #wanted = new SequenceSet();
  /** Messages that core removed after their locks had run out. They are removed when they come again. */
  readonly #owed = new SequenceSet();
  readonly #handedOut = new Set<ServiceBusReceivedMessage>();
  readonly #removals = new Set<Promise<void>>();
  #arrived: ServiceBusReceivedMessage[] = [];
  /** How many messages may be in memory or on their way. */
  #window = 0;
  #failure: Error | undefined;

  private constructor(source: ParkedSource) {
    this.#source = source;
    this.#receiver = new ParkedReceiver(source, {
      message: (message) => this.#take(message),
      lost: (error) => (isThrottled(error) ? void this.#events.emit("progress") : this.#fail(error)),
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
    sweep.#window = Math.min(Math.ceil(MAX_BATCH_BYTES / largest), MAX_BATCH, sweep.#ahead.size);
    return sweep;
  }

  async next(): Promise<readonly ParkedMessage[]> {
    this.#leaveBatch();
    await this.#receiveUntil(this.#wanted, () => this.#arrived.length > 0);
    return this.#arrived.splice(0).map((native) => {
      this.#handedOut.add(native);
      return this.#source.toParked(native, () => this.#remove(native));
    });
  }

  async close(): Promise<void> {
    try {
      this.#leaveBatch();
      this.#wanted.clear();
      for (const native of this.#arrived.splice(0)) this.#receiver.hold(native);
      do {
        await Promise.allSettled(this.#removals);
        if (this.#owed.size > 0) await this.#receiveUntil(this.#owed, () => false);
      } while (this.#removals.size > 0);
    } finally {
      await this.#receiver.close().catch((error: unknown) => {
        throw this.#source.failure(error, "unlock parked messages before their locks run out");
      });
    }
  }

  #take(native: ServiceBusReceivedMessage): void {
    // Neither a newly parked message nor one whose lock ran out brings the pass closer to its end.
    let isProgress = this.#ahead.delete(native);
    if (this.#wanted.delete(native)) {
      this.#arrived.push(native);
    } else if (this.#owed.delete(native)) {
      isProgress = true;
      this.#handedOut.add(native);
      this.#remove(native).catch((error: unknown) => this.#fail(error));
    } else {
      this.#receiver.hold(native);
    }
    this.#askForMore();
    if (isProgress || this.#receiver.needsLink) this.#events.emit("progress");
  }

  #askForMore(): void {
    if (this.#wanted.size + this.#owed.size === 0) return;
    this.#receiver.allow(this.#window - this.#arrived.length - this.#handedOut.size);
  }

  async #remove(native: ServiceBusReceivedMessage): Promise<void> {
    if (!this.#handedOut.delete(native)) return;
    const removal = this.#receiver.complete(native).catch((error: unknown) => {
      if (faultOf(error) === "lock-lost") return this.#owed.add(native);
      this.#receiver.hold(native);
      throw this.#source.failure(error, "remove a parked message");
    });
    this.#removals.add(removal);
    await removal.finally(() => this.#removals.delete(removal));
  }

  #leaveBatch(): void {
    for (const native of this.#handedOut) this.#receiver.hold(native);
    this.#handedOut.clear();
  }

  /** Waits until `enough`, or until nothing that is `awaited` remains in the source. */
  async #receiveUntil(awaited: SequenceSet, enough: () => boolean): Promise<void> {
    const { connection, ended } = this.#source.lease;
    const isWaiting = (): boolean => this.#failure === undefined && awaited.size > 0 && !enough();
    while (isWaiting()) {
      const isSilent = await this.#source.read(async () => {
        if (this.#receiver.needsLink) await this.#receiver.openLink();
        if (!isWaiting()) return false;
        this.#askForMore();
        try {
          await connection.download((signal) => once(this.#events, "progress", { signal }), ended);
        } catch (error) {
          if (error instanceof NoAnswerError) return true;
          throw error;
        }
        if (this.#receiver.loss && !this.#failure) throw this.#receiver.loss;
        return false;
      });
      if (isSilent) await this.#giveUpOn(awaited);
    }
    // Without its lock a message could be replayed, and then not be removed.
    if (this.#failure) throw this.#failure;
  }

  /** Messages that somebody else has removed are no failure. */
  async #giveUpOn(awaited: SequenceSet): Promise<void> {
    let locked = 0;
    for await (const page of this.#source.pages()) locked += page.filter((one) => awaited.has(one)).length;
    if (locked === 0) return awaited.clear();
    throw new TransportError(
      `Cannot reach ${locked} of the parked messages in ${this.#source.phrase}: another reader holds their locks, or ` +
        "this pass takes longer than a lock lasts. Try again when the locks have run out, in five minutes at most",
    );
  }

  #fail(error: unknown): void {
    this.#failure ??= this.#source.failure(error);
    this.#events.emit("progress");
  }
}
