import { TransportError } from "@ackord/core";
import { toError } from "@ackord/core/internal";
import type {
  RuleProperties,
  ServiceBusClient,
  ServiceBusReceiver,
  ServiceBusReceiverOptions,
} from "@azure/service-bus";

/** A subscription of a topic. */
export interface Subscription {
  /** The topic's name. */
  readonly topic: string;
  /** The subscription's name within the topic. */
  readonly subscription: string;
}

/** Somewhere to receive from: a queue by its name, or a subscription. */
export type Source = string | Subscription;

/** The class has private members, so its type would refuse a client from `require()` or from another copy of the SDK. */
export type ReceivingClient = Pick<ServiceBusClient, "createReceiver">;

/** Somewhere to send to. */
export interface Destination {
  readonly kind: "queue" | "topic";
  readonly name: string;
}

/** The source's address on the broker. */
export function pathOf(source: Source): string {
  return typeof source === "string" ? source : `${source.topic}/Subscriptions/${source.subscription}`;
}

/** Names an entity in an error, such as `the queue "billing"`. */
export function phraseFor(entity: Source | Destination): string {
  if (typeof entity === "string") return `the queue "${entity}"`;
  if ("kind" in entity) return `the ${entity.kind} "${entity.name}"`;
  return `the subscription "${entity.subscription}" of the topic "${entity.topic}"`;
}

/** False only if the rule asks for another subject. Any other filter may match. */
export function letsThrough({ filter }: RuleProperties, type: string): boolean {
  return !("subject" in filter) || (filter.subject || type) === type;
}

/** Does no I/O, so it fails only for good: the client is closed, or its `EntityPath` is another entity. */
export function createReceiver(
  client: ReceivingClient,
  source: Source,
  options: ServiceBusReceiverOptions,
): ServiceBusReceiver {
  try {
    return typeof source === "string"
      ? client.createReceiver(source, options)
      : client.createReceiver(source.topic, source.subscription, options);
  } catch (error) {
    throw new TransportError(`Cannot receive from ${phraseFor(source)}: ${toError(error).message}`, {
      permanent: true,
    });
  }
}
