import { BrokerError } from "../broker-error.js";
import type { Tier } from "../tier.js";
import type { Content } from "./content.js";
import { DuplicateFilter } from "./duplicate-filter.js";
import { FailOver } from "./fail-over.js";
import { IdleTimer } from "./idle-timer.js";
import type { MessageStore, StoreOwner, Usage } from "./message-store.js";
import { PARTITIONS, Sequencer } from "./sequencer.js";
import type { Settings } from "./settings.js";
import { Shuffler } from "./shuffler.js";
import type { Arrival, StoredMessage } from "./stored-message.js";
import type { Throttle } from "./throttle.js";
import type { Timetable } from "./timetable.js";

const MAX_BATCH_COUNT = 4500;
const MEGABYTE = 1024 * 1024;

/** What an entity needs from its namespace. */
export interface Surroundings {
  readonly timetable: Timetable;
  readonly tier: Tier;
  readonly throttle: Throttle;
  /** Disturbs the order of messages, if given. */
  readonly seed: number | undefined;
  delete(entity: Entity): void;
  /** The queue or topic at `path`. Throws if there is none. */
  destination(path: string): Entity;
}

export interface Detachable {
  detach(error: BrokerError): void;
}

/** What queues, topics and subscriptions share: the way in, with its limits, duplicates and schedule. */
export abstract class Entity implements StoreOwner {
  abstract readonly kind: "Queue" | "Topic" | "Subscription";
  abstract readonly messages: MessageStore;
  readonly path: string;
  readonly timetable: Timetable;
  readonly surroundings: Surroundings;
  readonly usage: Usage;
  readonly failOver: FailOver;
  readonly createdAt: number;
  /** Each with a test of whether it waits for messages. */
  readonly links = new Map<Detachable, () => boolean>();
  updatedAt: number;
  accessedAt: number | undefined;
  settings: Settings;
  readonly #duplicates: DuplicateFilter;
  readonly #shuffler: Shuffler | undefined;
  readonly #idle: IdleTimer;
  readonly #sequencer: Sequencer;
  #arrivals = 0;

