import { connect, type Message, type Options } from "amqplib";
import { expect, onTestFinished } from "vitest";
import {
  rabbitAddress,
  rabbitUrl,
  rabbitUrlThrough,
  uniqueName,
} from "../../../tools/rabbitmq/test-broker.js";
import { startFaultProxy } from "../../testkit/src/fault-proxy.js";

export { gate } from "../../testkit/src/conformance/gate.js";

export const PATIENTLY = { timeout: 25_000, interval: 20 };

export async function openConnection(url = rabbitUrl) {
  const connection = await connect(url, { noDelay: true });
  connection.on("error", () => {});
  onTestFinished(() => connection.close().catch(() => {}));
  return connection;
}

/** Somebody else's client. What it creates or names is deleted after the test. */
export async function plainClient(url = rabbitUrl) {
  const connection = await openConnection(url);
  const channel = await connection.createConfirmChannel();
  const queues: string[] = [];
  const exchanges: string[] = [];
  onTestFinished(async () => {
    const cleaner = await connection.createChannel();
    for (const queue of queues) await cleaner.deleteQueue(queue);
    for (const exchange of exchanges) await cleaner.deleteExchange(exchange);
  });
  const count = async (queue: string) => (await channel.checkQueue(queue)).messageCount;
  return {
    connection,
    channel,
    count,
    endpointName(label: string) {
      const name = uniqueName(label);
      queues.push(name, `${name}.error`);
      return name;
    },
    async queue(options?: Options.AssertQueue, name = uniqueName("queue")) {
      queues.push(name);
      await channel.assertQueue(name, options);
      return name;
    },
    async exchange(type: string) {
      const name = uniqueName("exchange");
      exchanges.push(name);
      await channel.assertExchange(name, type);
      return name;
    },
    async publish(exchange: string, routingKey: string, body: string | Buffer, options?: Options.Publish) {
      channel.publish(exchange, routingKey, Buffer.from(body), options);
      await channel.waitForConfirms();
    },
    async take(queue: string): Promise<Message> {
      await expect.poll(() => count(queue), PATIENTLY).toBeGreaterThan(0);
      return (await channel.get(queue, { noAck: true })) as Message;
    },
  };
}

export async function openProxy() {
  const proxy = await startFaultProxy(rabbitAddress);
  onTestFinished(() => proxy.close());
  return Object.assign(proxy, { url: rabbitUrlThrough(proxy) });
}

/** Gives the error of a promise that must reject. */
export function failureOf(promise: Promise<unknown>) {
  return promise.then(
    () => expect.unreachable("it should have failed"),
    (error) => error,
  );
}

export function times<Item>(count: number, make: (index: number) => Item) {
  return Array.from({ length: count }, (_, index) => make(index));
}
