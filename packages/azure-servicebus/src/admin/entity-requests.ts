import type { Entity } from "../layout.js";
import type { AdminRequest } from "./admin-client.js";

/** The SDK's `queueExists` and its like say no after any error, so they are of no use here. */
export function get(entity: Entity): AdminRequest<unknown> {
  return (client, options) => {
    switch (entity.kind) {
      case "queue":
        return client.getQueue(entity.name, options);
      case "topic":
        return client.getTopic(entity.name, options);
      case "subscription":
        return client.getSubscription(entity.at.topic, entity.at.subscription, options);
      case "rule":
        return client.getRule(entity.at.topic, entity.at.subscription, entity.properties.name, options);
    }
  };
}

/** `changes` applies to a queue or a subscription. */
export function put(entity: Entity, changes?: { readonly maxDeliveryCount: number }): AdminRequest<unknown> {
  return (client, options) => {
    switch (entity.kind) {
      case "queue":
        return client.createQueue(entity.name, { ...entity.properties, ...changes, ...options });
      case "topic":
        return client.createTopic(entity.name, { ...entity.properties, ...options });
      case "subscription": {
        const { at, properties } = entity;
        return client.createSubscription(at.topic, at.subscription, {
          ...properties,
          ...changes,
          ...options,
        });
      }
      case "rule": {
        const { at, properties } = entity;
        return client.createRule(at.topic, at.subscription, properties.name, properties.filter, options);
      }
    }
  };
}
