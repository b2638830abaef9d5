import type { BrokerEntity, TopologyDescription } from "@ackord/core/adapter";
import { withoutConsumerTimeout, type Entity } from "./entities.js";

/** Gives entities as plain data, and as a file for `rabbitmqctl import_definitions`. */
export function describeEntities(entities: readonly Entity[], vhost: string): TopologyDescription {
  const lasting = { vhost, durable: true, auto_delete: false };
  return {
    transport: "rabbitmq",
    entities: entities.map(toBrokerEntity),
    definitions: {
      exchanges: entities
        .filter((entity) => entity.kind === "exchange")
        // The broker's own amq.* exchanges cannot be imported.
        .filter(({ name }) => !name.startsWith("amq."))
        .map(({ name, type, autoDelete = false, arguments: table }) => ({
          name,
          type,
          ...lasting,
          auto_delete: autoDelete,
          internal: false,
          arguments: table,
        })),
      queues: entities
        .filter((entity) => entity.kind === "queue")
        .map(({ name, arguments: table }) => ({
          name,
          ...lasting,
          // The file must suit every broker, and RabbitMQ 4.3 refuses a consumer timeout on a classic queue.
          arguments: table["x-queue-type"] === "classic" ? withoutConsumerTimeout(table) : table,
        })),
      bindings: entities
        .filter((entity) => entity.kind === "binding")
        .map((binding) => ({
          vhost,
          source: binding.source,
          destination: binding.destination,
          destination_type: binding.destinationType,
          routing_key: binding.routingKey,
          arguments: binding.arguments,
        })),
    },
  };
}

export function toBrokerEntity(entity: Entity): BrokerEntity {
  if (entity.kind === "binding") {
    const { kind, ...properties } = entity;
    return { kind, name: `${entity.source} -> ${entity.destination}`, properties };
  }
  const { kind, name, ...properties } = entity;
  return { kind, name, properties: { durable: true, ...properties } };
}
