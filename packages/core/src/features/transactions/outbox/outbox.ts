import type { MessageType } from "../../../message/message-type.js";
import type { PublishResult } from "../../../send/send-options.js";
import type { TransactionalSendOptions } from "../timer-options.js";

/** Adds messages to a transaction. They are sent if it commits, and only then. */
export interface Outbox {
  /**
   * Validates the message and writes it. Await it before the commit. An invalid message, or a transaction that is
   * not open, is a `not-sent` `PublishError`. The database's own errors come as its library throws them.
   */
  publish<Input>(
    type: MessageType<Input, unknown>,
    payload: NoInfer<Input>,
    options?: TransactionalSendOptions,
  ): Promise<OutboxResult>;

  /** Like `publish`, to one endpoint. */
  send<Input>(
    endpoint: string,
    type: MessageType<Input, unknown>,
    payload: NoInfer<Input>,
    options?: TransactionalSendOptions,
  ): Promise<OutboxResult>;

  /**
   * Cancels the timer of this name. With `true`, its message is never sent, provided that the transaction commits.
   * With `false`, none was waiting: it has fired already, or was never set.
   */
  cancel(timer: string): Promise<boolean>;
}

/** The message is written, and will have these ids. */
export interface OutboxResult extends Omit<PublishResult, "context"> {
  /** Only for a timer: whether it has replaced one. If not, an earlier one of its name may have fired. */
  readonly replaced?: boolean;
}
