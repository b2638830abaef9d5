import { randomUUID } from "node:crypto";
import { BrokerError } from "../broker-error.js";
import { checkProperties, withApplicationProperties } from "./content.js";
import { deadLetterReason } from "./dead-letter-reason.js";
import { PARTITION_SPAN, partitionOf } from "./sequencer.js";
import type { Settings } from "./settings.js";
import { SortedSet } from "./sorted-set.js";
import type { Lock, Settlement, StoredMessage } from "./stored-message.js";
import type { Timetable } from "./timetable.js";

export interface Consumer {
  detach(error: BrokerError): void;
  readonly ready: boolean;
  /** Must `lock` or `remove` the message, or cease to be ready. */
  deliver(message: StoredMessage): void;
}

export interface StoreOwner {
  readonly settings: Settings;
  readonly timetable: Timetable;
  readonly usage: Usage;
}

/** What counts against the quotas of a queue, or of a topic and its subscriptions together. */
export interface Usage {
  bytes: number;
  receivers: number;
}

const bySequenceNumber = (a: StoredMessage, b: StoredMessage): number => a.sequenceNumber - b.sequenceNumber;

/** The messages of a queue, a subscription or a dead-letter subqueue, with their locks and consumers. */
export class MessageStore {
  /** In the order of their turns. */
  readonly consumers = new Set<Consumer>();
  readonly #owner: StoreOwner;
  readonly #deadLetter: ((message: StoredMessage) => void) | undefined;
  readonly #all = new SortedSet(bySequenceNumber);
  readonly #available = new SortedSet<StoredMessage>((a, b) => a.place - b.place || bySequenceNumber(a, b));
  readonly #locks = new Map<string, Lock>();
  #count = 0;
  #scheduledCount = 0;
  #dispatchDue = false;
  #peeks = 0;

  /** Without `deadLetter` this is the end of the line, where nothing expires or is counted out. */
  constructor(owner: StoreOwner, deadLetter?: (message: StoredMessage) => void) {
    this.#owner = owner;
    this.#deadLetter = deadLetter;
  }

  get count(): number {
    return this.#count;
  }

  get scheduledCount(): number {
    return this.#scheduledCount;
  }

  add(message: StoredMessage): void {
    this.#all.add(message);
    this.#count++;
    this.#owner.usage.bytes += message.content.size;
    if (message.state === "scheduled") this.#scheduledCount++;
    else this.#offer(message);
  }

  /** The message must not be locked. */
  remove(message: StoredMessage): void {
    this.#withdraw(message);
    this.#all.delete(message);
    this.#count--;
    this.#owner.usage.bytes -= message.content.size;
    if (message.state === "scheduled") this.#scheduledCount--;
  }

