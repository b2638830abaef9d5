import { createHash } from "node:crypto";
import { ConfigurationError } from "@ackord/core";
import type { EndpointTopology, OutgoingMessage, Topology } from "@ackord/core/adapter";
import type { CreateQueueOptions, CreateSubscriptionOptions, CreateTopicOptions } from "@azure/service-bus";
import { pathOf } from "./entity.js";
import type { Destination, Subscription } from "./entity.js";
import type { Settings } from "./options.js";

interface Rule {
  readonly name: string;
  readonly filter: { readonly subject: string };
}

/** An entity that Ackord creates when it is missing. */
export type Entity = { readonly name: string } & (
  | { readonly kind: "queue"; readonly properties: CreateQueueOptions }
  | { readonly kind: "topic"; readonly properties: CreateTopicOptions }
  | {
      readonly kind: "subscription";
      readonly at: Subscription;
      readonly properties: CreateSubscriptionOptions;
    }
  | { readonly kind: "rule"; readonly at: Subscription; readonly properties: Rule }
);

const MAX_INT32 = 2 ** 31 - 1;
/** Every lost lock is a delivery, and the tracker can only settle a message that still comes back. */
const PLENTY_OF_DELIVERIES = 1000;

/** Which entities stand for which endpoints and types. */
export class Layout {
  readonly #settings: Settings;

  constructor(settings: Settings) {
    this.#settings = settings;
    const owners = new Map<string, string>();
    for (const endpoint of settings.endpoints.keys()) this.#claim(owners, endpoint);
  }

  queue(endpoint: string): string {
    return this.#settings.endpoints.get(endpoint)?.queue ?? endpoint;
  }

  errorQueue(endpoint: string): string {
    return this.#settings.endpoints.get(endpoint)?.errorQueue ?? `${endpoint}.error`;
  }

  /** The existing subscriptions that an endpoint reads. */
  subscriptions(endpoint: string): readonly Subscription[] {
    return this.#settings.endpoints.get(endpoint)?.subscriptions ?? [];
  }

  topic(type: string): string {
    return this.#settings.types.get(type)?.topic ?? `ackord.${type}`;
  }

  destination({ route, destination }: OutgoingMessage): Destination {
    if (route === "publish") return { kind: "topic", name: this.topic(destination) };
    return { kind: "queue", name: route === "send" ? this.queue(destination) : this.errorQueue(destination) };
  }

  /** The entity to create when a message finds its destination missing. An endpoint's queue is its reader's job. */
  onFirstUse({ route, destination }: OutgoingMessage): Entity | undefined {
    if (route === "send") return undefined;
    return route === "publish" ? this.#topic(destination) : this.#errorQueue(destination);
  }

  /** What a topology needs, in stages: each entity refers only to those of earlier stages. */
  stages({ endpoints, publishes }: Topology): readonly (readonly Entity[])[] {
    const owners = new Map<string, string>();
    for (const { name } of endpoints) this.#claim(owners, name);
    const handled = endpoints.flatMap(({ name, types }) =>
      types.filter((type) => !this.#reads(name, type)).map((type) => ({ name, type })),
    );
    const topics = [...handled.map(({ type }) => type), ...publishes].map((type) => this.#topic(type));
    const shared = handled.filter(({ type }) => this.#sharesTopic(type));
    return [
      [...endpoints.map(({ name }) => this.#errorQueue(name)), ...topics],
      endpoints.map((endpoint) => this.#queue(endpoint)),
      handled.map(({ name, type }) => this.#subscription(name, type)),
      shared.map(({ name, type }) => this.#rule(name, type)),
    ].map((stage) => [...new Map(stage.map((entity) => [entity.name.toLowerCase(), entity])).values()]);
  }

  /** With a shared queue, one endpoint would get another's retries, or replay another's parked messages. */
  #claim(owners: Map<string, string>, endpoint: string): void {
    for (const queue of [this.queue(endpoint), this.errorQueue(endpoint)]) {
      const owner = owners.get(queue.toLowerCase());
      if (owner !== undefined) {
        throw new ConfigurationError(
          `The queue "${queue}" is used twice: by "${owner}" and by "${endpoint}"`,
        );
      }
      owners.set(queue.toLowerCase(), endpoint);
    }
  }

  /** A subscription of ours beside an existing one would bring each message twice. */
  #reads(endpoint: string, type: string): boolean {
    const wanted = this.topic(type).toLowerCase();
    return this.subscriptions(endpoint).some(({ topic }) => topic.toLowerCase() === wanted);
  }

  #sharesTopic(type: string): boolean {
    const own = this.topic(type).toLowerCase();
    return [...this.#settings.types].some(
      ([other, { topic }]) => other !== type && topic.toLowerCase() === own,
    );
  }

  /** Only Premium has this setting, and there it is 1 MiB unless raised. */
  #size(): { readonly maxMessageSizeInKilobytes?: number } {
    const kilobytes = Math.ceil(this.#settings.maxMessageSize / 1024);
    return kilobytes > 1024 ? { maxMessageSizeInKilobytes: kilobytes } : {};
  }

  #topic(type: string): Entity {
    return { kind: "topic", name: this.topic(type), properties: this.#size() };
  }

  #queue({ name, maxDeliveries }: EndpointTopology): Entity {
    const properties = {
      lockDuration: `PT${Math.ceil(this.#settings.lockDuration) / 1000}S`,
      maxDeliveryCount: Math.min(Math.max(2 * maxDeliveries, PLENTY_OF_DELIVERIES), MAX_INT32),
      deadLetteringOnMessageExpiration: true,
      forwardDeadLetteredMessagesTo: this.errorQueue(name),
      ...this.#size(),
    };
    return { kind: "queue", name: this.queue(name), properties };
  }

  /** A pass over parked messages holds its locks to the end, so they are as long as Azure allows. */
  #errorQueue(endpoint: string): Entity {
    const properties = {
      lockDuration: "PT5M",
      maxDeliveryCount: MAX_INT32,
      deadLetteringOnMessageExpiration: true,
      ...this.#size(),
    };
    return { kind: "queue", name: this.errorQueue(endpoint), properties };
  }

  #subscription(endpoint: string, type: string): Entity {
    const at = { topic: this.topic(type), subscription: endpoint };
    const properties = {
      forwardTo: this.queue(endpoint),
      maxDeliveryCount: PLENTY_OF_DELIVERIES,
      deadLetteringOnMessageExpiration: true,
      forwardDeadLetteredMessagesTo: this.errorQueue(endpoint),
      // Otherwise the subscription starts with a rule that takes everything.
      ...(this.#sharesTopic(type) && { defaultRuleOptions: ruleFor(type) }),
    };
    return { kind: "subscription", name: pathOf(at), at, properties };
  }

  #rule(endpoint: string, type: string): Entity {
    const at = { topic: this.topic(type), subscription: endpoint };
    const properties = ruleFor(type);
    return { kind: "rule", name: `${pathOf(at)}/Rules/${properties.name}`, at, properties };
  }
}

/** A rule's name has at most 50 characters, which a type may exceed. */
function ruleFor(type: string): Rule {
  const hash = createHash("sha256").update(type).digest("hex").slice(0, 16);
  return { name: `ackord-${hash}`, filter: { subject: type } };
}
