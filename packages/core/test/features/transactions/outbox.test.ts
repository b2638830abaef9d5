import { defineEndpoint, defineMessage, inspectOutbox, memoryStore } from "@ackord/core";
import { createTestBus, VirtualClock } from "@ackord/testkit";
import { expect, test } from "vitest";
import { z } from "zod";
import { quiet, start } from "../../support/setting.ts";

const Placed = defineMessage("placed", z.string());

test("a send keeps its ids and headers through the outbox, and its delay counts from the call", async () => {
  const seen = [];
  const mail = defineEndpoint("mail").on(Placed, (_, ctx) => void seen.push(ctx));
  await using t = await createTestBus({ outbox: memoryStore(), endpoints: [mail] });
  const options = { id: "label", sendId: "once", correlationId: "c", headers: { tenant: "é" }, delay: "10m" };
  await t.bus.transaction((_, outbox) => outbox.send("mail", Placed, "1", options));
  await t.clock.advance("9m");
  expect(seen).toEqual([]);
  await t.clock.advance("1m");
  expect(seen).toMatchObject([
    { id: "label", idempotencyKey: "mail:placed:once", correlationId: "c", headers: { tenant: "é" } },
  ]);
});

test("an invalid message is refused at once, and one that is not awaited fails the transaction", async () => {
  await using t = await createTestBus({ outbox: memoryStore() });
  const placing = t.bus.transaction(async (_, outbox) => {
    await outbox.publish(Placed, "good");
    await outbox.publish(Placed, 7);
  });
  await expect(placing).rejects.toMatchObject({ outcome: "not-sent" });
  await expect(t.bus.transaction((_, outbox) => void outbox.publish(Placed, 7))).rejects.toThrow(/schema/);
  await t.idle();
  expect(t.published(Placed)).toEqual([]);
});

test("a row that cannot be sent backs off alone, is set aside with its cause, and can be retried or discarded", async () => {
  const [store, retried, critical] = [memoryStore(), [], []];
  const on = {
    outboxRetried: ({ delay }) => retried.push(delay),
    critical: ({ kind }) => critical.push(kind),
  };
  await using t = await createTestBus({ outbox: store, relay: { retry: ["1s", "1m"] }, on });
  const { sendId } = await t.bus.transaction(async (_, outbox) => {
    const lost = await outbox.send("later", Placed, "1");
    await outbox.publish(Placed, "2");
    await outbox.send("never", Placed, "3");
    return lost;
  });
  await t.clock.advance("30s");
  expect(t.published(Placed)).toEqual(["2"]);
  expect(t.bus.health().outbox).toMatchObject({ depth: 2, oldestAge: 30_000, setAside: 0 });
  await t.clock.advance("1h");
  expect([retried, critical]).toEqual([
    [1_000, 1_000, 60_000, 60_000],
    ["set-aside", "set-aside"],
  ]);
  expect(t.bus.health().outbox).toMatchObject({ depth: 0, setAside: 2 });

  const outbox = inspectOutbox(store, { clock: t.clock });
  const rows = [];
  for await (const row of outbox.browse({ setAside: true })) rows.push(row);
  expect(rows).toMatchObject([
    { sendId, endpoint: "later", error: expect.stringContaining("unroutable") },
    { endpoint: "never" },
  ]);
  await t.close();
  expect([await outbox.discard([rows[1].row]), await outbox.retry("all")]).toEqual([1, 1]);
  await using next = await createTestBus({
    outbox: store,
    endpoints: [defineEndpoint("later").on(Placed, () => {})],
  });
  await next.idle();
  expect(next.handled(Placed)).toEqual(["1"]);
});

test("a backlog that is too large to count still drains, and health says that the count fails", async () => {
  const clock = new VirtualClock();
  const status = () => clock.sleep("5s").then(() => Promise.reject(new Error("statement timeout")));
  const wrapStore = (driver) => ({ ...driver, outbox: Object.assign(driver.outbox, { status }) });
  const { bus, broker, advance } = await start({ clock, outbox: memoryStore(), wrapStore });
  await bus.transaction(async (_, outbox) => {
    for (let n = 0; n < 2_000; n++) await outbox.publish(Placed, String(n));
  });
  await advance("6s");
  expect(broker.stored).toHaveLength(2_000);
  await advance("15m");
  expect(bus.health().outbox).toMatchObject({ ok: false, reason: "statement timeout" });
});

test("a bus with no outbox says so", async () => {
  await using t = await createTestBus();
  await expect(t.bus.transaction(() => {})).rejects.toThrow("Pass a store to connect as outbox");
  expect(t.bus.health()).not.toHaveProperty("outbox");
});

test("foreign messages with no identity each get a transaction, and one warning", async () => {
  const ledger = [];
  const work = defineEndpoint("work", { transactional: memoryStore() }).on(Placed, (order, { tx }) =>
    tx.onCommit(() => ledger.push(order)),
  );
  const { broker, events } = await start({ endpoints: [work] });
  for (const _ of [1, 2]) broker.put({ type: "placed", sendId: undefined, body: Buffer.from('"same"') });
  await quiet();
  expect([ledger, events.critical.map(({ kind }) => kind)]).toEqual([["same", "same"], ["no-identity"]]);
});
