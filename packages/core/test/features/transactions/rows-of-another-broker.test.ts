import { defineEndpoint, inspectOutbox, memory, memoryStore } from "@ackord/core";
import { createTestBus, VirtualClock } from "@ackord/testkit";
import { expect, test } from "vitest";
import { Job, start } from "../../support/setting.ts";

async function leaveRows(options, count) {
  const { bus } = await start({ ...options, transport: memory(), startAfter: new Promise(() => {}) });
  await bus.transaction(async (_, outbox) => {
    for (let n = 0; n < count; n++) await outbox.publish(Job, { n });
  });
}

test("a bus leaves another broker's rows, says so once, and relays them when it has adopted them", async () => {
  const [shared, transport, got] = [{ outbox: memoryStore(), clock: new VirtualClock() }, memory(), []];
  await leaveRows(shared, 50);
  const endpoints = [defineEndpoint("work").on(Job, ({ n }) => got.push(n))];
  const { bus, events, advance } = await start({ ...shared, transport, endpoints });
  await advance("5s");
  expect([got, events.critical.map(({ kind }) => kind)]).toEqual([[], ["stranded"]]);
  expect(bus.health()).toMatchObject({
    ok: false,
    outbox: { depth: 50, reason: expect.stringMatching(/50 for "memory .*"ackord outbox adopt"/) },
  });
  expect(await inspectOutbox(shared.outbox, { clock: shared.clock }).adopt(transport)).toBe(50);
  await advance("2s");
  await advance("2s");
  expect([got.length, bus.health().ok]).toEqual([50, true]);
});

test("adopt does not guess among several brokers", async () => {
  const shared = { outbox: memoryStore(), clock: new VirtualClock() };
  for (const count of [1, 2]) await leaveRows(shared, count);
  const outbox = inspectOutbox(shared.outbox, { clock: shared.clock });
  await expect(outbox.adopt(memory())).rejects.toThrow(/Several brokers.*--from/);
  await expect(outbox.adopt(memory(), { from: "rabbitmq" })).rejects.toThrow(/No other broker.*"memory /);
  const [, second] = await outbox.stranded();
  expect(await outbox.adopt(memory(), { from: ` ${second.broker.slice(-12)} ` })).toBe(2);
});

test("rows that wait for a bus whose broker is down are not stranded, and adopt leaves them", async () => {
  const shared = { outbox: memoryStore(), clock: new VirtualClock() };
  const { bus, broker, advance } = await start(shared);
  broker.isDown = true;
  broker.cutSender();
  await bus.transaction((_, outbox) => outbox.publish(Job, { n: 1 }));
  const other = await start({ ...shared, transport: memory() });
  for (let second = 0; second < 20; second++) await advance("1s");
  expect(other.bus.health().outbox).toMatchObject({ ok: true, depth: 1 });
  expect(await inspectOutbox(shared.outbox, { clock: shared.clock }).adopt(memory())).toBe(0);
});

test("test buses that run side by side on one store each relay their own rows", async () => {
  const outbox = memoryStore();
  await using first = await createTestBus({ outbox });
  await using second = await createTestBus({ outbox });
  await second.bus.transaction((_, messages) => messages.publish(Job, { n: 2 }));
  await Promise.all([first.idle(), second.idle()]);
  expect([first.published(Job), second.published(Job)]).toEqual([[], [{ n: 2 }]]);
});
