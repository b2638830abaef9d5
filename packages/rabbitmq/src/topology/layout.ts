import type { EndpointTopology, Topology } from "@ackord/core/adapter";
import { ORDERED } from "../ordering/ordered-queue.js";
import type { Settings } from "../rabbitmq-options.js";
import { delayCascade, delayRouters, exchangeExit, queueExit } from "./delay-cascade.js";
import {
  AT_LEAST_ONCE,
  NO_DELIVERY_LIMIT,
  binding,
  distinct,
  keepingQueue,
  type Entity,
  type Exchange,
  type Queue,
} from "./entities.js";

/** Stays the same for every usual `maxDeliveries`, since a queue's arguments cannot change. */
const LEAST_DELIVERY_LIMIT = 50;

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
      ...topology.endpoints.flatMap((endpoint) => [
        ...this.endpointEntities(endpoint),
        ...queueExit(this.queueOf(endpoint.name)),
      ]),
      ...delayCascade(),
      ...delayRouters(),
      ...this.exchangesOf(topology).flatMap((name) => exchangeExit(name)),
    ]);
  }

  /** An endpoint's queues, and the bindings that feed it at once. */
  endpointEntities(endpoint: EndpointTopology): Entity[] {
    const queue = this.#queue(endpoint);
    const feeds = [
      ...endpoint.types.map((type) => ({
        exchange: this.exchangeOf(type),
        routingKey: this.routingKeyOf(type),
      })),
      ...(this.#settings.endpoints.get(endpoint.name)?.bindings ?? []),
    ];
    return [
      queue,
      keepingQueue(this.errorQueueOf(endpoint.name)),
      ...feeds.map((feed) => binding(feed.exchange, "queue", queue.name, feed)),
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
      arguments: { ...(ordered ? ORDERED : ofType), ...deadLetters },
    };
  }
}
