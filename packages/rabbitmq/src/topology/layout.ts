import type { EndpointTopology, Topology } from "@ackord/core/adapter";
import { ORDERED } from "../ordering/ordered-queue.js";
import { prefetchRecords } from "../ordering/prefetch-records.js";
import { partitionEntities } from "../partitions/partition-queues.js";
import type { Settings } from "../rabbitmq-options.js";
import { KEEP_UNDELIVERABLE, delayCascade, delayRouters, exchangeExit, queueExit } from "./delay-cascade.js";
import {
  AT_LEAST_ONCE,
  NO_CONSUMER_TIMEOUT,
  NO_DELIVERY_LIMIT,
  binding,
  distinct,
  keepingQueue,
  type Binding,
  type Entity,
  type Exchange,
  type Queue,
} from "./entities.js";
import { recordEntities } from "./subscription-records.js";

/** Stays the same for every usual `maxDeliveries`, since a queue's arguments cannot change. */
const LEAST_DELIVERY_LIMIT = 50;

/** A binding that feeds an endpoint's queue. */
export interface Subscription {
  readonly binding: Binding;
  /** What it subscribes to, for a message to the user. */
  readonly label: string;
}

/** Maps endpoints and types to entities on the broker. */
export class Layout {
  readonly #settings: Settings;

  constructor(settings: Settings) {
    this.#settings = settings;
  }

  queueOf(endpoint: string): string {
    return this.#settings.endpoints.get(endpoint)?.queue ?? endpoint;
  }

  errorQueueOf(endpoint: string): string {
    return this.#settings.endpoints.get(endpoint)?.errorQueue ?? `${endpoint}.error`;
  }

  exchangeOf(type: string): string {
    return this.#settings.types.get(type)?.exchange ?? this.#settings.exchange;
  }

  routingKeyOf(type: string): string {
    return this.#settings.types.get(type)?.routingKey ?? type;
  }

  /** Whether every type is published to `ownExchange`. */
  get hasOneExchange(): boolean {
    return [...this.#settings.types.values()].every(({ exchange }) => exchange === this.#settings.exchange);
  }

  /** The one exchange for types that we create. Any other belongs to someone else, who chose its type. */
  get ownExchange(): Exchange {
    return { kind: "exchange", name: this.#settings.exchange, type: "topic", arguments: {} };
  }

  /** The exchanges that a topology publishes to or is bound to by type, each once. */
  exchangesOf({ endpoints, publishes }: Topology): string[] {
    const types = [...publishes, ...endpoints.flatMap((endpoint) => endpoint.types)];
    return [...new Set([this.#settings.exchange, ...types.map((type) => this.exchangeOf(type))])];
  }

  /** Everything that a topology needs, each once. */
  entities(topology: Topology): Entity[] {
    return distinct([
      this.ownExchange,
      ...topology.endpoints.flatMap((endpoint) => this.endpointEntities(endpoint)),
      ...topology.endpoints.flatMap((endpoint) => this.partitionsOf(endpoint)),
      ...delayCascade(),
      ...delayRouters(),
      KEEP_UNDELIVERABLE,
      ...this.exchangesOf(topology).flatMap((name) => exchangeExit(name)),
      ...topology.endpoints.flatMap((endpoint) => this.recordsOf(endpoint)),
    ]);
  }

  /** An endpoint's queues, and the bindings that feed it. */
  endpointEntities(endpoint: EndpointTopology): Entity[] {
    const queue = this.#queue(endpoint);
    return [
      queue,
      keepingQueue(this.errorQueueOf(endpoint.name)),
      ...this.subscriptionsOf(endpoint).map((subscription) => subscription.binding),
      ...queueExit(queue.name),
    ];
  }

  /** The queues that the endpoint's `partitions` add, if it has any. */
  partitionsOf(endpoint: EndpointTopology): Queue[] {
    return endpoint.partitions ? partitionEntities(this.#queue(endpoint), endpoint.partitions) : [];
  }

  /** One for each type that the endpoint handles, and for each of its `bindings` in the options. */
  subscriptionsOf({ name, types }: EndpointTopology): Subscription[] {
    const queue = this.queueOf(name);
    return [
      ...types.map((type) => ({
        binding: binding(this.exchangeOf(type), "queue", queue, { routingKey: this.routingKeyOf(type) }),
        label: `"${type}"`,
      })),
      ...(this.#settings.endpoints.get(name)?.bindings ?? []).map((feed) => ({
        binding: binding(feed.exchange, "queue", queue, feed),
        label: `"${feed.routingKey}" on the exchange "${feed.exchange}"`,
      })),
    ];
  }

  /** What lets a bus that may create nothing check the endpoint's subscriptions, and find its prefetch. */
  recordsOf(endpoint: EndpointTopology): Entity[] {
    const bindings = this.subscriptionsOf(endpoint).map((subscription) => subscription.binding);
    const queue = this.queueOf(endpoint.name);
    return [
      ...recordEntities(queue, bindings),
      ...(endpoint.ordered ? prefetchRecords(queue, endpoint) : []),
    ];
  }

  #queue({ name, maxDeliveries, ordered }: EndpointTopology): Queue {
    const limit = Math.min(Math.max(LEAST_DELIVERY_LIMIT, 2 * maxDeliveries), NO_DELIVERY_LIMIT);
    const ofType =
      this.#settings.queueType === "quorum"
        ? { ...AT_LEAST_ONCE, "x-delivery-limit": limit }
        : { "x-queue-type": "classic" };
    const deadLetters = {
      "x-dead-letter-exchange": "",
      "x-dead-letter-routing-key": this.errorQueueOf(name),
    };
    return {
      kind: "queue",
      name: this.queueOf(name),
      arguments: { ...(ordered ? ORDERED : ofType), ...deadLetters, ...NO_CONSUMER_TIMEOUT },
    };
  }
}
