import { ConfirmationPublisher } from "@ackord/rabbitmq";
import { connect } from "amqplib";
import type { Client } from "../client.js";
import { encode, JSON_TYPE } from "../order.js";

export const client: Client = {
  async publisher({ url, queue }) {
    const connection = await connect(url, { noDelay: true });
    const publisher = await ConfirmationPublisher.create(connection);
    const options = { mandatory: true, contentType: JSON_TYPE };
    return {
      publish: (order) => publisher.publish("", queue, encode(order), options),
      close: () => publisher.close().then(() => connection.close()),
    };
  },
};
