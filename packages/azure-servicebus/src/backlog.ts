import type { Clock } from "@ackord/core";
import type { Backlog, DelayedMessage, EndpointTopology } from "@ackord/core/adapter";
import type { ServiceBusReceivedMessage } from "@azure/service-bus";
import Long from "long";
import type { AdminClient, AdminRequest } from "./admin/admin-client.js";
import { namesIn } from "./admin/entity-counts.js";
import type { BrokerClock } from "./broker-clock.js";
import { type Destination, phraseFor } from "./entity.js";
import { faultOf, toTransportError } from "./faults.js";
import type { Layout } from "./layout.js";
import { partitionOf, type Peek, scanPartitions } from "./parked/partition-scan.js";
import { sequenceOf } from "./parked/sequence-set.js";
import type { Lease } from "./sdk/connection-pool.js";
import { retryThrottled } from "./throttling.js";
import { AS_SENT, toRawMessage } from "./wire-format.js";

const PAGE = 250;

/** What a {@link ScheduledMessages} uses of its driver. */
export interface BacklogParts {
  readonly admin: AdminClient;
  readonly layout: Layout;
  readonly brokerClock: BrokerClock;
  readonly askTheTime: () => Promise<unknown>;
  readonly clock: Clock;
  readonly acquire: () => Lease;
}

/** A scheduled send waits in its queue, and a scheduled publish in its topic. Both can be peeked at and cancelled. */
export class ScheduledMessages implements Backlog {
  readonly #parts: BacklogParts;

  constructor(parts: BacklogParts) {
    this.#parts = parts;
  }

  async count(endpoints: readonly EndpointTopology[], signal: AbortSignal): ReturnType<Backlog["count"]> {
    const counts = [];
    // Locked messages count as active, and so as waiting.
    for (const { name } of endpoints)
      counts.push({ delayed: await this.#countIn(this.#queueOf(name), signal), held: 0 });
    let shared = 0;
    // Those that no endpoint here subscribes to would be lost with the namespace too.
    for (const topic of await this.#allTopics(signal)) shared += await this.#countIn(topic, signal);
    return { endpoints: counts, shared };
  }

  async takeDelayed(
    endpoints: readonly EndpointTopology[],
    take: (delayed: DelayedMessage) => Promise<boolean>,
    signal: AbortSignal,
  ): Promise<void> {
    const { acquire, brokerClock, askTheTime } = this.#parts;
    await brokerClock.refresh(askTheTime);
    const places = [
      ...endpoints.map(({ name }) => ({ entity: this.#queueOf(name), endpoint: name })),
      ...this.#topicsOf(endpoints).map((entity) => ({ entity, endpoint: undefined })),
    ];
    const lease = acquire();
    try {
      for (const { entity, endpoint } of places) {
        // Without the Manage right there is no count, and the entity is read all the same.
        if ((await this.#countIn(entity, signal).catch(() => undefined)) === 0) continue;
        await this.#takeFrom(lease, entity, signal, (native) =>
          take({
            message: toRawMessage(native),
            identity: `${entity.name.toLowerCase()}:${sequenceOf(native).toString()}:${dueOf(native)}`,
            endpoint,
            delay: Math.max(0, Math.ceil(dueOf(native) - brokerClock.now())),
          }),
        );
      }
    } finally {
      await lease.release("close");
    }
  }

  async #takeFrom(
    { connection }: Lease,
    entity: Destination,
    signal: AbortSignal,
    take: (native: ServiceBusReceivedMessage) => Promise<boolean>,
  ): Promise<void> {
    const ask = <Result>(request: (abortSignal: AbortSignal) => Promise<Result>): Promise<Result> =>
      retryThrottled({ clock: this.#parts.clock, signal }, () => connection.download(request, signal)).catch(
        (error: unknown) => {
          throw toTransportError(error, "move scheduled messages", phraseFor(entity));
        },
      );
    const peeker = connection.client.createReceiver(entity.name, AS_SENT);
    const sender = connection.client.createSender(entity.name);
    const peek: Peek = (count, fromSequenceNumber) =>
      ask((abortSignal) => peeker.peekMessages(count, { abortSignal, fromSequenceNumber }));
    for await (const page of pagesOf(peek)) {
      const scheduled = page.filter(({ state }) => state === "scheduled");
      const taken = await Promise.all(scheduled.map(take));
      const numbers = scheduled.filter((_, at) => taken[at]).map(sequenceOf);
      if (numbers.length > 0)
        await ask((abortSignal) => sender.cancelScheduledMessages(numbers, { abortSignal }));
    }
  }

  async #countIn(entity: Destination, signal: AbortSignal): Promise<number> {
    const { admin, clock } = this.#parts;
    const read: AdminRequest<{ readonly scheduledMessageCount?: number }> = (client, options) =>
      entity.kind === "queue"
        ? client.getQueueRuntimeProperties(entity.name, options)
        : client.getTopicRuntimeProperties(entity.name, options);
    try {
      return (
        (await retryThrottled({ clock, signal }, () => admin.call(read, signal))).scheduledMessageCount ?? 0
      );
    } catch (error) {
      if (faultOf(error) === "missing") return 0;
      throw toTransportError(error, "count scheduled messages", phraseFor(entity));
    }
  }

  async #allTopics(signal: AbortSignal): Promise<Destination[]> {
    const { admin, clock } = this.#parts;
    const list: AdminRequest<string[]> = (client, options) => namesIn(client.listTopics(options));
    try {
      const names = await retryThrottled({ clock, signal }, () => admin.call(list, signal));
      return names.map((name) => ({ kind: "topic", name }));
    } catch (error) {
      throw toTransportError(error, "list the topics", "the namespace");
    }
  }

  #queueOf(endpoint: string): Destination {
    return { kind: "queue", name: this.#parts.layout.queue(endpoint) };
  }

  #topicsOf(endpoints: readonly EndpointTopology[]): Destination[] {
    const { layout } = this.#parts;
    const names = endpoints.flatMap((endpoint) =>
      [...layout.routes(endpoint).map(({ at }) => at), ...layout.subscriptions(endpoint.name)].map(
        ({ topic }) => topic,
      ),
    );
    return [...new Map(names.map((name) => [name.toLowerCase(), name])).values()].map((name) => ({
      kind: "topic",
      name,
    }));
  }
}

async function* pagesOf(peek: Peek): AsyncGenerator<readonly ServiceBusReceivedMessage[]> {
  for (let from = Long.ZERO as Parameters<Peek>[1]; ;) {
    const page = await peek(PAGE, from);
    const last = page.at(-1);
    if (!last) return;
    if (partitionOf(sequenceOf(last)) !== 0) return yield* scanPartitions(peek, PAGE);
    yield page;
    from = sequenceOf(last).add(1);
  }
}

function dueOf({ scheduledEnqueueTimeUtc }: ServiceBusReceivedMessage): number {
  return Number(scheduledEnqueueTimeUtc ?? 0);
}
