import type { Duration } from "../../base/options.js";
import type { MessageType } from "../../message/message-type.js";
import type { SendOptions } from "../../send/send-options.js";
import type { RawMessage } from "../../seam/messages.js";

/** What a handler knows about one attempt at one message. */
export interface MessageContext {
  /** The producer's label. Distinct messages may share it, so it is no key. */
  readonly id: string;
  /** The same for every attempt, retry and replay of this message at this endpoint. Give it to payment APIs. */
  readonly idempotencyKey: string;
  /** Missing only in `.otherwise`, for a message that has none. */
  readonly type: string | undefined;
  /** Without Ackord's own. Values are strings, unless a foreign producer sent something else. */
  readonly headers: Readonly<Record<string, unknown>>;
  /** As the producer set it, or else the `id` of the flow's first message, which itself has none. `publish` and `send` pass it on, unless they are given another. */
  readonly correlationId: string | undefined;
  /** From 1, counting immediate and delayed retries. */
  readonly attempt: number;
  /** Whether the broker has delivered this message before. */
  readonly redelivered: boolean;
  /** Aborts at the endpoint's `timeout`, and at the shutdown deadline. */
  readonly signal: AbortSignal;
  /** Aborts when the lock or channel is lost. A handler that finishes anyway still counts. */
  readonly leaseLost: AbortSignal;
  /** What the handler gets: decoded, upcast and validated. */
  readonly payload: unknown;
  /** The message as it came, undecoded. Changing it changes no retry or parked copy. */
  readonly message: RawMessage;
  /** What the type's `key` gave, or a foreign producer's session id. */
  readonly key: string | undefined;
  /** The present time, by the bus's clock. On the test bus it is the virtual time. */
  readonly now: () => Date;
  /**
   * Throws, and has the message come again after this long, up to 365 days. The attempt's sends and transaction are
   * undone, and it is not counted. Catching the error does not change that.
   */
  readonly defer: (delay: Duration) => never;

  /**
   * Validates and serializes now, and publishes only if the attempt succeeds, before its message is
   * acknowledged. Throws if the message is invalid, or the attempt has ended.
   */
  readonly publish: <Input>(
    type: MessageType<Input, unknown>,
    payload: NoInfer<Input>,
    options?: SendOptions,
  ) => void;

  /** Like `publish`, to one endpoint. */
  readonly send: <Input>(
    endpoint: string,
    type: MessageType<Input, unknown>,
    payload: NoInfer<Input>,
    options?: SendOptions,
  ) => void;
}

/** Handles one message. What it returns is awaited, and not used. */
export type Handler<Payload, Context = MessageContext> = (payload: Payload, ctx: Context) => unknown;

/** Runs the rest of the chain and the handler. If it rejects, what they sent is dropped. */
export interface Next {
  /** Adds to the context of what follows. Return its result from the middleware, which carries the types. */
  <Additions extends object>(
    additions: Additions & { readonly [Name in keyof MessageContext]?: never },
  ): Promise<Added<Additions>>;
  /** Passes the context on as it is. */
  (): Promise<void>;
}

/** What `next({ … })` resolves with, as far as types go. There is no value. */
export interface Added<Additions> {
  /** Exists only in the type. */
  readonly "~additions": Additions;
}

/** What a middleware with this result adds on every path that calls `next`. */
export type AdditionsOf<Result> = [Exclude<Awaited<Result>, undefined>] extends [never]
  ? unknown
  : [Exclude<Awaited<Result>, undefined>] extends [Added<infer Additions>]
    ? Additions
    : unknown;