  /** A subscription shares its `topic`'s quotas and partitioning. */
  constructor(surroundings: Surroundings, path: string, settings: Settings, topic?: Entity) {
    this.surroundings = surroundings;
    this.timetable = surroundings.timetable;
    this.path = path;
    this.settings = settings;
    this.usage = topic?.usage ?? { bytes: 0, receivers: 0 };
    this.failOver = new FailOver(this.timetable);
    const split = (topic?.settings ?? settings).EnablePartitioning;
    this.#sequencer = new Sequencer(split ? PARTITIONS : 1);
    this.#duplicates = new DuplicateFilter(this.timetable);
    const { seed } = surroundings;
    this.#shuffler = seed === undefined ? undefined : new Shuffler(this.timetable, `${seed}/${path}`);
    this.#idle = new IdleTimer(
      this.timetable,
      () => surroundings.delete(this),
      () => this.inUse,
    );
    this.createdAt = this.updatedAt = this.timetable.now();
  }

  get maxMessageSize(): number {
    const kilobytes = this.settings.MaxMessageSizeInKilobytes;
    return kilobytes === undefined ? this.surroundings.tier.maxMessageSize : kilobytes * 1024;
  }

  /** Each partition gets the size that was asked for. */
  get megabytes(): number {
    return this.settings.MaxSizeInMegabytes * (this.settings.EnablePartitioning ? PARTITIONS : 1);
  }

  /** While this holds, the entity is not idle. */
  get inUse(): boolean {
    return this.messages.scheduledCount > 0 || [...this.links.values()].some((isWaiting) => isWaiting());
  }

  /** Marks a use, which puts `AutoDeleteOnIdle` off. */
  touch(): void {
    this.#idle.touch();
  }

  /** To be called once the namespace holds the entity. */
  open(): void {
    this.#idle.start(this.settings.AutoDeleteOnIdle);
    this.touch();
  }

  /** Takes all of the messages or none. Returns their sequence numbers. */
  send(contents: readonly Content[]): number[] {
    this.surroundings.throttle.admit("send");
    if (contents.length > MAX_BATCH_COUNT) {
      throw new BrokerError("quota", `A batch may hold at most ${MAX_BATCH_COUNT} messages.`);
    }
    if (this.settings.EnablePartitioning) this.#checkOnePartition(contents);
    let total = 0;
    for (const content of contents) {
      if (content.size > this.maxMessageSize) throw BrokerError.tooLarge(content.size, this.maxMessageSize);
      this.#checkSession(content);
      total += content.size;
    }
    this.#checkOpenTo(total);
    this.surroundings.throttle.spend(contents.length);
    this.accessedAt = this.timetable.now();
    this.touch();
    return contents.map((content) => {
      const sequenceNumber = this.nextSequenceNumber(content);
      if (this.#isDuplicate(content)) return sequenceNumber;
      const arrival = { content, hops: 0 };
      if (!this.#schedule(arrival, () => sequenceNumber)) this.#routeSent(arrival, sequenceNumber);
      return sequenceNumber;
    });
  }

  /** Throws, having changed nothing, if the entity cannot take the message. */
  acceptForwarded(arrival: Arrival): void {
    this.#checkOpenTo(arrival.content.size);
    this.touch();
    if (this.#isDuplicate(arrival.content)) return;
    // A rule's action can have scheduled it.
    if (!this.#schedule(arrival, () => this.nextSequenceNumber(arrival.content)))
      this.#routeInAnyOrder(arrival);
  }

  cancelScheduled(sequenceNumbers: readonly number[]): void {
    const messages = [...new Set(sequenceNumbers)].map((sequenceNumber) => {
      const message = this.messages.find(sequenceNumber);
      if (message?.state === "scheduled") return message;
      throw new BrokerError("message-not-found", `No message ${sequenceNumber} is scheduled.`);
    });
    for (const message of messages) this.messages.remove(message);
  }

  lacksSession({ sessionId }: Content): boolean {
    return sessionId === undefined && this.settings.RequiresSession && this.kind !== "Topic";
  }

  checkRoom(size: number): void {
    const room = Math.min(this.megabytes * MEGABYTE, this.surroundings.tier.entityBytes);
    if (this.usage.bytes + size <= room) return;
    throw new BrokerError(
      "quota",
      `The maximum entity size has been reached or exceeded for '${this.path}'. Size of entity in bytes: ${this.usage.bytes}, Max entity size in megabytes: ${room / MEGABYTE}.`,
    );
  }

  update(settings: Settings): void {
    this.settings = settings;
    this.updatedAt = this.timetable.now();
    this.open();
  }

  detachLinks(error: BrokerError): void {
    for (const link of this.links.keys()) link.detach(error);
  }

  destroy(): void {
    // Messages first, or losing the links would dead-letter and forward some of them.
    this.messages.clear();
    this.#duplicates.clear();
    this.#shuffler?.clear();
    this.#idle.stop();
    this.failOver.cancel();
    this.detachLinks(new BrokerError("detached", `The entity '${this.path}' was deleted.`));
  }

  /** Puts an accepted message where it belongs. Must not throw. */
  protected abstract route(arrival: Arrival, sequenceNumber: number): void;

  protected nextSequenceNumber(content: Content): number {
    return this.#sequencer.next(this.#partitionKeyOf(content));
  }

  protected stamp(arrival: Arrival, sequenceNumber: number): StoredMessage {
    return {
      content: arrival.content,
      sequenceNumber,
      place: this.#arrivals++,
      enqueueSequenceNumber: arrival.enqueueSequenceNumber,
      enqueuedAt: this.timetable.now(),
      timeToLive: Math.min(arrival.content.timeToLive, this.longestLife),
      deadLetterSource: arrival.deadLetterSource,
      deliveryCount: 0,
      state: "active",
      locked: false,
      alarm: undefined,
    };
  }

  /** The most time to live that a message gets here. */
  protected get longestLife(): number {
    return Math.min(this.settings.DefaultMessageTimeToLive, this.surroundings.tier.timeToLive);
  }

  #checkOpenTo(size: number): void {
    const { Status } = this.settings;
    if (Status === "Disabled" || Status === "SendDisabled") throw BrokerError.disabled(this.path);
    this.checkRoom(size);
  }

  #checkSession(content: Content): void {
    if (!this.lacksSession(content)) return;
    throw new BrokerError(
      "not-allowed",
      "The SessionId was not set on a message, and it cannot be sent to the entity. Entities that have session support enabled can only receive messages that have the SessionId set to a valid value.",
    );
  }

  #partitionKeyOf({ partitionKey, messageId }: Content): string | undefined {
    return partitionKey ?? (this.settings.RequiresDuplicateDetection ? messageId : undefined);
  }

  #checkOnePartition(contents: readonly Content[]): void {
    const byId = this.settings.RequiresDuplicateDetection;
    const keys = new Set(contents.map((content) => this.#partitionKeyOf(content)));
    if (keys.size <= 1) return;
    throw new BrokerError(
      "not-allowed",
      `Batching brokered messages with distinct SessionId, PartitionKey, or MessageId is not supported for an entity with partitioning${byId ? " and duplicate detection" : ""} enabled.`,
    );
  }

  #isDuplicate({ messageId }: Content): boolean {
    const { RequiresDuplicateDetection, DuplicateDetectionHistoryTimeWindow: window } = this.settings;
    return (
      RequiresDuplicateDetection && messageId !== undefined && this.#duplicates.hasSeen(messageId, window)
    );
  }

  /** Stores a message that is not yet due, and says whether it did. */
  #schedule(arrival: Arrival, nextNumber: () => number): boolean {
    const time = arrival.content.scheduledFor;
    if (time === undefined || time <= this.timetable.now()) return false;
    const message = this.stamp(arrival, nextNumber());
    message.state = "scheduled";
    message.alarm = this.timetable.at(time, () => {
      this.messages.remove(message);
      this.touch();
      this.#routeInAnyOrder(arrival);
    });
    this.messages.add(message);
    return true;
  }

  #routeSent(arrival: Arrival, sequenceNumber: number): void {
    const { EnablePartitioning, SupportOrdering } = this.settings;
    const ordered = !EnablePartitioning && (SupportOrdering || this.kind !== "Topic");
    if (ordered || !this.#shuffler) return this.route(arrival, sequenceNumber);
    this.#shuffler.hold(arrival.content.partitionKey, () => this.route(arrival, sequenceNumber));
  }

  /** Azure promises no order to forwarded messages, nor to scheduled ones that fall due together. */
  #routeInAnyOrder(arrival: Arrival): void {
    const route = (): void => this.route(arrival, this.nextSequenceNumber(arrival.content));
    if (this.#shuffler) this.#shuffler.hold(undefined, route);
    else route();
  }
}
