import { PublishError, type PublishErrorDetails } from "@ackord/core";
import type { MessageProperties } from "amqplib";

/** A mandatory message, as the broker sent it back. */
export interface ReturnedMessage {
  readonly replyCode: number;
  readonly replyText: string;
  readonly exchange: string;
  readonly routingKey: string;
  readonly properties: MessageProperties;
  readonly body: Buffer;
}

/** The `PublishError` of a `ConfirmationPublisher`. */
export class ConfirmationError<Context = unknown> extends PublishError<Context> {
  /** The message's place on its channel, from 1. It is `undefined` if the message was never written. */
  readonly sequenceNumber: number | undefined;
  /** Set when the broker returned the message. */
  declare readonly returned: ReturnedMessage | undefined;

  constructor(details: PublishErrorDetails<Context>, sequenceNumber?: number, returned?: ReturnedMessage) {
    super(details);
    this.sequenceNumber = sequenceNumber;
    // It holds the body, and loggers print an error's enumerable fields.
    Object.defineProperty(this, "returned", { value: returned });
  }
}
