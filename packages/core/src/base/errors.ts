import { inspect, types } from "node:util";

/**
 * Makes `instanceof` hold across copies of core, as when a library of handlers brings its own. Otherwise its
 * `PermanentError` would be retried. A subclass inherits the test, and for that it stays the usual one.
 */
export function shareAcrossCopies(kind: { readonly prototype: Error }, name: string): void {
  const brand = Symbol.for(`ackord.${name}`);
  Object.defineProperty(kind.prototype, brand, { value: true });
  Object.defineProperty(kind, Symbol.hasInstance, {
    value(this: unknown, candidate: unknown): boolean {
      if (this === kind) return brand in Object(candidate);
      return Function.prototype[Symbol.hasInstance].call(this, candidate);
    },
  });
}

/** The base of every error that Ackord raises. */
export class AckordError extends Error {
  static {
    shareAcrossCopies(this, "AckordError");
  }

  /** The class's name. Match on `code` or with `instanceof`. */
  override readonly name: string = "AckordError";
  /** Names the kind of error, and stays the same across releases. */
  readonly code: string;

  constructor(code: string, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

/** An option, name or config value is wrong. The message names it. */
export class ConfigurationError extends AckordError {
  static {
    shareAcrossCopies(this, "ConfigurationError");
  }

  /** `"ConfigurationError"`. Its `code` is `"invalid-configuration"`. */
  override readonly name: string = "ConfigurationError";

  constructor(message: string) {
    super("invalid-configuration", message);
  }
}

/** Throw this from a handler to park the message at once, with no retry. */
export class PermanentError extends AckordError {
  static {
    shareAcrossCopies(this, "PermanentError");
  }

  /** `"PermanentError"`. Its `code` is `"permanent"`. */
  override readonly name: string = "PermanentError";

  constructor(message: string, options?: ErrorOptions) {
    super("permanent", message, options);
  }
}

/** What an adapter knows about a {@link TransportError}. */
export interface TransportErrorOptions extends ErrorOptions {
  /** Waiting cannot help, so `connect` fails at once. Default false. */
  readonly permanent?: boolean;
  /** Milliseconds to wait before reconnecting, in place of the usual back-off. */
  readonly retryAfter?: number;
}

/** The broker could not be reached, or refused something other than a message. */
export class TransportError extends AckordError {
  static {
    shareAcrossCopies(this, "TransportError");
  }

  /** `"TransportError"`. Its `code` is `"transport"`. */
  override readonly name: string = "TransportError";
  /** Whether waiting cannot help, as with bad credentials or a missing entity. */
  readonly permanent: boolean;
  /** Milliseconds to wait before reconnecting, if the adapter knows. */
  readonly retryAfter: number | undefined;

  constructor(message: string, options: TransportErrorOptions = {}) {
    super("transport", message, options);
    this.permanent = options.permanent ?? false;
    this.retryAfter = options.retryAfter;
  }
}

/**
 * Why a store's operation failed.
 *
 * - `unavailable`: the database could not be reached, or the connection was lost. Nothing was committed.
 * - `conflict`: another transaction was in the way of the inbox row or saga instance. Nothing was committed.
 * - `broken`: the application ended the transaction, or swallowed an SQL error in it. Nothing was committed.
 * - `unknown`: the commit got no answer. It may have happened.
 */
export type StoreOutcome = "unavailable" | "conflict" | "broken" | "unknown";

/** A store's operation failed. `outcome` says whether a transaction may have committed. */
export class StoreError extends AckordError {
  static {
    shareAcrossCopies(this, "StoreError");
  }

  /** `"StoreError"`. Its `code` is `"store"`. */
  override readonly name: string = "StoreError";
  /** Only after `unknown` may the transaction have committed. */
  readonly outcome: StoreOutcome;

  constructor(outcome: StoreOutcome, message: string, options?: ErrorOptions) {
    super("store", message, options);
    this.outcome = outcome;
  }
}

/**
 * What became of a publish that was not confirmed.
 *
 * - `not-sent`: it never left.
 * - `unroutable`: the broker had nowhere to put it.
 * - `rejected`: the broker refused it. A fan-out may still have reached some subscribers.
 * - `unknown`: it was written and no answer came. It may be stored.
 */
export type PublishOutcome = "not-sent" | "unroutable" | "rejected" | "unknown";

/** The fields of a {@link PublishError}. */
export interface PublishErrorDetails<Context = unknown> {
  /** Whether the broker may have the message. */
  readonly outcome: PublishOutcome;
  /** A phrase that names the cause. */
  readonly reason: string;
  /** Whether the same message may pass later. */
  readonly retryable: boolean;
  /** Whether the broker refused it for its size. Default false. */
  readonly tooLarge?: boolean | undefined;
  /** `undefined` for a publisher that has no send ids. */
  readonly sendId: string | undefined;
  /** The `context` that the caller passed. */
  readonly context: Context;
  /** The error behind it. Default none. */
  readonly cause?: unknown;
}

/** A publish or send was not confirmed. `outcome` says whether the broker may have it. */
export class PublishError<Context = unknown> extends AckordError {
  static {
    shareAcrossCopies(this, "PublishError");
  }

  /** `"PublishError"`. Its `code` is `"publish-failed"`. */
  override readonly name: string = "PublishError";
  /** Whether the broker may have the message. */
  readonly outcome: PublishOutcome;
  /** The cause, as the phrase that ends `message`. */
  readonly reason: string;
  /** Whether the same message may pass later, as after an outage. */
  readonly retryable: boolean;
  /** Whether the broker refused it for its size, because its limit is lower than the transport was told. */
  readonly tooLarge: boolean;
  /** Pass this as `sendId` to try again safely after `unknown`. The bus always sets it. */
  readonly sendId: string | undefined;
  /** The `context` that the caller passed. */
  declare readonly context: Context;

  constructor({
    outcome,
    reason,
    retryable,
    tooLarge,
    sendId,
    context,
    cause,
  }: PublishErrorDetails<Context>) {
    super("publish-failed", `Publish failed (${outcome}): ${reason}`, cause === undefined ? {} : { cause });
    this.outcome = outcome;
    this.reason = reason;
    this.retryable = retryable;
    this.tooLarge = tooLarge ?? false;
    this.sendId = sendId;
    // The context is often the payload, and loggers print an error's enumerable fields.
    Object.defineProperty(this, "context", { value: context });
  }
}

/** JavaScript can throw any value. This never throws, and the result's name, message and stack can be printed. */
export function toError(thrown: unknown): Error {
  try {
    // An error from another realm, such as a test runner's sandbox, is no instance of our `Error`.
    if (!(thrown instanceof Error || types.isNativeError(thrown))) {
      return new Error(typeof thrown === "string" ? thrown : inspect(thrown), { cause: thrown });
    }
    // Each may be a getter that throws, or a value that cannot become text.
    [thrown.name, thrown.message, thrown.stack].join();
    return thrown;
  } catch {
    return new Error("What was thrown cannot be read", { cause: thrown });
  }
}
