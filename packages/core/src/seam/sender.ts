import type { PublishOutcome } from "../base/errors.js";
import type { OutgoingMessage } from "./messages.js";

/** A link to the broker that answers each message. */
export interface Sender<Message = OutgoingMessage> {
  /**
   * If false, core waits for the answer to a message with a key before it sends the next of that key to that endpoint
   * or topic. If true, the sender must store those in the order of the calls to `send`. When it fails one for a resend, it
   * must at once fail the later ones that it has been given, and store none of them. Delayed messages are exempt.
   */
  readonly keepsLanes: boolean;

  /**
   * Tries once, and answers through `attempt`, at once or later. Must not throw. A message that is waiting for
   * something of its own, such as a check of its destination, must not hold up the others.
   */
  send(attempt: SendAttempt<Message>): void;

  /** Frees the link. Core calls it once, also after a loss, and ignores later answers. */
  close(): Promise<void>;
}

/** One try at sending one message. Only the first answer counts. */
export interface SendAttempt<Message = OutgoingMessage> {
  /** What to write. Once its caller has an answer, core lets go of the body, so take it by the call to `begin`. */
  readonly message: Message;

  /**
   * Call this just before handing the message to the client library. If it gives false, the caller has already
   * been told `not-sent`: the message must not be written, and needs no answer. An adapter that writes again,
   * because it is certain that the first write stored nothing, calls this again.
   */
  begin(): boolean;

  /** The broker has taken responsibility for the message. */
  confirm(): void;

  /** Anything else. */
  fail(failure: SendFailure): void;
}

/** Why an attempt was not confirmed. */
export interface SendFailure {
  /** Must be `unknown` unless the adapter is certain of another. `not-sent` is allowed after `begin`. */
  readonly outcome: PublishOutcome;
  /** A phrase that names the cause, such as `the queue "billing" does not exist`. */
  readonly reason: string;
  /**
   * - `"resend"`: a lost connection or throttling. The bus tries again, after a back-off, within the deadline.
   * - `"later"`: the caller is told now, but the same message may pass later, as when a queue is full.
   * - `"never"`: this message cannot pass as things stand.
   */
  readonly retry: "resend" | "later" | "never";
  /** Set it if the message is over the broker's size limit, although `check` let it pass. */
  readonly tooLarge?: boolean;
  /** Milliseconds to wait before a resend, in place of core's back-off. */
  readonly retryAfter?: number;
  /** The client's own error, which reaches the caller and so must hold no secret. */
  readonly cause?: unknown;
}

/** How a sender reports on its link. No call runs user code or writes before it returns. */
export interface SenderListener {
  /**
   * The link is gone. Core answers every open attempt, as `unknown` if it had begun, and opens another.
   *
   * Pass `refusal` if the broker closed the link over one message without saying which. If only one was
   * written, that is its answer. Otherwise the bus resends them one at a time.
   */
  lost(error: Error, refusal?: SendFailure): void;

  /** The broker has stopped taking messages. Core writes none until `unblocked`. */
  blocked(reason: string): void;

  /** The broker takes messages again. */
  unblocked(): void;
}
