import { defineEndpoint, inspectOutbox, memoryStore } from "@ackord/core";
import { rabbitmq } from "@ackord/rabbitmq";
import { startFaultProxy } from "@ackord/testkit";
import { expect, onTestFinished, test } from "vitest";
import { numbered, openBus } from "../open-bus.js";
import { PATIENTLY, times } from "../plain-amqp.js";
import type { Operator } from "./operator.js";

const NEVER = new Promise<void>(() => {});
const LEAST = { configure: "^$", write: "^(amq\\.default|ackord)$", read: "^$" };

export function sharedOutboxSuite(operator: Operator) {
  /** Connects, and gives the number of brokers that the store then knows. */
  async function brokersAfter(outbox, url, topology = "create") {
    await (await openBus({ outbox, topology }, { url })).close();
    return (await outbox.createDriver({}).outbox.brokers()).length;
  }

  async function otherUrl(url) {
    const proxy = await startFaultProxy(operator.node);
    onTestFinished(() => proxy.close());
    return Object.assign(new URL(url), { host: `${proxy.host}:${proxy.port}` }).href;
  }

  async function rename(name) {
    const before = await operator.call("GET", "cluster-name");
    await operator.call("PUT", "cluster-name", { name });
    onTestFinished(() => operator.call("PUT", "cluster-name", before));
  }

  test("another service relays rows to the exchange, key and queue that their writer chose", async () => {
    const [{ url, vhost }, outbox, type, got] = [await operator.vhost(), memoryStore(), numbered(), []];
    await operator.call("PUT", `exchanges/${vhost}/finance`, { type: "topic", durable: true });
    const mapping = {
      url,
      types: { [type.type]: { exchange: "finance", routingKey: "charged" } },
      endpoints: { ledger: { queue: "books" } },
    };
    await openBus({ endpoints: [defineEndpoint("ledger").on(type, ({ n }) => got.push(n))] }, mapping);
    const billing = await openBus({ outbox, startAfter: NEVER }, mapping);
    await billing.transaction(async (_, messages) => {
      await messages.publish(type, { n: 0 });
      await messages.publish(type, { n: 1 }, { delay: 500 });
      await messages.send("ledger", type, { n: 2 });
    });
    await openBus({ outbox }, { url: await otherUrl(url) });
    await expect.poll(() => got.toSorted((a, b) => a - b), PATIENTLY).toEqual([0, 1, 2]);
  });

  test("a bus on another vhost leaves the rows and reports them, until it adopts them", async () => {
    const [old, next, outbox] = [await operator.vhost(), await operator.vhost(), memoryStore()];
    const [type, got] = [numbered(), []];
    const writer = await openBus({ outbox, startAfter: NEVER }, { url: old.url });
    await writer.transaction((_, messages) => Promise.all(times(50, (n) => messages.publish(type, { n }))));
    await writer.close();
    const endpoints = [defineEndpoint("ledger").on(type, ({ n }) => got.push(n))];
    const bus = await openBus({ outbox, endpoints }, { url: next.url });
    await expect.poll(() => bus.health().outbox.reason, PATIENTLY).toMatch(`vhost=${old.vhost}`);
    expect(got).toEqual([]);
    expect(await inspectOutbox(outbox).adopt(rabbitmq({ url: next.url }))).toBe(50);
    await expect.poll(() => [got.length, bus.health().ok], PATIENTLY).toEqual([50, true]);
  });

  test("a broker is the same under a new name and URL, and a fresh one with the old name and URL is not", async () => {
    const [{ url, vhost }, outbox] = [await operator.vhost(), memoryStore()];
    const together = await Promise.all(times(3, () => openBus({ outbox, startAfter: NEVER }, { url })));
    await Promise.all(together.map((bus) => bus.transaction((_, out) => out.publish(numbered(), { n: 0 }))));
    expect(await inspectOutbox(outbox).stranded()).toMatchObject([{ rows: 3 }]);

    const store = memoryStore();
    expect(await brokersAfter(store, url)).toBe(1);
    await rename("rabbit@another-container");
    const limited = await operator.user(vhost, "relay", LEAST);
    expect(await brokersAfter(store, await otherUrl(url))).toBe(1);
    expect(await brokersAfter(store, await otherUrl(limited), "existing")).toBe(1);

    const fresh = memoryStore();
    expect(await brokersAfter(fresh, url)).toBe(1);
    await operator.call("DELETE", `vhosts/${vhost}`);
    await operator.call("PUT", `vhosts/${vhost}`, {});
    expect(await brokersAfter(fresh, url)).toBe(2);
  });

  test("with no right to mark it, a default cluster name needs the same host, and a chosen one does not", async () => {
    const url = await operator.user((await operator.vhost()).vhost, "least", LEAST);
    const [byDefault, chosen] = [memoryStore(), memoryStore()];
    expect(await brokersAfter(byDefault, url, "existing")).toBe(1);
    expect(await brokersAfter(byDefault, url, "existing")).toBe(1);
    expect(await brokersAfter(byDefault, await otherUrl(url), "existing")).toBe(2);
    await rename("payments");
    expect(await brokersAfter(chosen, url, "existing")).toBe(1);
    expect(await brokersAfter(chosen, await otherUrl(url), "existing")).toBe(1);
  });
}
