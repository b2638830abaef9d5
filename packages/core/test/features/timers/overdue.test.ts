import {
  connect,
  defineEndpoint,
  defineMessage,
  inspectOutbox,
  inspectTimers,
  memory,
  memoryStore,
} from "@ackord/core";
import { VirtualClock } from "@ackord/testkit";
import { expect, onTestFinished, test } from "vitest";
import { z } from "zod";

const Reminder = defineMessage("reminder", z.string());

function scene() {
  const [clock, store, seen, critical] = [new VirtualClock(), memoryStore(), [], []];
  const mail = defineEndpoint("mail").on(Reminder, (name) => seen.push(name));
  const open = async (transport) => {
    const on = { critical: ({ kind }) => critical.push(kind) };
    const bus = await connect({ transport, clock, outbox: store, endpoints: [mail], on });
    onTestFinished(() => bus.close({ timeout: 0 }));
    return bus;
  };
  const set = (bus, timer, delay) =>
    bus.transaction((_, outbox) => outbox.send("mail", Reminder, timer, { timer, delay }));
  return { clock, store, seen, critical, open, set, timers: inspectTimers(store, { clock }) };
}

test("a timer for a broker that has no bus spoils health once it is overdue, until it is adopted", async () => {
  const { clock, store, seen, critical, open, set, timers } = scene();
  const [old, transport] = [await open(memory()), memory()];
  await set(old, "renew", "10s");
  await old.close();
  const bus = await open(transport);
  await clock.advance("35s");
  expect(bus.health()).toMatchObject({ ok: true, timers: { ok: true, overdue: 0 } });
  await clock.advance("10s");
  const reason = expect.stringMatching(/^A timer is overdue for .* "ackord outbox adopt"$/);
  expect(bus.health()).toMatchObject({
    ok: false,
    timers: { ok: false, overdue: 1, lateness: 35_000, reason },
  });
  expect(await timers.status()).toEqual({ overdue: 1, lateness: 35_000 });
  expect(await inspectOutbox(store, { clock }).adopt(transport)).toBe(1);
  await clock.advance("5s");
  expect([seen, critical, bus.health().ok]).toEqual([["renew"], ["overdue"], true]);
});

test("a timer that an open transaction holds spoils health, and a backlog after downtime does not", async () => {
  const { clock, store, seen, critical, open, set } = scene();
  const transport = memory();
  const first = await open(transport);
  await set(first, "late", "1s");
  await set(first, "held", "2m");
  await first.close();
  await clock.advance("100s");
  const bus = await open(transport);
  await clock.advance("10s");
  expect([seen, critical]).toEqual([["late"], []]);
  const holding = store.transaction(async (tx) => {
    await bus.outbox(tx).cancel("held");
    await clock.advance("1m");
    throw new Error(bus.health().timers.reason);
  });
  await expect(holding).rejects.toThrow("A timer is overdue, and not firing");
  await clock.advance("5s");
  expect([seen, bus.health().ok]).toEqual([["late", "held"], true]);
});

test("an operator lists timers soonest first, and cancels one", async () => {
  const { clock, seen, open, set, timers } = scene();
  const bus = await open(memory());
  for (let index = 0; index < 250; index++) await set(bus, `a-${index}`, 2_000 - (index % 2));
  await set(bus, "b", 1_000);
  const all = [];
  for await (const { name } of timers.browse()) all.push(name);
  expect([all.length, ...all.slice(0, 3), all.at(-1)]).toEqual([251, "b", "a-1", "a-3", "a-248"]);
  expect([await timers.cancel("b"), await timers.cancel("b")]).toEqual([true, false]);
  await clock.advance("2s");
  expect([seen.length, seen.includes("b")]).toEqual([250, false]);
});
