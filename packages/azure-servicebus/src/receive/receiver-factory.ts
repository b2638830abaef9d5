import type { Flow, Receiver, ReceiverListener, TimeLimit } from "@ackord/core/adapter";
import type { ServiceBusReceivedMessage, ServiceBusReceiverOptions } from "@azure/service-bus";
import { createReceiver, pathOf, phraseFor } from "../entity.js";
import type { ReceivingClient, Source } from "../entity.js";
import { toTransportError } from "../faults.js";
import type { ReceiveMode } from "../options.js";
import type { Lease } from "../sdk/connection-pool.js";
import { IncompatibleSdkError } from "../sdk/internals.js";
import { ReceiveLink } from "../sdk/receive-link.js";
import { NoAnswerError } from "../time-limit.js";
import { ServiceBusDelivery } from "./delivery.js";
import type { Consumer } from "./delivery.js";
import { LockKeeper } from "./lock-keeper.js";

/** How to receive, and in what form to hand messages on. */
export interface ReceiverSettings<Message> {
  readonly receiveMode: ReceiveMode;
  readonly maxLockRenewal: number;
  readonly limit: TimeLimit;
  readonly decoding: Pick<ServiceBusReceiverOptions, "skipParsingBodyAsJson" | "skipConvertingDate">;
  readonly convert: (message: ServiceBusReceivedMessage) => Message;
}

/** What to receive from. */
export interface ReceiverTarget {
  readonly client: ReceivingClient;
  readonly sources: readonly Source[];
  /** Missing when the client is the user's own. */
  readonly lease?: Lease;
  /** Called as each link opens. */
  readonly progress?: (() => void) | undefined;
}

/** Opens receivers. */
export class ReceiverFactory<Message> {
  readonly #settings: ReceiverSettings<Message>;
  /** What only a delivery could show. Each further try would look healthy for a moment, and lock more messages. */
  #incompatible: Error | undefined;

  constructor(settings: ReceiverSettings<Message>) {
    this.#settings = settings;
  }

  /** Opens a link to each source. Nothing is delivered unless all of them open. */
  async open(
    { client, sources, lease, progress }: ReceiverTarget,
    flow: Flow,
    listener: ReceiverListener<Message>,
    signal: AbortSignal,
  ): Promise<Receiver> {
    if (this.#incompatible) throw this.#incompatible;
    let report: ((error: Error) => void) | undefined;
    let lostEarly: Error | undefined;
    const failureOf = (cause: unknown, source: Source): Error => {
      if (cause instanceof NoAnswerError) lease?.retire();
      return toTransportError(cause, "receive", phraseFor(source));
    };
    const consumers = sources.map((source) =>
      this.#createConsumer(client, source, flow, listener, (cause) => {
        const error = failureOf(cause, source);
        if (cause instanceof IncompatibleSdkError) this.#incompatible = error;
        lostEarly ??= error;
        report?.(error);
      }),
    );
    const onEnded = (): void => void close();
    const close = async (): Promise<void> => {
      lease?.ended.removeEventListener("abort", onEnded);
      for (const { keeper } of consumers) keeper?.close();
      await Promise.all(consumers.map(({ link }) => link.close(signal.aborted ? signal : lease?.ended)));
    };
    lease?.ended.addEventListener("abort", onEnded);

    try {
      await Promise.all(
        consumers.map(({ link, source }) => {
          const attach = (): Promise<void> => link.open(signal);
          return (lease?.connection.inTurn(attach) ?? attach()).then(progress, (error: unknown) => {
            throw failureOf(error, source);
          });
        }),
      );
      if (lostEarly) throw lostEarly;
    } catch (error) {
      // Closing may have to wait for a broker that is not answering, and the caller need not.
      void close();
      throw error;
    }

    report = (error) => {
      report = undefined;
      listener.lost(error);
    };
    // A message that waits here is locked, so no more are taken than can run. Any one source may be the busy one.
    const credit =
      flow.prefetch === undefined
        ? flow.concurrency
        : Math.max(1, Math.floor(flow.prefetch / consumers.length));
    for (const { link } of consumers) link.grant(credit);
    const stop = async (): Promise<void> => {
      await Promise.all(consumers.map(({ link }) => link.drain()));
    };
    return { stop, close };
  }

  #createConsumer(
    client: ReceivingClient,
    source: Source,
    flow: Flow,
    listener: ReceiverListener<Message>,
    lost: (error: Error) => void,
  ): Consumer<Message> {
    const { receiveMode, maxLockRenewal, limit, decoding, convert } = this.#settings;
    const locks = receiveMode === "receive-only";
    const options: ServiceBusReceiverOptions = {
      ...decoding,
      receiveMode: locks ? "peekLock" : "receiveAndDelete",
      // The SDK's renewal goes by message id, so settling one message would stop it for another with the same id.
      maxAutoLockRenewalDurationInMs: 0,
    };
    const receiver = createReceiver(client, source, options);
    const message = (received: ServiceBusReceivedMessage): void => {
      const delivery = new ServiceBusDelivery(consumer, received, convert(received));
      consumer.keeper?.keep(delivery);
      delivery.claimCredit();
      listener.deliver(delivery);
    };
    const consumer: Consumer<Message> = {
      source,
      path: pathOf(source).toLowerCase(),
      link: new ReceiveLink(receiver, limit, { message, lost }),
      keeper: locks ? new LockKeeper(limit.clock, maxLockRenewal) : undefined,
      credited: locks && flow.prefetch === undefined ? new Set() : undefined,
      listener,
    };
    return consumer;
  }
}
