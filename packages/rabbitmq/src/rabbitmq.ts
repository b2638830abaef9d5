import type { OutgoingMessage, Transport, TransportAdapter } from "@ackord/core/adapter";
import { AMQP_SCHEME } from "./connection/broker-address.js";
import { profile } from "./profile.js";
import { RabbitMqDriver } from "./rabbitmq-driver.js";
import { parseSettings, type RabbitMqOptions } from "./rabbitmq-options.js";
import { REPLY_QUEUES } from "./replies/reply-queue.js";
import { describeEntities } from "./topology/describe-entities.js";
import { Layout } from "./topology/layout.js";

function createTransport(options: RabbitMqOptions): Transport {
  // The settings stay in this closure, so that logging the transport prints no password.
  const settings = parseSettings(options);
  const layout = new Layout(settings);
  const { hostname, port } = settings.url[0]!;
  return {
    name: "rabbitmq",
    title: "RabbitMQ",
    server: { address: hostname, port },
    spanAttributes(message): Record<string, string> {
      const key = "route" in message ? routingKeyOf(layout, message) : message.routingKey;
      return key ? { "messaging.rabbitmq.destination.routing_key": key } : {};
    },
    describe(topology) {
      const lasting = describeEntities(layout.entities(topology), settings.url[0]!.vhost);
      return topology.requests ? { ...lasting, entities: [...lasting.entities, REPLY_QUEUES] } : lasting;
    },
    createDriver: (context) => new RabbitMqDriver(settings, context),
  };
}

/** The key with which a message is routed to its queues. One with a delay has another until it is due. */
function routingKeyOf(layout: Layout, { route, destination, isReply }: OutgoingMessage): string {
  if (isReply) return destination;
  if (route === "publish") return layout.routingKeyOf(destination);
  return route === "send" ? layout.queueOf(destination) : layout.errorQueueOf(destination);
}

/**
 * The RabbitMQ transport. Call it with options, or pass it to `selectTransport`. It opens no connection until a
 * bus uses it.
 */
export const rabbitmq: TransportAdapter<RabbitMqOptions> = Object.assign(createTransport, {
  transport: "rabbitmq",
  stringForm: "amqp(s)://…",
  fromString: (url: string) => (AMQP_SCHEME.test(url) ? createTransport({ url }) : undefined),
  address: { option: "url", standIn: "amqp://broker.invalid", managementOption: "managementUrl" },
  profile,
});
