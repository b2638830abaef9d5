import type { BrokerError } from "../broker-error.js";
import type { Consumer, MessageStore } from "../broker/message-store.js";
import type { Lock, Settlement, StoredMessage } from "../broker/stored-message.js";
import type { LinkLoss } from "../emulator-options.js";
import type { OutgoingLink } from "../wire/outgoing-link.js";
import { encodeMessage } from "./encode-message.js";

const NO_TAG = Buffer.alloc(0);

/** A client's receiver: turns a link's credit into deliveries, and keeps track of the locks that it holds. */
export class Receiver implements Consumer {
  readonly #link: OutgoingLink;
  readonly #store: MessageStore;
  /** By delivery id. */
  readonly #locks = new Map<number, Lock>();

  constructor(link: OutgoingLink, store: MessageStore) {
    this.#link = link;
    this.#store = store;
    store.consumers.add(this);
    link.onReady = () => store.dispatch();
  }

  get ready(): boolean {
    return this.#link.ready;
  }

  detach(error: BrokerError): void {
    this.#link.detach(error);
  }

  deliver(message: StoredMessage): void {
    if (this.#link.presettled) {
      this.#store.remove(message);
      this.#link.send(NO_TAG, encodeMessage(message), true);
      return;
    }
    const lock = this.#store.lock(message);
    const id = this.#link.send(deliveryTagOf(lock.token), encodeMessage(message, lock.until), false);
    this.#locks.set(id, lock);
    lock.onEnd = () => this.#locks.delete(id);
  }

  /** False if this receiver holds no lock for that delivery. */
  settle(deliveryId: number, settlement: Settlement): boolean {
    const lock = this.#locks.get(deliveryId);
    if (lock) this.#store.settle(lock.token, settlement);
    return lock !== undefined;
  }

  end({ freesLocks, raisesDeliveryCount }: LinkLoss): void {
    this.#store.consumers.delete(this);
    if (!freesLocks) return;
    for (const lock of this.#locks.values()) {
      this.#store.endLock(lock, raisesDeliveryCount ? "abandon" : "release");
    }
  }
}

/** A tag is the lock token as .NET lays out a GUID: its first three groups are little-endian. */
function deliveryTagOf(token: string): Buffer {
  const tag = Buffer.from(token.replaceAll("-", ""), "hex");
  tag.subarray(0, 4).swap32();
  tag.subarray(4, 8).swap16();
  return tag;
}
