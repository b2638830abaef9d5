import type { Delivery, ReceiverListener, Settlement } from "@ackord/core/adapter";
import type { ServiceBusReceivedMessage } from "@azure/service-bus";
import type { Source } from "../entity.js";
import type { ReceiveLink } from "../sdk/receive-link.js";
import type { Lock, LockKeeper } from "./lock-keeper.js";

/** One source's link, with what its deliveries need of it. */
export interface Consumer<Message> {
  readonly source: Source;
  /** In lower case, since Service Bus ignores the case of names. */
  readonly path: string;
  readonly link: ReceiveLink;
  /** Missing when receiving deletes. */
  readonly keeper: LockKeeper | undefined;
  /** The numbers of the messages that each use up one credit. Missing when every delivery does. */
  readonly credited: Set<number | string | undefined> | undefined;
  readonly listener: ReceiverListener<Message>;
}

/** Service Bus takes 4,096 characters for each of a dead letter's reason and description. */
const MAX_DEAD_LETTER_TEXT = 4096;

export class ServiceBusDelivery<Message> implements Delivery<Message>, Lock {
  readonly #consumer: Consumer<Message>;
  readonly locked: ServiceBusReceivedMessage;
  readonly message: Message;
  readonly deliveryCount: number;
  readonly redelivered: boolean;
  readonly custody: Delivery["custody"];
  #hasCredit = true;

  constructor(consumer: Consumer<Message>, received: ServiceBusReceivedMessage, message: Message) {
    this.#consumer = consumer;
    this.locked = received;
    this.message = message;
    // AMQP counts the deliveries before this one.
    this.deliveryCount = (received.deliveryCount ?? 0) + 1;
    this.redelivered = this.deliveryCount > 1;
    this.custody = consumer.keeper ? "dead-letters" : "deleted";
  }

  /** The time tells messages apart when an entity is created again, and its numbers start over. */
  get identity(): string | undefined {
    const number = this.#number;
    const { enqueuedTimeUtc } = this.locked;
    if (number === undefined || enqueuedTimeUtc === undefined) return undefined;
    return `${this.#consumer.path}:${number}:${enqueuedTimeUtc.getTime()}`;
  }

  /** A redelivery only waits for the earlier delivery. If both used up a credit, a handler slot would stand idle. */
  claimCredit(): void {
    const { credited, link } = this.#consumer;
    if (credited === undefined) return;
    const number = this.#number;
    this.#hasCredit = number === undefined || !credited.has(number);
    if (this.#hasCredit) credited.add(number);
    else link.grant(1);
  }

  settle(settlement: Settlement): Promise<void> | undefined {
    const { link, keeper, credited } = this.#consumer;
    if (this.#hasCredit) {
      credited?.delete(this.#number);
      link.grant(1);
    }
    if (keeper === undefined) return undefined;
    const until = keeper.forget(this);
    if (settlement.kind !== "dead-letter") return link.settle(this.locked, settlement, until);
    const reason = settlement.reason.slice(0, MAX_DEAD_LETTER_TEXT);
    const description = settlement.description.slice(0, MAX_DEAD_LETTER_TEXT);
    return link.settle(this.locked, { kind: "dead-letter", reason, description }, until);
  }

  renew(): Promise<void> {
    return this.#consumer.link.renew(this.locked);
  }

  lose(reason: Error): void {
    this.#consumer.listener.leaseLost(this, reason);
  }

  get #number(): number | string | undefined {
    const { sequenceNumber } = this.locked;
    return sequenceNumber?.high === 0 ? sequenceNumber.low >>> 0 : sequenceNumber?.toString();
  }
}
