import { defineEndpoint } from "@ackord/core";
import { VirtualClock } from "@ackord/testkit";
import { expect, test } from "vitest";
import { Done, gate, Job, quiet, start } from "../support/setting.ts";

async function timed(handler) {
  const contexts = [];
  const options = { concurrency: 1, timeout: "5s", timeoutGrace: "10s", retry: { immediate: 1 } };
  const work = defineEndpoint("work", options).on(Job, (job, ctx) => (contexts.push(ctx), handler(job, ctx)));
  const setting = await start({ endpoints: [work] });
  await setting.bus.send("work", Job, { n: 1 });
  return { ...setting, contexts };
}

test("the signal aborts at the timeout, no attempt starts meanwhile, and a late success counts", async () => {
  const slow = gate();
  const { broker, advance, contexts } = await timed((job, ctx) =>
    slow.opened.then(() => ctx.publish(Done, job)),
  );
  await advance(4_999);
  expect(contexts[0].signal.aborted).toBe(false);
  await advance("5s");
  expect(contexts).toHaveLength(1);
  expect(contexts[0].signal.reason.name).toBe("TimeoutError");

  slow.open();
  await quiet();
  expect(broker.stored.map((message) => message.type)).toEqual(["job", "done"]);
  expect(broker.settlements).toEqual(["complete"]);
});

test("a handler that gives up at the signal is retried with a fresh one", async () => {
  const { advance, contexts, events } = await timed(
    (_job, { attempt, signal }) =>
      attempt === 1 &&
      new Promise((_resolve, reject) => signal.addEventListener("abort", () => reject(signal.reason))),
  );
  await advance("6s");
  expect(contexts.map((ctx) => ctx.signal.aborted)).toEqual([true, false]);
  expect(events.handled).toMatchObject([{ attempt: 2 }]);
});

test("after the grace period the message is parked, the slot is freed and a critical event is raised", async () => {
  const { bus, advance, contexts, events } = await timed(({ n }) => n === 1 && new Promise(() => {}));
  await bus.send("work", Job, { n: 2 });
  await advance("15s");
  expect(events.parked).toMatchObject([{ attempts: 1, error: { name: "StuckHandlerError" } }]);
  expect(events.critical).toMatchObject([{ kind: "stuck-handler", endpoint: "work" }]);
  expect(events.handled).toMatchObject([{ payload: { n: 2 } }]);
  expect(() => contexts[0].publish(Done, { n: 1 })).toThrow(/attempt has ended/);
});

test("the grace starts when the timeout is noticed, so a process that was frozen parks nothing", async () => {
  const virtual = new VirtualClock();
  let frozenFor = 0;
  // Timers that fell due during a freeze all fire at its end, as Node's do.
  const clock = {
    now: () => virtual.now(),
    monotonic: () => virtual.monotonic(),
    advance: (duration) => virtual.advance(duration),
    setTimer: (delay, callback) =>
      virtual.setTimer(Math.max(delay, frozenFor - virtual.monotonic()), callback),
  };
  const slow = gate();
  const work = defineEndpoint("work", { timeout: "2s" }).on(Job, () => slow.opened);
  const { bus, events, advance } = await start({ clock, endpoints: [work] });
  frozenFor = virtual.monotonic() + 14_000;
  await bus.send("work", Job, { n: 1 });
  await advance(14_150);
  slow.open();
  await quiet();
  expect(events.parked).toEqual([]);
  expect(events.handled).toHaveLength(1);
});
