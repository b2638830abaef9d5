import { PublishError, type PublishErrorDetails } from "@ackord/core";
import type { MessageProperties } from "amqplib";

/** A mandatory message, as the broker sent it back. */
export interface ReturnedMessage {
  /** AMQP's code, such as 312. */
  readonly replyCode: number;
  /** The code's name, such as `NO_ROUTE`. */
  readonly replyText: string;
  /** Where it was published. */
  readonly exchange: string;
  /** The key that matched no binding. */
  readonly routingKey: string;
  /** As they were written, so the headers include `x-seq-no`. */
  readonly properties: MessageProperties;
  /** The bytes that were sent. */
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
