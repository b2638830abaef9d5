import { BrokerError } from "../broker-error.js";
import type { Consumer, Line } from "../broker/line.js";
import type { MessageStore } from "../broker/message-store.js";
import type { Lock, Settlement, StoredMessage } from "../broker/stored-message.js";
import type { OutgoingLink } from "../wire/outgoing-link.js";
import type { Context } from "./context.js";
import { encodeMessage } from "./encode-message.js";

const NO_TAG = Buffer.alloc(0);

/** A client's receiver: turns a link's credit into deliveries, and keeps track of the locks that it holds. */
export class Receiver implements Consumer {
  readonly #link: OutgoingLink;
  readonly #store: MessageStore;
  readonly #context: Context;
  readonly #touch: () => void;
  readonly #dispatch: () => void;
  /** By delivery id. */
  readonly #locks = new Map<number, Lock>();

  constructor(link: OutgoingLink, store: MessageStore, line: Line, touch: () => void, context: Context) {
    this.#link = link;
    this.#store = store;
    this.#context = context;
    this.#touch = touch;
    this.#dispatch = () => line.dispatch();
    line.consumers.add(this);
    link.onEnd(() => line.consumers.delete(this));
    link.onReady = () => {
      this.#touch();
      this.#dispatch();
    };
  }

  get ready(): boolean {
    return this.#link.ready && this.#context.namespace.throttle.hasCredits(this.#dispatch);
  }

  detach(error: BrokerError): void {
    this.#link.detach(error);
  }

  deliver(message: StoredMessage): void {
    const { namespace, faults } = this.#context;
    const limit = namespace.tier.unsettledPerLink;
    if (faults.strikes("throttle-receive")) return this.detach(namespace.throttle.refusal());
    if (this.#locks.size >= limit) {
      const reason = `The link is force detached: it has reached the limit of ${limit} unsettled deliveries.`;
      return this.detach(new BrokerError("detached", reason));
    }
    namespace.throttle.spend(1);
    this.#touch();
    // Azure goes on calling a message scheduled after it has fallen due.
    const state = message.content.scheduledFor ? "scheduled" : message.state;
    if (this.#link.presettled) {
      this.#store.remove(message);
      this.#link.send(NO_TAG, encodeMessage(message, { state }), true);
      return;
    }
    const lock = this.#store.lock(message);
    const id = this.#link.send(
      deliveryTagOf(lock.token),
      encodeMessage(message, { state, lockedUntil: lock.until }),
      false,
    );
    this.#locks.set(id, lock);
    lock.onEnd = () => this.#locks.delete(id);
  }

  /** False if this receiver holds no lock for that delivery. */
  settle(deliveryId: number, settlement: Settlement): boolean {
    const lock = this.#locks.get(deliveryId);
    if (lock) this.#store.settle(lock.token, settlement);
    return lock !== undefined;
  }

  endLocks(action: "abandon" | "release"): void {
    for (const lock of this.#locks.values()) this.#store.endLock(lock, action);
  }
}

/** A tag is the lock token as .NET lays out a GUID: its first three groups are little-endian. */
function deliveryTagOf(token: string): Buffer {
  const tag = Buffer.from(token.replaceAll("-", ""), "hex");
  tag.subarray(0, 4).swap32();
  tag.subarray(4, 8).swap16();
  return tag;
}