  /** Removes and returns the messages that wait for a receiver. */
  takeAvailable(): StoredMessage[] {
    const messages = [...this.#available.from(() => true)];
    for (const message of messages) this.remove(message);
    return messages;
  }

  clear(): void {
    for (const lock of this.#locks.values()) this.#unlock(lock);
    for (let message; (message = this.#all.first);) this.remove(message);
  }

  /** The messages from a sequence number on, in one partition only. The partitions take turns to answer. */
  *peek(sequenceNumber: number): Generator<StoredMessage, undefined> {
    const starts: number[] = [];
    for (let from = sequenceNumber, first; (first = this.#from(from).next().value);) {
      starts.push(first.sequenceNumber);
      from = (partitionOf(first.sequenceNumber) + 1) * PARTITION_SPAN;
    }
    const start = starts[++this.#peeks % starts.length] ?? Infinity;
    for (const message of this.#from(start)) {
      if (partitionOf(message.sequenceNumber) !== partitionOf(start)) return;
      yield message;
    }
  }

  find(sequenceNumber: number): StoredMessage | undefined {
    const message = this.#from(sequenceNumber).next().value;
    return message?.sequenceNumber === sequenceNumber ? message : undefined;
  }

  /** A deferred message expires only when somebody asks for it. */
  findDeferred(sequenceNumber: number): StoredMessage {
    const message = this.find(sequenceNumber);
    const isLocked = message?.alarm !== undefined;
    if (message?.state === "deferred" && !isLocked) {
      if (this.#expiryOf(message) > this.#owner.timetable.now()) return message;
      this.#expire(message);
    }
    throw new BrokerError("message-not-found", `No deferred message ${sequenceNumber} is available.`);
  }

  dispatch(): void {
    for (let message; (message = this.#available.first);) {
      if (this.#expiryOf(message) <= this.#owner.timetable.now()) {
        this.#expire(message);
        continue;
      }
      const consumer = this.#nextConsumer();
      if (!consumer) return;
      consumer.deliver(message);
    }
  }

  lock(message: StoredMessage): Lock {
    this.#withdraw(message);
    const lock: Lock = { token: randomUUID(), message, until: 0, onEnd: undefined };
    this.#locks.set(lock.token, lock);
    this.#extend(lock);
    return lock;
  }

  /** Returns when the lock now ends. */
  renew(token: string): number {
    return this.#extend(this.#heldLock(token));
  }

  settle(token: string, { action, properties }: Settlement): void {
    const lock = this.#heldLock(token);
    if (action === "dead-letter" && !this.#deadLetter) {
      throw new BrokerError("not-allowed", "A message in a dead-letter queue cannot be dead-lettered.");
    }
    if (properties) {
      checkProperties(properties);
      const content = withApplicationProperties(lock.message.content, properties);
      this.#owner.usage.bytes += content.size - lock.message.content.size;
      lock.message.content = content;
    }
    this.endLock(lock, action);
  }

  endLocks(action: "abandon" | "release"): void {
    // Deliveries wait for the next tick, so no new lock joins the map meanwhile.
    for (const lock of this.#locks.values()) this.endLock(lock, action);
  }

  endLock(lock: Lock, action: Settlement["action"]): void {
    const { message } = lock;
    this.#unlock(lock);
    if (action === "complete" || action === "dead-letter") {
      this.remove(message);
      if (action === "dead-letter") this.#deadLetter?.(message);
      return;
    }
    if (action === "defer") message.state = "deferred";
    if (action !== "release" && this.#deadLetter) message.deliveryCount++;
    const limit = this.#owner.settings.MaxDeliveryCount;
    if (action === "abandon" && this.#deadLetter && message.deliveryCount >= limit) {
      this.#discard(
        message,
        "MaxDeliveryCountExceeded",
        `Message could not be consumed after ${limit} delivery attempts.`,
      );
    } else if (message.state === "active") this.#offer(message);
  }

  #from(sequenceNumber: number): Generator<StoredMessage, undefined> {
    return this.#all.from((message) => message.sequenceNumber >= sequenceNumber);
  }

  #heldLock(token: string): Lock {
    const lock = this.#locks.get(token);
    // The timer may be late, and a lock must not be.
    if (lock && lock.until > this.#owner.timetable.now()) return lock;
    throw BrokerError.lockLost();
  }

  #extend(lock: Lock): number {
    const { timetable, settings } = this.#owner;
    timetable.cancel(lock.message.alarm);
    lock.until = timetable.now() + Math.ceil(settings.LockDuration);
    lock.message.alarm = timetable.at(lock.until, () => this.endLock(lock, "abandon"));
    return lock.until;
  }

  #unlock(lock: Lock): void {
    this.#locks.delete(lock.token);
    this.#owner.timetable.cancel(lock.message.alarm);
    lock.message.alarm = undefined;
    lock.onEnd?.();
  }

  #offer(message: StoredMessage): void {
    this.#available.add(message);
    const expiry = this.#expiryOf(message);
    if (expiry < Infinity) message.alarm = this.#owner.timetable.at(expiry, () => this.#expire(message));
    if (this.#dispatchDue || this.consumers.size === 0) return;
    // A tick later, so that messages which return together go out in order, and not to links that are ending.
    this.#dispatchDue = true;
    process.nextTick(() => {
      this.#dispatchDue = false;
      this.dispatch();
    });
  }

  #withdraw(message: StoredMessage): void {
    this.#available.delete(message);
    this.#owner.timetable.cancel(message.alarm);
    message.alarm = undefined;
  }

  #nextConsumer(): Consumer | undefined {
    for (const consumer of this.consumers) {
      if (!consumer.ready) continue;
      if (this.consumers.size > 1 && this.consumers.delete(consumer)) this.consumers.add(consumer);
      return consumer;
    }
    return undefined;
  }

  #expiryOf(message: StoredMessage): number {
    return this.#deadLetter ? message.enqueuedAt + message.timeToLive : Infinity;
  }

  #expire(message: StoredMessage): void {
    if (!this.#owner.settings.DeadLetteringOnMessageExpiration) this.remove(message);
    else this.#discard(message, "TTLExpiredException", "The message expired and was dead lettered.");
  }

  #discard(message: StoredMessage, reason: string, description: string): void {
    this.remove(message);
    message.content = withApplicationProperties(message.content, deadLetterReason(reason, description));
    this.#deadLetter?.(message);
  }
}
