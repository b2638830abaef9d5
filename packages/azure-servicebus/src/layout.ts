import { createHash } from "node:crypto";
import { ConfigurationError } from "@ackord/core";
import type { EndpointTopology, OutgoingMessage, Topology } from "@ackord/core/adapter";
import type { CreateQueueOptions, CreateSubscriptionOptions, CreateTopicOptions } from "@azure/service-bus";
import { pathOf } from "./entity.js";
import type { Destination, Source, Subscription } from "./entity.js";
import type { Settings } from "./options.js";
import { parseReplyAddress } from "./replies/reply-address.js";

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

/** One way by which a type reaches an endpoint. */
export interface Route {
  readonly type: string;
  readonly at: Subscription;
  /** Other types use the topic too, so the subscription takes this one by a rule. */
  readonly isShared: boolean;
}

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

  /** Whether the endpoint reads a queue or a subscription that the user named. */
  isMapped(endpoint: string): boolean {
    return this.queue(endpoint) !== endpoint || this.subscriptions(endpoint).length > 0;
  }

  subscriptionName(endpoint: string): string {
    return this.#settings.endpoints.get(endpoint)?.subscriptionName ?? endpoint;
  }

  /** All that an endpoint receives from. Forwarding does not keep order, so an ordered one reads its subscriptions. */
  sources(endpoint: EndpointTopology): Source[] {
    const own = endpoint.ordered ? this.routes(endpoint).map(({ at }) => at) : [];
    return [this.queue(endpoint.name), ...this.subscriptions(endpoint.name), ...distinct(own, pathOf)];
  }

  destination(message: OutgoingMessage): Destination {
    const { route, destination, topic, address, isReply } = message;
    const resolved = address?.["entity"];
    if (resolved !== undefined) return { kind: route === "publish" ? "topic" : "queue", name: resolved };
    if (route === "publish") return { kind: "topic", name: this.#topicName(destination, topic) };
    if (isReply) return { kind: "queue", name: parseReplyAddress(destination).queue };
    return { kind: "queue", name: route === "send" ? this.queue(destination) : this.errorQueue(destination) };
  }

  /** The entity to create when a message finds its destination missing. An endpoint's queue is created only by its own bus. */
  onFirstUse(message: OutgoingMessage): Entity | undefined {
    const { route, destination } = message;
    if (route === "send") return undefined;
    return route === "publish" ? this.#topic(this.destination(message).name) : this.#errorQueue(destination);
  }

  /**
   * A short lock lets a caller take its session back soon after a lost connection. The replies to one that has gone
   * expire, once `clearExpiredReplies` listens to its session.
   */
  replyQueue(): Entity {
    const properties = {
      requiresSession: true,
      lockDuration: "PT10S",
      maxDeliveryCount: PLENTY_OF_DELIVERIES,
      defaultMessageTimeToLive: "PT10M",
      ...this.#size(),
    };
    return { kind: "queue", name: this.#settings.replyQueue, properties };
  }

  /** What a topology needs, in stages: each entity refers only to those of earlier stages. */
  stages({ endpoints, publishes, topics, requests, inFull }: Topology): readonly (readonly Entity[])[] {
    const owners = new Map<string, string>();
    for (const { name } of endpoints) this.#claim(owners, name);
    const routes = endpoints.flatMap((endpoint) =>
      this.routes(endpoint).map((route) => ({ endpoint, route })),
    );
    const topicNames = [
      ...routes.map(({ route }) => route.at.topic),
      ...publishes.map((type) => this.#topicName(type, topics?.get(type))),
    ];
    const shared = routes.filter(({ route }) => route.isShared);
    return [
      [
        ...endpoints.map(({ name }) => this.#errorQueue(name)),
        ...topicNames.map((name) => this.#topic(name)),
        ...(requests && inFull ? [this.replyQueue()] : []),
      ],
      endpoints.map((endpoint) => this.#queue(endpoint)),
      // `distinct` keeps the last of a name. So on a topic that is also one type's own, the subscription takes everything.
      [...shared, ...routes.filter(({ route }) => !route.isShared)].map(({ endpoint, route }) =>
        this.#subscription(endpoint, route),
      ),
      shared.map(({ route }) => ruleEntity(route)),
    ].map((stage) => distinct(stage, ({ name }) => name));
  }

  #topicName(type: string, topic: string = type): string {
    const { types } = this.#settings;
    return (types.get(type) ?? types.get(topic))?.topic ?? `ackord.${topic}`;
  }

  /** A type that names a shared topic keeps its own topic too, for publishers that do not use the shared one yet. */
  routes({ name, types, topics }: EndpointTopology): Route[] {
    const subscription = this.subscriptionName(name);
    return types.flatMap((type) => {
      const own = this.#topicName(type);
      return [...new Set([this.#topicName(type, topics?.get(type)), own])]
        .filter((topic) => !this.#reads(name, topic))
        .map((topic) => ({
          type,
          at: { topic, subscription },
          isShared: topic !== own || this.#sharesTopic(type),
        }));
    });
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
  #reads(endpoint: string, wanted: string): boolean {
    return this.subscriptions(endpoint).some(({ topic }) => topic.toLowerCase() === wanted.toLowerCase());
  }

  #sharesTopic(type: string): boolean {
    const own = this.#topicName(type).toLowerCase();
    return [...this.#settings.types].some(
      ([other, { topic }]) => other !== type && topic.toLowerCase() === own,
    );
  }

  /** Only Premium has this setting, and there it is 1 MiB unless raised. */
  #size(): { readonly maxMessageSizeInKilobytes?: number } {
    const kilobytes = Math.ceil(this.#settings.maxMessageSize / 1024);
    return kilobytes > 1024 ? { maxMessageSizeInKilobytes: kilobytes } : {};
  }

  #topic(name: string): Entity {
    return { kind: "topic", name, properties: this.#size() };
  }

  /** An ordered endpoint cannot send a message round again to reset its count, so the broker must never give up. */
  #reading({ maxDeliveries, ordered }: EndpointTopology): CreateSubscriptionOptions {
    const lockDuration = `PT${Math.ceil(this.#settings.lockDuration) / 1000}S`;
    if (ordered) return { lockDuration, maxDeliveryCount: MAX_INT32, requiresSession: true };
    return {
      lockDuration,
      maxDeliveryCount: Math.min(Math.max(2 * maxDeliveries, PLENTY_OF_DELIVERIES), MAX_INT32),
    };
  }

  #queue(endpoint: EndpointTopology): Entity {
    const { name } = endpoint;
    const properties = {
      ...this.#reading(endpoint),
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

  #subscription(endpoint: EndpointTopology, { type, at, isShared }: Route): Entity {
    const properties = {
      ...(endpoint.ordered
        ? this.#reading(endpoint)
        : { forwardTo: this.queue(endpoint.name), maxDeliveryCount: PLENTY_OF_DELIVERIES }),
      deadLetteringOnMessageExpiration: true,
      forwardDeadLetteredMessagesTo: this.errorQueue(endpoint.name),
      // Otherwise the subscription starts with a rule that takes everything.
      ...(isShared && { defaultRuleOptions: ruleFor(type) }),
    };
    return { kind: "subscription", name: pathOf(at), at, properties };
  }
}

/** The last item of each name. Service Bus ignores case. */
function distinct<Item>(items: readonly Item[], nameOf: (item: Item) => string): Item[] {
  return [...new Map(items.map((item) => [nameOf(item).toLowerCase(), item])).values()];
}

/** Whether a rule's name is one that {@link ruleFor} gives. */
export function isOwnRule(name: string): boolean {
  return /^ackord-[\da-f]{16}$/.test(name);
}

export function ruleEntity({ type, at }: Route): Entity {
  const properties = ruleFor(type);
  return { kind: "rule", name: `${pathOf(at)}/Rules/${properties.name}`, at, properties };
}

/** A rule's name has at most 50 characters, which a type may exceed. */
function ruleFor(type: string): Rule {
  const hash = createHash("sha256").update(type).digest("hex").slice(0, 16);
  return { name: `ackord-${hash}`, filter: { subject: type } };
}
