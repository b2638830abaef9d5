import { LinkedQueue } from "../base/linked-queue.js";
import type { Publication } from "./publication.js";

/** Stands for the objects around a waiting message, so that empty messages fill the room too. */
const OVERHEAD_BYTES = 256;

interface Line<Item> {
  readonly queue: LinkedQueue<Item>;
  bytes: number;
}

/**
 * Where publications wait for the window. Callers and the pump each have a line of the full size, and the lines
 * take turns, so neither can crowd the other out. Resends go before both. They need no bound here, since each
 * has just left the window.
 */
export class WaitingRoom<Message, Result> {
  readonly #maxBytes: number;
  readonly #callers: Line<Publication<Message, Result>> = { queue: new LinkedQueue(), bytes: 0 };
  readonly #reserved: Line<Publication<Message, Result>> = { queue: new LinkedQueue(), bytes: 0 };
  readonly #resends = new LinkedQueue<Publication<Message, Result>>();
  readonly #suspects = new LinkedQueue<Publication<Message, Result>>();
  /** These wait for an earlier message of their key. They take up room, and hold up nobody. */
  readonly aside = new LinkedQueue<Publication<Message, Result>>();
  #reservedIsNext = true;

  constructor(maxBytes: number) {
    this.#maxBytes = maxBytes;
  }

  /** Leaves out those that stand aside. */
  get size(): number {
    return this.#callers.queue.size + this.#reserved.queue.size + this.#resends.size + this.#suspects.size;
  }

  /** What `take` would give. */
  get next(): Publication<Message, Result> | undefined {
    const reserved = this.#reserved.queue.first;
    const caller = this.#callers.queue.first;
    return (
      this.#suspects.first ??
      this.#resends.first ??
      (this.#reservedIsNext ? (reserved ?? caller) : (caller ?? reserved))
    );
  }

  /** Whether the next to leave may have closed a link, and so must be sent alone. */
  get nextIsSuspect(): boolean {
    return this.#suspects.size > 0;
  }

  /** Gives false if there is no room. */
  enter(publication: Publication<Message, Result>): boolean {
    const line = publication.reserved ? this.#reserved : this.#callers;
    const charge = publication.bytes + OVERHEAD_BYTES;
    // The pump has no caller to tell, so its line always takes one message, however small the room.
    const isExempt = publication.reserved && line.bytes === 0;
    if (line.bytes + charge > this.#maxBytes && !isExempt) return false;
    line.bytes += charge;
    publication.charge = charge;
    publication.place = line.queue.push(publication);
    return true;
  }

  reenter(publication: Publication<Message, Result>, isSuspect: boolean): void {
    publication.stage = "waiting";
    publication.place = (isSuspect ? this.#suspects : this.#resends).push(publication);
  }

  standAside(publication: Publication<Message, Result>): void {
    LinkedQueue.leave(publication.place);
    publication.place = this.aside.push(publication);
  }

  /** Says whether it was standing aside. */
  callBack(publication: Publication<Message, Result>): boolean {
    if (publication.place?.queue !== this.aside) return false;
    LinkedQueue.leave(publication.place);
    this.reenter(publication, false);
    return true;
  }

  leave(publication: Publication<Message, Result>): void {
    LinkedQueue.leave(publication.place);
    (publication.reserved ? this.#reserved : this.#callers).bytes -= publication.charge;
    publication.place = undefined;
    publication.charge = 0;
  }

  take(): Publication<Message, Result> | undefined {
    const { next } = this;
    if (!next) return undefined;
    if (next.charge > 0 && this.#reserved.queue.size > 0 && this.#callers.queue.size > 0) {
      this.#reservedIsNext = !next.reserved;
    }
    this.leave(next);
    return next;
  }
}
