import { connect } from "amqplib";
import { ANSWERING, type Client } from "../client.js";
import { decode, encode, JSON_TYPE } from "../order.js";

const DIRECT_REPLY_TO = "amq.rabbitmq.reply-to";

export const client: Client = {
  async publisher({ url, queue }) {
    const connection = await connect(url, { noDelay: true });
    const channel = await connection.createConfirmChannel();
    const options = { persistent: true, mandatory: true, contentType: JSON_TYPE };
    return {
      publish: (order) =>
        new Promise<void>((resolve, reject) => {
          channel.publish("", queue, encode(order), options, (error) => (error ? reject(error) : resolve()));
        }),
      close: () => connection.close(),
    };
  },

  async requester({ url, queue }) {
    const [asking, answering] = [
      await connect(url, { noDelay: true }),
      await connect(url, { noDelay: true }),
    ];
    const responder = await answering.createChannel();
    await responder.prefetch(ANSWERING);
    await responder.consume(queue, (request) => {
      const { replyTo, correlationId } = request!.properties;
      responder.sendToQueue(replyTo, encode(decode(request!.content)), {
        correlationId,
        contentType: JSON_TYPE,
      });
      responder.ack(request!);
    });
    const channel = await asking.createConfirmChannel();
    const waiting = new Map<string, (reply: unknown) => void>();
    await channel.consume(
      DIRECT_REPLY_TO,
      (reply) => {
        waiting.get(reply!.properties.correlationId)!(decode(reply!.content));
        waiting.delete(reply!.properties.correlationId);
      },
      { noAck: true },
    );
    return {
      publish: (order) =>
        new Promise((resolve, reject) => {
          const correlationId = String(order.index);
          waiting.set(correlationId, resolve);
          const options = {
            persistent: true,
            mandatory: true,
            contentType: JSON_TYPE,
            replyTo: DIRECT_REPLY_TO,
            correlationId,
          };
          channel.publish("", queue, encode(order), options, (error) => error && reject(error));
        }),
      async close() {
        await channel.waitForConfirms();
        await Promise.all([asking.close(), answering.close()]);
      },
    };
  },

  async consumer({ url, queue }, window, handle) {
    const connection = await connect(url, { noDelay: true });
    const channel = await connection.createChannel();
    await channel.prefetch(window);
    await channel.consume(queue, (message) => {
      handle(decode(message!.content));
      channel.ack(message!);
    });
    return { close: () => channel.close().then(() => connection.close()) };
  },
};
