import { azureServiceBus } from "@ackord/azure-servicebus";
import { defineMessage, memory, type Transport } from "@ackord/core";
import type { OutgoingMessage } from "@ackord/core/adapter";
import { rabbitmq } from "@ackord/rabbitmq";
import { createTestBus, type TestBus, VirtualClock } from "@ackord/testkit";
import { expect, test } from "vitest";
import { z } from "zod";
import { toSettings } from "../../../azure-servicebus/src/options.js";
import { DEAD_LETTER_PROPERTIES } from "../../../azure-servicebus/src/wire-format.js";
import { RESERVED_HEADERS } from "../../../rabbitmq/src/wire-format.js";
import { profileOf } from "../../src/faults/broker-profile.js";
import { FaultyTransport } from "../../src/faults/faulty-transport.js";
import { billing, Order } from "./fixtures.js";

// Nothing connects to these: `check` does no I/O.
const connectionString = "Endpoint=sb://127.0.0.1:1;SharedAccessKeyName=k;SharedAccessKey=k";
const ADAPTERS = [
  ["rabbitmq", rabbitmq({ url: "amqp://127.0.0.1:1" })],
  ["azure-servicebus", azureServiceBus({ connectionString })],
] as const;

const BYTES = Buffer.alloc(17 * 2 ** 20);

function accepts(
  transport: Transport,
  size: number,
  headers: Record<string, string>,
  rest: Partial<OutgoingMessage> = {},
) {
  const message: OutgoingMessage = {
    route: "publish",
    destination: "order",
    id: "a label",
    sendId: "a send id",
    type: "order",
    contentType: "application/json",
    body: BYTES.subarray(0, size),
    headers,
    delay: 0,
    mandatory: false,
    original: undefined,
    ...rest,
  };
  return (
    transport.createDriver({ clock: new VirtualClock(), topology: "create" }).check(message) === undefined
  );
}

function largestBody(transport: Transport) {
  let size = 0;
  for (let step = 2 ** 24; step >= 1; step /= 2) {
    if (accepts(transport, size + step, { tenant: "é".repeat(500) })) size += step;
  }
  return size;
}

test.each(ADAPTERS)("like %s takes the same messages as the adapter", async (like, adapter) => {
  const fake = new FaultyTransport({ like: await profileOf(like) });
  expect(largestBody(fake)).toBe(largestBody(adapter));
  // Core refuses `ackord-` names on every transport.
  const names = [...RESERVED_HEADERS, ...DEAD_LETTER_PROPERTIES, "cc"].filter(
    (name) => !name.startsWith("ackord-"),
  );
  const taken = (transport: Transport) => names.filter((name) => accepts(transport, 1, { [name]: "1" }));
  expect(taken(fake)).toEqual(taken(adapter));
  for (const route of ["publish", "send"] as const) {
    const delayed = { route, mandatory: true, delay: 1 };
    expect(accepts(fake, 1, {}, delayed)).toBe(accepts(adapter, 1, {}, delayed));
  }
});

test("like azure-servicebus holds a lock as long as the adapter", async () => {
  const { lockDuration, maxLockRenewal } = toSettings({ connectionString });
  expect((await profileOf("azure-servicebus")).lease).toBe(lockDuration + maxLockRenewal);
});

test("a message past the limit is not sent, unless the limit is raised", async () => {
  const Text = defineMessage("text", z.string(), { codec: "text" });
  const text = "x".repeat(256 * 1024);
  await using standard = await createTestBus({ like: "azure-servicebus" });
  await expect(standard.bus.publish(Text, text)).rejects.toMatchObject({ outcome: "not-sent" });
  await using premium = await createTestBus({
    like: { transport: "azure-servicebus", maxMessageSize: 2 ** 20 },
  });
  await premium.bus.publish(Text, text);
  expect(premium.published(Text)).toEqual([text]);
});

test.each([
  [undefined, [], 0],
  ["azure-servicebus", [], 0],
  [{ transport: "azure-servicebus", maxLockRenewal: "5m" }, [6], 0],
  [{ transport: "azure-servicebus", lockDuration: "4m", maxLockRenewal: 0 }, [4], 0],
  ["rabbitmq", [], 0],
  [{ transport: "rabbitmq", consumerTimeout: "25m" }, [25], 1],
])(
  "like %j, a 40-minute handler loses its lease at minute %j, and runs once",
  async (like, minutes, downs) => {
    const lostAt: number[] = [];
    const down: unknown[] = [];
    const endpoint = billing((_order, ctx) => {
      ctx.leaseLost.addEventListener("abort", () => lostAt.push(t.clock.monotonic() / 60_000));
      return t.clock.sleep("40m");
    });
    await using t: TestBus = await createTestBus({
      endpoints: [endpoint],
      like,
      on: { down: (event) => down.push(event) },
    });
    await t.bus.publish(Order, { n: 1 });
    await t.clock.advance("2h");
    expect([lostAt, down.length, t.handled(Order), t.bus.inFlight()]).toEqual([
      minutes,
      downs,
      [{ n: 1 }],
      [],
    ]);
  },
);

test.each([
  ["azure-servicebus", 2],
  ["rabbitmq", 16],
] as const)("like %s, two handlers hold %i", async (like, held) => {
  const endpoint = billing(() => t.clock.sleep("1s"), { concurrency: 2 });
  await using t: TestBus = await createTestBus({ endpoints: [endpoint], like });
  for (let n = 0; n < 20; n++) await t.bus.publish(Order, { n });
  await t.idle();
  expect(t.bus.inFlight()).toHaveLength(held);
  await t.faults.expireLocks();
  await t.clock.advance("1m");
  expect(
    t
      .handled(Order)
      .map(({ n }) => n)
      .toSorted((a, b) => a - b),
  ).toEqual([...Array(20).keys()]);
});

test("on Service Bus an expired delivery keeps its credit, so no redelivery comes while all handlers are busy", async () => {
  const endpoint = billing(() => t.clock.sleep("3h"), { concurrency: 1 });
  const like = { transport: "azure-servicebus", maxLockRenewal: "5m" } as const;
  await using t: TestBus = await createTestBus({ endpoints: [endpoint], like });
  await t.bus.publish(Order, { n: 1 });
  await t.clock.advance("4h");
  expect(
    t
      .timeline()
      .match(/.*(delivered|ack).*/g)
      ?.map((line) => line.replace(/ +order#1 +billing:/, "").trim()),
  ).toEqual(["0s delivered", "3h ack failed: The lock has expired", "3h delivered again (2)", "3h acked"]);
});

test("an adapter that is registered nowhere gives the test bus its limits", async () => {
  const profile = ({ refusal = "it is closed" }) => ({ ...memory.profile({}), check: () => refusal });
  const pigeons = Object.assign(() => memory(), memory, { transport: "pigeons", profile });
  await using plain = await createTestBus({ like: pigeons });
  await expect(plain.bus.publish(Order, { n: 1 })).rejects.toThrow("it is closed");
  await using tuned = await createTestBus({ like: { transport: pigeons, refusal: "it is too heavy" } });
  await expect(tuned.bus.publish(Order, { n: 1 })).rejects.toThrow("it is too heavy");
});

test("a broker's name may have any letter case, and spaces around it", async () => {
  expect((await profileOf(" RabbitMQ ")).expiry).toBe("channel");
});
