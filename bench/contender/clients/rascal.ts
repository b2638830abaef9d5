import rascal, { type BrokerAsPromised, type BrokerConfig } from "rascal";
import type { Client } from "../client.js";
import type { Order } from "../order.js";
import type { Target } from "../protocol.js";

function open({ url, queue }: Target, prefetch?: number): Promise<BrokerAsPromised> {
  const connection = { url, socketOptions: { noDelay: true } };
  const config = {
    vhosts: { "/": { connection, queues: { [queue]: { assert: false, check: true } } } },
    publications: { orders: { queue } },
    subscriptions: { orders: { queue, prefetch } },
  };
  return rascal.BrokerAsPromised.create(rascal.withDefaultConfig(config as BrokerConfig));
}

/** Its publishes are persistent and mandatory by default. */
export const client: Client = {
  async publisher(target) {
    const broker = await open(target);
    return {
      async publish(order) {
        const publication = await broker.publish("orders", order);
        await new Promise((resolve, reject) => publication.on("success", resolve).on("error", reject));
      },
      close: () => broker.shutdown(),
    };
  },

  async consumer(target, window, handle) {
    const broker = await open(target, window);
    const subscription = await broker.subscribe("orders");
    subscription.on("message", (_message, order, acknowledge) => {
      handle(order as Order);
      acknowledge();
    });
    return { close: () => broker.shutdown() };
  },
};
