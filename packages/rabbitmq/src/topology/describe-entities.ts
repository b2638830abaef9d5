import type { BrokerEntity, TopologyDescription } from "@ackord/core/adapter";
import type { Entity } from "./entities.js";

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
        .map(({ name, type, arguments: table }) => ({
          name,
          type,
          ...lasting,
          internal: false,
          arguments: table,
        })),
      queues: entities
        .filter((entity) => entity.kind === "queue")
        .map(({ name, arguments: table }) => ({ name, ...lasting, arguments: table })),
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

function toBrokerEntity(entity: Entity): BrokerEntity {
  if (entity.kind === "binding") {
    const { kind, ...properties } = entity;
    return { kind, name: `${entity.source} -> ${entity.destination}`, properties };
  }
  const { kind, name, ...properties } = entity;
  return { kind, name, properties: { durable: true, ...properties } };
}
