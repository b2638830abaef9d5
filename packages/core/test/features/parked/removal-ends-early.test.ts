import { TransportError } from "@ackord/core";
import { expect, test } from "vitest";
import { withErrorQueue } from "../../support/error-queue.ts";
import { gate, quiet, start, watch } from "../../support/setting.ts";

async function withParked() {
  const setting = await start({ transport: withErrorQueue(500) });
  for (let n = 0; n < 1_200; n++) setting.broker.park({ sendId: `s${n}` });
  const progress = [];
  const onRemoved = (refs) => progress.push((progress.at(-1) ?? 0) + refs.length);
  const remove = (removal) => watch(setting.bus.failed("work")[removal]({ all: true }, { onRemoved }));
  return { ...setting, progress, remove };
}

test("close lets a replay finish its batch, and the count is what went", async () => {
  const { bus, broker, progress, remove } = await withParked();
  broker.auto = false;
  const call = remove("replay");
  await quiet();
  const closed = bus.close();
  await quiet();
  broker.auto = true;
  broker.answerAll();
  await closed;
  await quiet();
  expect(call.error.code).toBe("replay-incomplete");
  expect(call.error.message).toBe(
    'Replayed 500 messages to "work". The rest are still parked: The bus is closed',
  );
  expect([progress, broker.written.length, broker.parked.length]).toEqual([[500], 500, 700]);
});

test("close lets a discard finish its batch", async () => {
  const { bus, broker, progress, remove } = await withParked();
  const slow = gate();
  broker.beforeRemove = () => slow.opened;
  const call = remove("discard");
  await quiet();
  const closed = bus.close();
  await quiet();
  slow.open();
  await closed;
  await quiet();
  expect(call.error).toMatchObject({ code: "closed", message: expect.stringMatching(/^Discarded 500 /) });
  expect([progress, broker.parked.length]).toEqual([[500], 700]);
});

test("a forced close tells confirmed copies from unanswered ones", async () => {
  const { bus, broker, progress, remove, advance } = await withParked();
  broker.auto = false;
  const call = remove("replay");
  await quiet();
  for (let n = 0; n < 292; n++) broker.answer();
  void bus.close({ timeout: 0 });
  await advance("1s");
  expect(call.error.message).toMatch(/^Replayed 292 messages.* 208 more went unanswered, and may arrive/);
  expect(progress).toEqual([292]);
});

test.each([
  ["replay", 1_000],
  ["discard", 999],
])("a %s counts what went when one removal fails", async (removal, count) => {
  const { broker, progress, remove } = await withParked();
  broker.beforeRemove = ({ sendId }) => sendId === "s600" && Promise.reject(new TransportError("link lost"));
  const call = remove(removal);
  await quiet();
  expect(call.error).toBeInstanceOf(TransportError);
  expect(call.error.message).toMatch(new RegExp(`ed ${count} messages.*listed again.*link lost`));
  expect(progress).toEqual([500, count]);
});

test("a pass that cannot be ended says that its removals are in doubt", async () => {
  const { broker, remove } = await withParked();
  broker.beforeClose = () => Promise.reject(new TransportError("channel lost"));
  const call = remove("discard");
  await quiet();
  expect(call.error.message).toMatch(/^Discarded 1200 messages.*listed again.*channel lost/);
});

test("a browse holds a bounded number of bytes, headers included", async () => {
  const { bus, broker } = await start({ transport: withErrorQueue(1) });
  const large = Buffer.alloc(2 ** 20);
  for (let n = 0; n < 340; n++) broker.park({ id: "a" });
  for (let n = 0; n < 60; n++)
    broker.park(n % 2 ? { id: "b", body: large } : { id: "c", headers: { large: "x".repeat(2 ** 20) } });
  await bus.failed("work").browse()[Symbol.asyncIterator]().next();
  expect(broker.read).toBeLessThanOrEqual(340 + 17);
});
