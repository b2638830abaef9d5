import { TransportError } from "@ackord/core";
import type { ServiceBusReceivedMessage } from "@azure/service-bus";
import { faultOf } from "../faults.js";
import { LONGEST_LOCK } from "../receive/lock-keeper.js";
import { handleOf, ReceiveLink } from "../sdk/receive-link.js";
import type { DeliveryHandle, LinkListener } from "../sdk/receive-link.js";
import type { ParkedSource } from "./parked-source.js";

/** A link, and the messages that stay locked on it to the end of the pass. */
interface Holder {
  readonly link: ReceiveLink;
  readonly held: DeliveryHandle[];
  credit: number;
  loss: Error | undefined;
}

/** Azure allows a link about 5,000 unsettled deliveries. */
const HELD_PER_LINK = 1000;
const MAX_HELD = 250_000;
const UNLOCKS_AT_ONCE = 250;

/** Locks the messages of one source, over as many links as it takes to hold them. */
export class ParkedReceiver {
  readonly #source: ParkedSource;
  readonly #listener: LinkListener;
  /** The last one receives. */
  readonly #holders: Holder[] = [];
  readonly #holderOf = new WeakMap<ServiceBusReceivedMessage, Holder>();
  #heldCount = 0;

  constructor(source: ParkedSource, listener: LinkListener) {
    this.#source = source;
    this.#listener = listener;
    source.lease.ended.addEventListener("abort", () => {
      listener.lost(source.lease.ended.reason);
      void this.#closeLinks();
    });
  }

  /** Whether nothing more will arrive without `openLink`. */
  get needsLink(): boolean {
    const current = this.#holders.at(-1);
    return current === undefined || current.loss !== undefined || current.held.length >= HELD_PER_LINK;
  }

  /** Why the broker ended the link that was receiving, if it did. */
  get loss(): Error | undefined {
    return this.#holders.at(-1)?.loss;
  }

  async openLink(): Promise<void> {
    const { connection, ended } = this.#source.lease;
    if (this.#heldCount >= MAX_HELD) {
      throw new TransportError(
        `more than ${MAX_HELD} messages lie ahead of a match, and each must stay locked. Remove older ones first`,
      );
    }
    await this.#holders.at(-1)?.link.drain();
    ended.throwIfAborted();
    const link = new ReceiveLink(this.#source.createReceiver(), connection.limit, {
      message: (message) => {
        holder.credit--;
        this.#holderOf.set(message, holder);
        this.#listener.message(message);
      },
      lost: (error) => {
        holder.loss = error;
        this.#listener.lost(error);
      },
    });
    const holder: Holder = { link, held: [], credit: 0, loss: undefined };
    try {
      await connection.inTurn(() => link.open(ended));
      this.#holders.push(holder);
    } catch (error) {
      void link.close(ended);
      throw error;
    }
  }

  /** Lets up to `count` messages be on their way. */
  allow(count: number): void {
    const current = this.#holders.at(-1);
    if (current === undefined || this.needsLink || current.credit >= count) return;
    current.link.grant(count - current.credit);
    current.credit = count;
  }

  /** Keeps a message locked until `close`, and lets go of its bytes. */
  hold(message: ServiceBusReceivedMessage): void {
    this.#heldCount++;
    this.#holderOf.get(message)?.held.push(handleOf(message));
  }

  complete(message: ServiceBusReceivedMessage): Promise<void> {
    const { link } = this.#holderOf.get(message) as Holder;
    return link.settle(message, { kind: "complete" }, this.#locksEnd());
  }

  /** Unlocks what is held. */
  async close(): Promise<void> {
    try {
      // With credit left, what is unlocked would come straight back.
      await this.#holders.at(-1)?.link.drain();
      const until = this.#locksEnd();
      for (const { link, held } of this.#holders) {
        while (held.length > 0) {
          const some = held.splice(0, UNLOCKS_AT_ONCE);
          await Promise.all(some.map((handle) => link.unlock(handle, until).catch(ignoreLockLost)));
        }
      }
    } finally {
      await this.#closeLinks();
    }
  }

  #locksEnd(): number {
    return this.#source.lease.connection.limit.clock.monotonic() + LONGEST_LOCK;
  }

  async #closeLinks(): Promise<void> {
    await Promise.all(this.#holders.splice(0).map(({ link }) => link.close(this.#source.lease.ended)));
  }
}

function ignoreLockLost(error: unknown): void {
  if (faultOf(error) !== "lock-lost") throw error;
}
