import { rabbitmq } from "@ackord/rabbitmq";
import { startFaultProxy } from "@ackord/testkit";
import { type ConformanceBroker, describeConformance } from "@ackord/testkit/conformance";
import { connect } from "amqplib";
import {
  describeOnRabbit,
  rabbitAddress,
  rabbitUrl,
  rabbitUrlThrough,
} from "../../../tools/rabbitmq/test-broker.js";

/** Far below the broker's own limit, to keep the run quick. */
const MAX_MESSAGE_SIZE = 2 ** 20;
const NO_LOCKS = "RabbitMQ holds a delivery for as long as its channel lasts";

async function open(queueType: "quorum" | "classic"): Promise<ConformanceBroker> {
  const network = await startFaultProxy(rabbitAddress);
  const options = { url: rabbitUrlThrough(network), queueType, maxMessageSize: MAX_MESSAGE_SIZE };
  const connection = await connect(rabbitUrl, { noDelay: true });
  const channel = await connection.createConfirmChannel();
  return {
    transport: rabbitmq(options),
    shortTimeouts: rabbitmq({ ...options, heartbeat: "1s" }),
    maxBodyBytes: MAX_MESSAGE_SIZE,
    network,
    count: async (endpoint) => (await channel.checkQueue(endpoint)).messageCount,
    breakReceiver: (endpoint) => channel.deleteQueue(endpoint),
    createFullQueue: (endpoint) =>
      channel.assertQueue(endpoint, {
        arguments: { "x-queue-type": "classic", "x-max-length": 0, "x-overflow": "reject-publish" },
      }),
    async put(endpoint, { body, id, ...properties }) {
      channel.sendToQueue(endpoint, body, { ...properties, messageId: id });
      await channel.waitForConfirms();
    },
    async take(endpoint) {
      const message = await channel.get(endpoint, { noAck: true });
      if (!message) return undefined;
      const { messageId: id, type, contentType, headers } = message.properties;
      return { body: message.content, id, type, contentType, headers };
    },
    async moveBack(endpoint) {
      const message = await channel.get(`${endpoint}.error`);
      if (!message) throw new Error("Nothing is parked");
      channel.sendToQueue(endpoint, message.content, message.properties);
      await channel.waitForConfirms();
      channel.ack(message);
    },
    async close(endpoints) {
      await network.close();
      for (const queue of endpoints.flatMap((name) => [name, `${name}.error`]))
        await channel.deleteQueue(queue);
      await connection.close();
    },
  };
}

describeOnRabbit("conformance", () => {
  const unsupported = { shortLocks: NO_LOCKS, expireLocks: NO_LOCKS };
  describeConformance("quorum queues", { open: () => open("quorum"), unsupported });
  describeConformance("classic queues", {
    open: () => open("classic"),
    unsupported: {
      ...unsupported,
      "message-never-gets-settled": "a classic queue does not count deliveries",
    },
  });
});
