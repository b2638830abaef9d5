import { randomUUID } from "node:crypto";
import { BrokerError } from "../broker-error.js";
import { checkProperties, withApplicationProperties } from "./content.js";
import { deadLetterReason } from "./dead-letter-reason.js";
import { Line } from "./line.js";
import { PARTITION_SPAN, partitionOf } from "./sequencer.js";
import type { Settings } from "./settings.js";
import { SortedSet } from "./sorted-set.js";
import { bySequenceNumber, type Lock, type Settlement, type StoredMessage } from "./stored-message.js";
import type { Timetable } from "./timetable.js";

export interface StoreOwner {
  readonly settings: Settings;
  readonly timetable: Timetable;
  readonly usage: Usage;
  /** Throws if that many more bytes would pass the quota. */
  checkRoom(size: number): void;
}

/** What counts against the quotas of a queue, or of a topic and its subscriptions together. */
export interface Usage {
  bytes: number;
  receivers: number;
}

/** The messages of a queue, a subscription or a dead-letter subqueue, with their locks and consumers. */
export class MessageStore {
  protected readonly expireIfDue = (message: StoredMessage): boolean => {
    const due = this.#expiryOf(message) <= this.owner.timetable.now();
    if (due) this.expire(message);
    return due;
  };
  readonly line: Line = new Line(this.expireIfDue);
  protected readonly owner: StoreOwner;
  readonly #deadLetter: ((message: StoredMessage) => void) | undefined;
  readonly #all = new SortedSet(bySequenceNumber);
  readonly #locks = new Map<string, Lock>();
  #count = 0;
  #scheduledCount = 0;
  #peeks = 0;

  /** Without `deadLetter` this is the end of the line, where nothing expires or is counted out. */
  constructor(owner: StoreOwner, deadLetter?: (message: StoredMessage) => void) {
    this.owner = owner;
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
    this.owner.usage.bytes += message.content.size;
    if (message.state === "scheduled") this.#scheduledCount++;
    else this.#offer(message);
  }

  /** The message must not be locked. */
  remove(message: StoredMessage): void {
    this.#withdraw(message);
    this.#all.delete(message);
    this.#count--;
    this.owner.usage.bytes -= message.content.size;
    if (message.state === "scheduled") this.#scheduledCount--;
  }

  /** Removes and returns the messages that wait for a receiver. */
  takeAvailable(): StoredMessage[] {
    const messages = [...this.line.waiting];
    for (const message of messages) this.remove(message);
    return messages;
  }

  clear(): void {
    for (const lock of this.#locks.values()) this.#unlock(lock);
    for (let message; (message = this.#all.first);) this.remove(message);
  }

  /** The messages from a sequence number on, in one partition only. The partitions take turns to answer. */
  *peek(sequenceNumber: number, _sessionId?: string): Iterable<StoredMessage> {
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
  findDeferred(sequenceNumber: number, _sessionId?: string): StoredMessage {
    const message = this.find(sequenceNumber);
    if (message?.state === "deferred" && !message.locked && !this.expireIfDue(message)) return message;
    throw new BrokerError("message-not-found", `No deferred message ${sequenceNumber} is available.`);
  }

  /** Throws unless that connection may take or settle messages, within the session that it names, if any. */
  checkReceiver(_sessionId: string | undefined, _connection: object): void {}

  detachConsumers(error: BrokerError): void {
    for (const consumer of this.line.consumers) consumer.detach(error);
  }

  lock(message: StoredMessage): Lock {
    this.#withdraw(message);
    const lock: Lock = { token: randomUUID(), message, until: 0, onEnd: undefined };
    message.locked = true;
    this.#locks.set(lock.token, lock);
    this.extend(lock);
    return lock;
  }

  /** Returns when the lock now ends. */
  renew(token: string): number {
    return this.extend(this.#heldLock(token));
  }

  settle(token: string, { action, properties }: Settlement): void {
    const lock = this.#heldLock(token);
    if (action === "dead-letter" && !this.#deadLetter) {
      throw new BrokerError("not-allowed", "A message in a dead-letter queue cannot be dead-lettered.");
    }
    if (properties) {
      checkProperties(properties);
      const content = withApplicationProperties(lock.message.content, properties);
      this.owner.usage.bytes += content.size - lock.message.content.size;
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
    const limit = this.owner.settings.MaxDeliveryCount;
    if (action === "abandon" && this.#deadLetter && message.deliveryCount >= limit) {
      this.#discard(
        message,
        "MaxDeliveryCountExceeded",
        `Message could not be consumed after ${limit} delivery attempts.`,
      );
    } else if (message.state === "active") this.#offer(message);
  }

  lockLost(): BrokerError {
    return BrokerError.lockLost();
  }

  protected lineOf(_message: StoredMessage): Line {
    return this.line;
  }

  /** Returns when the lock now ends. */
  protected extend(lock: Lock): number {
    const { timetable, settings } = this.owner;
    timetable.cancel(lock.message.alarm);
    lock.until = timetable.now() + Math.ceil(settings.LockDuration);
    lock.message.alarm = timetable.at(lock.until, () => this.endLock(lock, "abandon"));
    return lock.until;
  }

  /** Called when a waiting message's time to live has passed. */
  protected outlived(message: StoredMessage): void {
    this.expire(message);
  }

  protected expire(message: StoredMessage): void {
    if (!this.owner.settings.DeadLetteringOnMessageExpiration) this.remove(message);
    else this.#discard(message, "TTLExpiredException", "The message expired and was dead lettered.");
  }

  #from(sequenceNumber: number): Generator<StoredMessage, undefined> {
    return this.#all.from((message) => message.sequenceNumber >= sequenceNumber);
  }

  #heldLock(token: string): Lock {
    const lock = this.#locks.get(token);
    // The timer may be late, and a lock must not be.
    if (lock && lock.until > this.owner.timetable.now()) return lock;
    throw this.lockLost();
  }

  #unlock(lock: Lock): void {
    this.#locks.delete(lock.token);
    this.owner.timetable.cancel(lock.message.alarm);
    lock.message.alarm = undefined;
    lock.message.locked = false;
    lock.onEnd?.();
  }

  #offer(message: StoredMessage): void {
    this.lineOf(message).join(message);
    const expiry = this.#expiryOf(message);
    if (expiry < Infinity) message.alarm = this.owner.timetable.at(expiry, () => this.outlived(message));
  }

  #withdraw(message: StoredMessage): void {
    this.lineOf(message).waiting.delete(message);
    this.owner.timetable.cancel(message.alarm);
    message.alarm = undefined;
  }

  #expiryOf(message: StoredMessage): number {
    return this.#deadLetter ? message.enqueuedAt + message.timeToLive : Infinity;
  }

  #discard(message: StoredMessage, reason: string, description: string): void {
    this.remove(message);
    message.content = withApplicationProperties(message.content, deadLetterReason(reason, description));
    this.#deadLetter?.(message);
  }
}
