/** A subscription of a topic. */
export interface Subscription {
  readonly topic: string;
  readonly subscription: string;
}

/** Somewhere to receive from: a queue by its name, or a subscription. */
export type Source = string | Subscription;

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
