import { defineEndpoint, memory, memoryStore } from "@ackord/core";
import { expect, test } from "vitest";
import { Done, gate, Job, quiet, start, watch } from "../support/setting.ts";

const work = (handler: () => unknown = () => {}) => defineEndpoint("work").on(Job, handler);

test("with startAfter the bus publishes at once, and handles and relays later", async () => {
  const { open, opened } = gate();
  const { bus, events, advance } = await start({
    transport: memory(),
    endpoints: [work()],
    outbox: memoryStore(),
    startAfter: opened,
  });
  await bus.publish(Job, { n: 1 });
  await bus.transaction((_, outbox) => outbox.publish(Job, { n: 2 }));
  await advance("1m");
  expect([events.handled.length, bus.inFlight().length]).toEqual([0, 1]);
  open();
  await advance(0);
  expect(events.handled).toHaveLength(2);
});

test("an endpoint that was paused before the start stays paused", async () => {
  const { open, opened } = gate();
  const { bus, events } = await start({ endpoints: [work()], startAfter: opened });
  await bus.send("work", Job, { n: 1 });
  bus.endpoint("work").pause();
  open();
  await quiet();
  expect(events.handled).toEqual([]);
  bus.endpoint("work").resume();
  await quiet();
  expect(events.handled).toHaveLength(1);
});

test("if startAfter rejects, prefetched messages go back unhandled", async () => {
  const { open, opened } = gate();
  const startAfter = opened.then(() => Promise.reject(new Error("no boot")));
  const { bus, broker, events } = await start({ endpoints: [work()], startAfter });
  await bus.send("work", Job, { n: 1 });
  await quiet();
  open();
  await quiet();
  expect([events.handled.length, broker.ready.length, bus.health().ok]).toEqual([0, 1, false]);
});

test("drain waits for handlers, and leaves publishes and transactions working", async () => {
  const { open, opened } = gate();
  const { bus, broker, events, advance } = await start({
    endpoints: [work(() => opened)],
    outbox: memoryStore(),
  });
  await bus.send("work", Job, { n: 1 });
  await quiet();
  const drained = watch(bus.drain());
  await quiet();
  expect(drained.outcome).toBe("pending");
  open();
  await quiet();
  expect(drained.outcome).toBe("confirmed");
  await bus.send("work", Job, { n: 2 });
  await bus.transaction((_, outbox) => outbox.publish(Done, { n: 3 }));
  await advance("1m");
  expect([events.handled.length, broker.stored.length, bus.health().ok]).toEqual([1, 2, false]);
});

test("a close with a shorter timeout cuts a drain short", async () => {
  const { bus, broker, advance } = await start({ endpoints: [work(() => new Promise(() => {}))] });
  await bus.send("work", Job, { n: 1 });
  await quiet();
  const ended = watch(Promise.all([bus.drain({ timeout: "1h" }), bus.close({ timeout: "1s" })]));
  await advance("3s");
  expect([ended.outcome, broker.ready.length]).toEqual(["confirmed", 1]);
});
