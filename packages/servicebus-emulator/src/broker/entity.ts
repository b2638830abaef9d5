import { BrokerError } from "../broker-error.js";
import type { Tier } from "../tier.js";
import type { Content } from "./content.js";
import { FailOver } from "./fail-over.js";
import type { MessageStore, StoreOwner, Usage } from "./message-store.js";
import { PARTITIONS, Sequencer } from "./sequencer.js";
import type { Settings } from "./settings.js";
import type { Arrival, StoredMessage } from "./stored-message.js";
import type { Throttle } from "./throttle.js";
import type { Alarm, Timetable } from "./timetable.js";

const MAX_BATCH_COUNT = 4500;
const MEGABYTE = 1024 * 1024;

/** What an entity needs from its namespace. */
export interface Surroundings {
  readonly timetable: Timetable;
  readonly tier: Tier;
  readonly throttle: Throttle;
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
  readonly links = new Set<Detachable>();
  updatedAt: number;
  accessedAt: number | undefined;
  settings: Settings;
  readonly #recentIds = new Map<string, Alarm>();
  readonly #partitions: number;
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
    const split = surroundings.tier.splitsPartitions && (topic?.settings ?? settings).EnablePartitioning;
    this.#partitions = split ? PARTITIONS : 1;
    this.#sequencer = new Sequencer(this.#partitions);
    this.createdAt = this.updatedAt = this.timetable.now();
  }

  get maxMessageSize(): number {
    const kilobytes = this.settings.MaxMessageSizeInKilobytes;
    return kilobytes === undefined ? this.surroundings.tier.maxMessageSize : kilobytes * 1024;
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
    const now = (this.accessedAt = this.timetable.now());
    return contents.map((content) => {
      const sequenceNumber = this.nextSequenceNumber(content);
      if (this.#isDuplicate(content)) return sequenceNumber;
      const arrival = { content, hops: 0 };
      const time = content.scheduledFor;
      if (time !== undefined && time > now) this.#schedule(arrival, sequenceNumber, time);
      else this.route(arrival, sequenceNumber);
      return sequenceNumber;
    });
  }

  /** Throws, having changed nothing, if the entity cannot take the message. */
  acceptForwarded(arrival: Arrival): void {
    this.#checkOpenTo(arrival.content.size);
    if (!this.#isDuplicate(arrival.content)) this.route(arrival, this.nextSequenceNumber(arrival.content));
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
    const asked = this.settings.MaxSizeInMegabytes * this.#partitions * MEGABYTE;
    const room = Math.min(asked, this.surroundings.tier.entityBytes);
    if (this.usage.bytes + size <= room) return;
    throw new BrokerError(
      "quota",
      `The maximum entity size has been reached or exceeded for '${this.path}'. Size of entity in bytes: ${this.usage.bytes}, Max entity size in megabytes: ${room / MEGABYTE}.`,
    );
  }

  update(settings: Settings): void {
    this.settings = settings;
    this.updatedAt = this.timetable.now();
  }

  detachLinks(error: BrokerError): void {
    for (const link of this.links) link.detach(error);
  }

  destroy(): void {
    // Messages first, or losing the links would dead-letter and forward some of them.
    this.messages.clear();
    for (const alarm of this.#recentIds.values()) this.timetable.cancel(alarm);
    this.#recentIds.clear();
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
      timeToLive: this.timeToLiveOf(arrival.content),
      deadLetterSource: arrival.deadLetterSource,
      deliveryCount: 0,
      state: "active",
      locked: false,
      alarm: undefined,
    };
  }

  protected timeToLiveOf(content: Content): number {
    return Math.min(
      content.timeToLive,
      this.settings.DefaultMessageTimeToLive,
      this.surroundings.tier.timeToLive,
    );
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
    if (!this.settings.RequiresDuplicateDetection || messageId === undefined) return false;
    if (this.#recentIds.has(messageId)) return true;
    const end = this.timetable.now() + this.settings.DuplicateDetectionHistoryTimeWindow;
    this.#recentIds.set(
      messageId,
      this.timetable.at(end, () => this.#recentIds.delete(messageId)),
    );
    return false;
  }

  #schedule(arrival: Arrival, sequenceNumber: number, time: number): void {
    const message = this.stamp(arrival, sequenceNumber);
    message.state = "scheduled";
    message.alarm = this.timetable.at(time, () => {
      this.messages.remove(message);
      this.route(arrival, this.nextSequenceNumber(arrival.content));
    });
    this.messages.add(message);
  }
}
