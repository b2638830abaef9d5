import type { MessageType } from "../../../message/message-type.js";
import type { PublishResult, SendOptions } from "../../../send/send-options.js";

/** Adds messages to a transaction. They are sent if it commits, and only then. */
export interface Outbox {
  /**
   * Validates the message and writes it. Await it before the commit. An invalid message, or a transaction that is
   * not open, is a `not-sent` `PublishError`. The database's own errors come as its library throws them.
   */
  publish<Input>(
    type: MessageType<Input, unknown>,
    payload: NoInfer<Input>,
    options?: SendOptions,
  ): Promise<OutboxResult>;

  /** Like `publish`, to one endpoint. */
  send<Input>(
    endpoint: string,
    type: MessageType<Input, unknown>,
    payload: NoInfer<Input>,
    options?: SendOptions,
  ): Promise<OutboxResult>;
}

/** The message is written, and will have these ids. */
export type OutboxResult = Omit<PublishResult, "context">;
