import { defineMessage, memoryStore } from "@ackord/core";
import { VirtualClock } from "@ackord/testkit";
import { expect, test } from "vitest";
import { z } from "zod";
import { BUSY, quiet, start } from "../../support/setting.ts";

const Price = defineMessage("price", z.number(), { key: () => "sku" });
const prices = (messages) => messages.map(({ body }) => Number(body));
const upTo = (count) => Array.from({ length: count }, (_, n) => n);

function write(bus, count) {
  return bus.transaction(async (_, outbox) => {
    for (const n of upTo(count)) await outbox.publish(Price, n);
  });
}

test("a relay that thaws after its lease starts none of the rows that it held", async () => {
  const [outbox, clock] = [memoryStore(), new VirtualClock()];
  // Time passes for it, and none of its timers fires.
  const frozenClock = {
    now: () => clock.now(),
    monotonic: () => clock.monotonic(),
    setTimer: () => ({ cancel() {} }),
  };
  const { bus, broker } = await start({
    outbox,
    clock: Object.assign(frozenClock, { advance: quiet.bind(null, 1) }),
  });
  broker.auto = false;
  await write(bus, 20);
  await quiet();
  const other = await start({ outbox, clock, startAfter: clock.sleep("4s") });
  await other.advance("4s");
  await quiet(200);
  expect(prices(other.broker.stored)).toEqual(upTo(20));

  broker.auto = true;
  broker.answerAll();
  await quiet(200);
  expect(prices(broker.written)).toEqual([0]);
});

test("a database that takes longer than a lease to answer still gets its rows sent", async () => {
  const clock = new VirtualClock();
  const wrapStore = (driver) => {
    const claim = driver.outbox.claim.bind(driver.outbox);
    driver.outbox.claim = (request) => clock.sleep("4s").then(() => claim(request));
    return driver;
  };
  const { bus, broker, advance } = await start({ outbox: memoryStore(), clock, wrapStore });
  await write(bus, 5);
  for (let turn = 0; turn < 5; turn++) await advance("4s");
  expect(prices(broker.written)).toEqual(upTo(5));
});

test("nor does it start a row that was waiting in the window, or for a resend", async () => {
  const Note = defineMessage("note", z.number());
  const clock = new VirtualClock();
  let frozenFor = 0;
  const thawing = {
    now: () => clock.now() + frozenFor,
    monotonic: () => clock.monotonic() + frozenFor,
    setTimer: (...call) => clock.setTimer(...call),
    advance: (duration) => clock.advance(duration),
  };
  // Another relay has the rows by then.
  const wrapStore = (driver) => {
    const claim = driver.outbox.claim.bind(driver.outbox);
    driver.outbox.claim = async (request) => (frozenFor ? { rows: [], nextDue: undefined } : claim(request));
    return driver;
  };
  const settings = { outbox: memoryStore(), clock: thawing, wrapStore, publish: { maxOutstanding: 2 } };
  const { bus, broker } = await start(settings);
  broker.auto = false;
  await bus.transaction((_, outbox) => Promise.all(upTo(5).map((n) => outbox.publish(Note, n))));
  await quiet();
  expect(prices(broker.written)).toEqual([0, 1]);

  frozenFor = 4_000;
  broker.answer(0, { ...BUSY, retryAfter: 0 });
  broker.answerAll();
  await quiet(200);
  expect(prices(broker.written)).toEqual([0, 1]);
});
