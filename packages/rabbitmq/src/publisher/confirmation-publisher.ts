import { TransportError, type Duration, type WindowOptions } from "@ackord/core";
import { systemClock, type SendFailure, type Sender, type SenderListener } from "@ackord/core/adapter";
import {
  ConfirmationWindow,
  objectWith,
  parseOptions,
  positiveDuration,
  windowOptions,
} from "@ackord/core/internal";
import type { ChannelModel, Options, RecoveringChannelModel } from "amqplib";
import { z } from "zod";
import { limitsOf } from "../connection/amqplib-internals.js";
import { reasonOf } from "../connection/broker-errors.js";
import type { ChannelSource } from "../connection/channels.js";
import { SideChannels, sideChannelsOf } from "../connection/side-channels.js";
import { maxMessageSize } from "../limits.js";
import { AmqpPublish } from "./amqp-publish.js";
import { BorrowedConnection } from "./borrowed-connection.js";
import { ConfirmationError } from "./confirmation-error.js";
import { PublisherSender } from "./publisher-sender.js";

/** Options of {@link ConfirmationPublisher.create}. */
export interface ConfirmationPublisherOptions extends WindowOptions {
  /** The broker's `max_message_size` in bytes, which it does not announce. Default 16 MiB. */
  readonly maxMessageSize?: number;
}

/** amqplib's message properties, and more. Unlike amqplib's, a message is persistent unless it says otherwise. */
export interface ConfirmedPublishOptions<Context = undefined> extends Readonly<Options.Publish> {
  /** Any value. The promise resolves with it, and an error carries it. */
  readonly context?: Context;
  /** The deadline of this publish. Default: the publisher's `timeout`. */
  readonly timeout?: Duration;
  /** Stops the wait. The outcome is `not-sent` if the message had not been written, else `unknown`. */
  readonly signal?: AbortSignal;
}

/** `clusterId` is among the properties of a received message, which callers pass on whole. */
const PUBLISH_OPTIONS: ReadonlySet<string> = new Set(
  `context timeout signal mandatory persistent deliveryMode headers CC BCC contentType contentEncoding priority
  correlationId replyTo expiration messageId timestamp type userId appId clusterId`.split(/\s+/),
);

const NO_OPTIONS = {};

/** Publishes on your own amqplib connection, and gives every message its own answer. It never resends. */
export class ConfirmationPublisher implements AsyncDisposable {
  readonly #window: ConfirmationWindow<AmqpPublish, unknown>;
  readonly #maxMessageSize: number;
  readonly #timeout: number;

  /** Opens a private confirm channel on a plain connection, or on one with amqplib's `recovery`. */
  static async create(
    connection: ChannelModel | RecoveringChannelModel,
    options: ConfirmationPublisherOptions = {},
  ): Promise<ConfirmationPublisher> {
    parseOptions("amqplib connection", objectWith<ChannelSource>("createConfirmChannel"), connection);
    const publisher = new ConfirmationPublisher(connection, options);
    await publisher.#window.connect(publisher.#timeout);
    return publisher;
  }

  private constructor(model: ChannelModel | RecoveringChannelModel, options: ConfirmationPublisherOptions) {
    const subject = "ConfirmationPublisher options";
    const { maxMessageSize: size, ...limits } = parseOptions(
      subject,
      z.looseObject({ maxMessageSize }),
      options,
    );
    const settings = parseOptions(subject, windowOptions, limits);
    const connection = new BorrowedConnection(model);
    // There is no bus here to give a clock.
    const clock = systemClock;

    const open = async (listener: SenderListener, signal: AbortSignal): Promise<Sender<AmqpPublish>> => {
      try {
        const channel = await connection.openChannel(signal);
        const side = new SideChannels(model, clock, sideChannelsOf(limitsOf(channel).channelMax));
        return new PublisherSender(channel, side, listener, clock);
      } catch (cause) {
        if (!connection.hasEnded(cause)) throw cause;
        // After the window has seen the error, so that `create` rejects with it.
        setImmediate(
          () => void this.#window.close(`the connection has closed for good (${reasonOf(cause)})`),
        );
        throw new TransportError(`Could not open a channel: ${reasonOf(cause)}`, { permanent: true, cause });
      }
    };
    this.#window = new ConfirmationWindow({
      settings,
      resend: false,
      open,
      sizeOf: ({ size }) => size,
      withoutBody: (message) => message.dropBody(),
      toError,
    });
    this.#maxMessageSize = size;
    this.#timeout = settings.timeout;
  }

  /** How many messages are on their way to the broker or unconfirmed. Calls that wait for a slot are left out. */
  get outstanding(): number {
    return this.#window.outstanding;
  }

  /**
   * Resolves with `options.context` once the broker confirms, or rejects with a {@link ConfirmationError}. Leave
   * `body` unchanged until then.
   */
  publish<Context = undefined>(
    exchange: string,
    routingKey: string,
    body: Buffer,
    options: ConfirmedPublishOptions<Context> = NO_OPTIONS,
  ): Promise<Context> {
    const { context, signal } = options;
    const message = new AmqpPublish(exchange, routingKey, body, options);
    const timeout =
      options.timeout === undefined ? undefined : (positiveDuration.safeParse(options.timeout).data ?? NaN);
    const reason = optionProblem(options, timeout) ?? message.problem(this.#maxMessageSize);
    if (reason)
      return Promise.reject(toError({ outcome: "not-sent", reason, retry: "never" }, message, context));
    const limits = timeout === undefined && signal === undefined ? undefined : { timeout, signal };
    return this.#window.submit(message, context, limits) as Promise<Context>;
  }

  /** Resolves once every publish made so far has its answer. It does not reject: each has its own promise. */
  flush(): Promise<void> {
    return this.#window.flush();
  }

  /** Refuses further publishes, flushes, and closes the channel. The connection stays open. */
  async close(): Promise<void> {
    await this.#window.drain();
    await this.#window.close();
  }

  /** Calls `close`. */
  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }
}

function optionProblem(
  options: ConfirmedPublishOptions<unknown>,
  timeout: number | undefined,
): string | undefined {
  for (const key in options) if (!PUBLISH_OPTIONS.has(key)) return `"${key}" is not an option of publish`;
  const { signal, headers } = options;
  if (Number.isNaN(timeout)) return 'timeout must be a duration above zero, such as "10s"';
  if (signal !== undefined && !(signal instanceof AbortSignal)) return "signal must be an AbortSignal";
  if (headers && Object.prototype.toString.call(headers) !== "[object Object]")
    return "headers must be a plain object";
  return undefined;
}

function toError(
  { outcome, reason, retry, cause }: SendFailure,
  message: AmqpPublish,
  context: unknown,
): Error {
  // The error's stack leads to the message, and a caller may keep the error.
  message.dropBody();
  const details = { outcome, reason, retryable: retry !== "never", sendId: undefined, context, cause };
  return new ConfirmationError(details, message.sequenceNumber, message.returned);
}
