import type { Delivery, Settlement } from "@ackord/core/adapter";
import type { ServiceBusReceivedMessage } from "@azure/service-bus";

/** Service Bus takes 4,096 characters for each of a dead letter's reason and description. */
const MAX_DEAD_LETTER_TEXT = 4096;

/** What every delivery says of itself, however it is locked and settled. */
export class Arrival<Message> implements Omit<Delivery<Message>, "settle"> {
  readonly #path: string;
  readonly locked: ServiceBusReceivedMessage;
  readonly message: Message;
  readonly deliveryCount: number;
  readonly redelivered: boolean;
  readonly custody: Delivery["custody"];

  /** `path` is in lower case, since Service Bus ignores the case of names. */
  constructor(path: string, received: ServiceBusReceivedMessage, message: Message, isLocked: boolean) {
    this.#path = path;
    this.locked = received;
    this.message = message;
    // AMQP counts the deliveries before this one.
    this.deliveryCount = (received.deliveryCount ?? 0) + 1;
    this.redelivered = this.deliveryCount > 1;
    this.custody = isLocked ? "dead-letters" : "deleted";
  }

  /** The time tells messages apart when an entity is created again, and its numbers start over. */
  get identity(): string | undefined {
    const { number } = this;
    const { enqueuedTimeUtc } = this.locked;
    if (number === undefined || enqueuedTimeUtc === undefined) return undefined;
    return `${this.#path}:${number}:${enqueuedTimeUtc.getTime()}`;
  }

  protected get number(): number | string | undefined {
    const { sequenceNumber } = this.locked;
    return sequenceNumber?.high === 0 ? sequenceNumber.low >>> 0 : sequenceNumber?.toString();
  }
}

/** The settlement, within the broker's limits. */
export function fitted(settlement: Settlement): Settlement {
  if (settlement.kind !== "dead-letter") return settlement;
  const reason = settlement.reason.slice(0, MAX_DEAD_LETTER_TEXT);
  const description = settlement.description.slice(0, MAX_DEAD_LETTER_TEXT);
  return { kind: "dead-letter", reason, description };
}
