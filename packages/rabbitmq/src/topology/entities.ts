/** Arguments of an entity, as an AMQP table. */
export type Arguments = Readonly<Record<string, unknown>>;

export interface Exchange {
  readonly kind: "exchange";
  readonly name: string;
  readonly type: "topic" | "direct" | "headers" | "fanout";
  /** The broker deletes it with the last binding that leads from it. */
  readonly autoDelete?: boolean;
  readonly arguments: Arguments;
}

export interface Queue {
  readonly kind: "queue";
  readonly name: string;
  readonly arguments: Arguments;
}

export interface Binding {
  readonly kind: "binding";
  readonly source: string;
  readonly destination: string;
  readonly destinationType: "queue" | "exchange";
  readonly routingKey: string;
  readonly arguments: Arguments;
}

/** Something durable on the broker. */
export type Entity = Exchange | Queue | Binding;

/** A queue or an exchange, by name. */
export type Named = Pick<Exchange | Queue, "kind" | "name">;

/** A limit that is never reached. RabbitMQ 4 would default to 20, and RabbitMQ 3 refuses -1. */
export const NO_DELIVERY_LIMIT = 2 ** 31 - 1;

/** The argument of a queue, and from RabbitMQ 4.3 of a consumer, that replaces the broker's `consumer_timeout`. */
export const CONSUMER_TIMEOUT = "x-consumer-timeout";

/** Longer than any handler, and than the longest delay, for which an ordered retry waits unacknowledged. */
export const NO_CONSUMER_TIMEOUT: Arguments = { [CONSUMER_TIMEOUT]: 400 * 86_400_000 };

/** The arguments of a quorum queue that never loses a dead letter. Without all three, the broker quietly dead-letters at most once. */
export const AT_LEAST_ONCE: Arguments = {
  "x-queue-type": "quorum",
  "x-dead-letter-strategy": "at-least-once",
  "x-overflow": "reject-publish",
};

/** A queue that keeps every message, however often and however long it is read. */
export function keepingQueue(name: string): Queue {
  return {
    kind: "queue",
    name,
    arguments: { "x-queue-type": "quorum", "x-delivery-limit": NO_DELIVERY_LIMIT, ...NO_CONSUMER_TIMEOUT },
  };
}

/** A queue's arguments, for a broker that refuses a consumer timeout on it. */
export function withoutConsumerTimeout(table: Arguments): Arguments {
  return Object.fromEntries(Object.entries(table).filter(([name]) => name !== CONSUMER_TIMEOUT));
}

export function binding(
  source: string,
  destinationType: Binding["destinationType"],
  destination: string,
  match: { readonly routingKey?: string; readonly arguments?: Arguments },
): Binding {
  const { routingKey = "", arguments: table = {} } = match;
  return { kind: "binding", source, destination, destinationType, routingKey, arguments: table };
}

/** An exchange that the broker deletes with `queue`, since its one binding leads there, under a key that is never sent. */
export function exchangeTiedTo(queue: string, name: string, table: Arguments = {}): Entity[] {
  return [
    { kind: "exchange", name, type: "direct", autoDelete: true, arguments: table },
    binding(name, "queue", queue, { routingKey: "never sent" }),
  ];
}

/** The same for equal entities, and for no others. */
export function identify(entity: Named | Binding): string {
  return entity.kind === "binding" ? JSON.stringify(entity) : `${entity.kind} ${entity.name}`;
}

/** Each entity once. */
export function distinct(entities: readonly Entity[]): Entity[] {
  return [...new Map(entities.map((entity) => [identify(entity), entity])).values()];
}
