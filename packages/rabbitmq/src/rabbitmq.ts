import type { Transport, TransportAdapter } from "@ackord/core/adapter";
import { AMQP_SCHEME } from "./connection/broker-address.js";
import { RabbitMqDriver } from "./rabbitmq-driver.js";
import { parseSettings, type RabbitMqOptions } from "./rabbitmq-options.js";
import { REPLY_QUEUES } from "./replies/reply-queue.js";
import { describeEntities } from "./topology/describe-entities.js";
import { Layout } from "./topology/layout.js";

function createTransport(options: RabbitMqOptions): Transport {
  // The settings stay in this closure, so that logging the transport prints no password.
  const settings = parseSettings(options);
  return {
    name: "rabbitmq",
    describe(topology) {
      const lasting = describeEntities(new Layout(settings).entities(topology), settings.url[0]!.vhost);
      return topology.requests ? { ...lasting, entities: [...lasting.entities, REPLY_QUEUES] } : lasting;
    },
    createDriver: (context) => new RabbitMqDriver(settings, context),
  };
}

/**
 * The RabbitMQ transport. Call it with options, or pass it to `selectTransport`. It opens no connection until a
 * bus uses it.
 */
export const rabbitmq: TransportAdapter<RabbitMqOptions> = Object.assign(createTransport, {
  transport: "rabbitmq",
  stringForm: "amqp(s)://…",
  fromString: (url: string) => (AMQP_SCHEME.test(url) ? createTransport({ url }) : undefined),
});
