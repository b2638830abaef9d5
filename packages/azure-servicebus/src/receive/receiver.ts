import type { Delivery, Flow, Receiver, ReceiverListener, Settlement, TimeLimit } from "@ackord/core/adapter";
import type { ServiceBusReceivedMessage, ServiceBusReceiverOptions } from "@azure/service-bus";
import { createReceiver, pathOf, phraseFor } from "../entity.js";
import type { ReceivingClient, Source } from "../entity.js";
import { toTransportError } from "../faults.js";
import type { ReceiveMode } from "../options.js";
import { ReceiveLink } from "../sdk/receive-link.js";
import { LockKeeper } from "./lock-keeper.js";
import type { Lock } from "./lock-keeper.js";

/** What to receive, and in what form to hand it on. */
export interface ReceiverSettings<Message> {
  readonly client: ReceivingClient;
  readonly sources: readonly Source[];
  readonly receiveMode: ReceiveMode;
  readonly maxLockRenewal: number;
  readonly limit: TimeLimit;
  readonly decoding: Pick<ServiceBusReceiverOptions, "skipParsingBodyAsJson" | "skipConvertingDate">;
  readonly convert: (message: ServiceBusReceivedMessage) => Message;
  /** Aborts when the client is being destroyed. */
  readonly ended?: AbortSignal;
}

/** One source's link, with what its deliveries need of it. */
interface Consumer<Message> {
  readonly source: Source;
  /** In lower case, since Service Bus ignores the case of names. */
  readonly path: string;
  readonly link: ReceiveLink;
  /** Missing when receiving deletes. */
  readonly keeper: LockKeeper | undefined;
  /** The numbers of the messages that each use up one credit. Missing when every delivery does. */
  readonly credited: Set<number | string | undefined> | undefined;
  readonly listener: ReceiverListener<Message>;
}

/** Service Bus takes 4,096 characters for each of a dead letter's reason and description. */
const MAX_DEAD_LETTER_TEXT = 4096;

/** Opens a link to each source. Nothing is delivered unless all of them open. */
export async function openReceiver<Message>(
  settings: ReceiverSettings<Message>,
  flow: Flow,
  listener: ReceiverListener<Message>,
  signal: AbortSignal,
): Promise<Receiver> {
  let report: ((error: Error) => void) | undefined;
  let lostEarly: Error | undefined;
  const consumers = settings.sources.map((source) =>
    createConsumer(settings, source, flow, listener, (cause) => {
      const error = toTransportError(cause, "receive", phraseFor(source));
      lostEarly ??= error;
      report?.(error);
    }),
  );
  const close = async (): Promise<void> => {
    for (const { keeper } of consumers) keeper?.close();
    await Promise.all(consumers.map(({ link }) => link.close(signal.aborted ? signal : settings.ended)));
  };
  settings.ended?.addEventListener("abort", () => void close());

  try {
    for (const { link, source } of consumers) {
      await link.open(signal).catch((error: unknown) => {
        throw toTransportError(error, "receive", phraseFor(source));
      });
    }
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

function createConsumer<Message>(
  { client, receiveMode, maxLockRenewal, limit, decoding, convert }: ReceiverSettings<Message>,
  source: Source,
  flow: Flow,
  listener: ReceiverListener<Message>,
  lost: (error: Error) => void,
): Consumer<Message> {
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

class ServiceBusDelivery<Message> implements Delivery<Message>, Lock {
  readonly #consumer: Consumer<Message>;
  readonly locked: ServiceBusReceivedMessage;
  readonly message: Message;
  readonly deliveryCount: number;
  readonly redelivered: boolean;
  readonly custody: Delivery["custody"];
  #hasCredit = true;

  constructor(consumer: Consumer<Message>, received: ServiceBusReceivedMessage, message: Message) {
    this.#consumer = consumer;
    this.locked = received;
    this.message = message;
    // AMQP counts the deliveries before this one.
    this.deliveryCount = (received.deliveryCount ?? 0) + 1;
    this.redelivered = this.deliveryCount > 1;
    this.custody = consumer.keeper ? "dead-letters" : "deleted";
  }

  /** The time tells messages apart when an entity is created again, and its numbers start over. */
  get identity(): string | undefined {
    const number = this.#number;
    const { enqueuedTimeUtc } = this.locked;
    if (number === undefined || enqueuedTimeUtc === undefined) return undefined;
    return `${this.#consumer.path}:${number}:${enqueuedTimeUtc.getTime()}`;
  }

  /** A redelivery only waits for the earlier delivery. If both used up a credit, a handler slot would stand idle. */
  claimCredit(): void {
    const { credited, link } = this.#consumer;
    if (credited === undefined) return;
    const number = this.#number;
    this.#hasCredit = number === undefined || !credited.has(number);
    if (this.#hasCredit) credited.add(number);
    else link.grant(1);
  }

  settle(settlement: Settlement): Promise<void> | undefined {
    const { link, keeper, credited } = this.#consumer;
    if (this.#hasCredit) {
      credited?.delete(this.#number);
      link.grant(1);
    }
    if (keeper === undefined) return undefined;
    keeper.forget(this);
    if (settlement.kind !== "dead-letter") return link.settle(this.locked, settlement);
    return link.settle(this.locked, {
      kind: "dead-letter",
      reason: settlement.reason.slice(0, MAX_DEAD_LETTER_TEXT),
      description: settlement.description.slice(0, MAX_DEAD_LETTER_TEXT),
    });
  }

  renew(): Promise<void> {
    return this.#consumer.link.renew(this.locked);
  }

  lose(reason: Error): void {
    this.#consumer.listener.leaseLost(this, reason);
  }

  get #number(): number | string | undefined {
    const { sequenceNumber } = this.locked;
    return sequenceNumber?.high === 0 ? sequenceNumber.low >>> 0 : sequenceNumber?.toString();
  }
}
