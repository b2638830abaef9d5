import type { Delivery, ReceiverListener, Settlement } from "@ackord/core/adapter";
import type { ServiceBusReceivedMessage } from "@azure/service-bus";
import type { Source } from "../entity.js";
import type { ReceiveLink } from "../sdk/receive-link.js";
import { Arrival, fitted } from "./arrival.js";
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

/** A delivery with a lock of its own. */
export class ServiceBusDelivery<Message> extends Arrival<Message> implements Delivery<Message>, Lock {
  readonly #consumer: Consumer<Message>;
  #hasCredit = true;

  constructor(consumer: Consumer<Message>, received: ServiceBusReceivedMessage, message: Message) {
    super(consumer.path, received, message, consumer.keeper !== undefined);
    this.#consumer = consumer;
  }

  /** A redelivery only waits for the earlier delivery. If both used up a credit, a handler slot would stand idle. */
  claimCredit(): void {
    const { credited, link } = this.#consumer;
    if (credited === undefined) return;
    const number = this.number;
    this.#hasCredit = number === undefined || !credited.has(number);
    if (this.#hasCredit) credited.add(number);
    else link.grant(1);
  }

  settle(settlement: Settlement): Promise<void> | undefined {
    const { link, keeper, credited } = this.#consumer;
    if (this.#hasCredit) {
      credited?.delete(this.number);
      link.grant(1);
    }
    return keeper && link.settle(this.locked, fitted(settlement), keeper.forget(this));
  }

  renew(): Promise<void> {
    return this.#consumer.link.renew(this.locked);
  }

  lose(reason: Error): void {
    this.#consumer.listener.leaseLost(this, reason);
  }
}
