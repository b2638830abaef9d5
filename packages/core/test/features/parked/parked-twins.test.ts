import { defineEndpoint, PermanentError } from "@ackord/core";
import { expect, test } from "vitest";
import { withErrorQueue } from "../../support/error-queue.ts";
import { Job, quiet, start, watch } from "../../support/setting.ts";

async function failing(options = {}) {
  const state = { isBroken: true, done: [] };
  const work = defineEndpoint("work", options).on(Job, ({ n }) => {
    if (state.isBroken) throw options.retry ? new Error("broken") : new PermanentError("broken");
    state.done.push(n);
  });
  const setting = await start({ transport: withErrorQueue(), endpoints: [work] });
  return { ...setting, state, failed: setting.bus.failed("work") };
}

/** Each parked copy is stored, its confirm is lost, and it is sent again. */
async function withTwins(count) {
  const setting = await failing({ concurrency: count });
  const { broker, advance } = setting;
  broker.auto = false;
  for (let n = 0; n < count; n++)
    broker.put({ type: "job", sendId: `s${n}`, body: Buffer.from(`{"n":${n}}`) });
  await quiet();
  broker.unanswered.forEach((_, index) => broker.store(index));
  broker.auto = true;
  broker.cutSender();
  await advance("1s");
  expect(broker.parked).toHaveLength(2 * count);
  return setting;
}

test("twins are listed as one, replayed as one, and run once", async () => {
  const { failed, state, broker } = await withTwins(10);
  expect(await failed.list()).toHaveLength(10);
  state.isBroken = false;
  expect(await failed.replay()).toBe(10);
  await quiet();
  expect(state.done).toHaveLength(10);
  expect(broker.stored.map(({ route }) => route)).toEqual(Array(10).fill("send"));
});

test.each(["replay", "discard"])("a %s by ref or with a limit takes the twins too", async (removal) => {
  const { failed, broker } = await withTwins(10);
  const [{ ref }] = await failed.list();
  broker.autoDeliver = false;
  expect(await failed[removal]({ refs: [ref] })).toBe(1);
  expect(await failed[removal]({ all: true, limit: 3 })).toBe(3);
  expect([broker.parked.length, (await failed.list()).length]).toEqual([12, 6]);
});

test("the look for twins is bounded", async () => {
  const { bus, broker } = await start({ transport: withErrorQueue() });
  for (let n = 0; n < 5_000; n++) broker.park({ sendId: `s${n}` });
  expect(await bus.failed("work").discard({ all: true, limit: 1 })).toBe(1);
  expect(broker.read).toBeLessThan(1_100);
});

test("a replay that is cut short and repeated runs each message once", async () => {
  const { failed, state, broker, advance } = await withTwins(3);
  state.isBroken = false;
  broker.auto = false;
  const first = watch(failed.replay());
  await quiet();
  broker.unanswered.forEach((_, index) => broker.store(index));
  await advance("31s");
  expect(first.error.message).toMatch(/Replayed 0 messages.*more went unanswered/);

  broker.auto = true;
  const second = watch(failed.replay());
  await advance("31s");
  expect([second.value, state.done.toSorted((a, b) => a - b), broker.parked]).toEqual([3, [0, 1, 2], []]);
});

test("a message that fails again can be replayed again, even beside a twin of its first parking", async () => {
  const { failed, state, broker } = await withTwins(1);
  const [twin] = broker.parked;
  for (let round = 0; round < 3; round++) {
    expect(await failed.replay()).toBe(1);
    await quiet();
  }
  broker.stored.unshift(twin);
  state.isBroken = false;
  expect([(await failed.list()).length, await failed.replay()]).toEqual([1, 1]);
  await quiet();
  expect([state.done, broker.parked]).toEqual([[0], []]);
});

test("two processes make the same retry copy of a message, unless it has no identity", async () => {
  const sendIds = [];
  for (const _ of [1, 2]) {
    const { broker } = await failing({ retry: { delayed: [5] }, concurrency: 1 });
    for (const sendId of ["a", "b", undefined])
      broker.put({ type: "job", sendId, body: Buffer.from('{"n":1}') });
    await quiet();
    sendIds.push(broker.stored.filter(({ delay }) => delay > 0).map(({ sendId }) => sendId));
  }
  expect(sendIds[0].slice(0, 2)).toEqual(sendIds[1].slice(0, 2));
  expect(new Set(sendIds.flat()).size).toBe(4);
});

test("messages that share a send id are distinct if their bodies or types differ", async () => {
  const { bus, broker } = await start({ transport: withErrorQueue() });
  broker.park({ sendId: "s", type: "a", body: Buffer.from("1") });
  broker.park({ sendId: "s", type: "a", body: Buffer.from("2") });
  broker.park({ sendId: "s", type: "b", body: Buffer.from("1") });
  expect(await bus.failed("work").replay()).toBe(3);
  expect(new Set(broker.stored.map(({ sendId }) => sendId)).size).toBe(3);
});
