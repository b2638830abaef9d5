import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { defineEndpoint } from "@ackord/core";
import { expect, test } from "vitest";
import { Done, gate, Job, quiet, start, watch } from "../support/setting.ts";

test("running handlers finish and publish, and what had not started is released at once", async () => {
  const slow = gate();
  const work = defineEndpoint("work", { concurrency: 1 }).on(Job, async (job, ctx) => {
    await slow.opened;
    ctx.publish(Done, job);
    await bus.publish(Done, job);
  });
  const { bus, broker } = await start({ endpoints: [work] });
  await Promise.all([1, 2].map((n) => bus.send("work", Job, { n })));
  await quiet();
  const closed = watch(bus.close());
  await quiet();
  expect([closed.outcome, broker.settlements]).toEqual(["pending", ["release"]]);
  expect(bus.health()).toMatchObject({
    ok: false,
    state: "draining",
    endpoints: { work: { state: "draining" } },
  });

  slow.open();
  await quiet();
  expect([closed.outcome, broker.settlements]).toEqual(["confirmed", ["release", "complete"]]);
  expect(broker.stored.filter((message) => message.type === "done")).toHaveLength(2);
});

test("publishes made before close are flushed, and later ones are not-sent", async () => {
  const { bus } = await start({ publish: { maxOutstanding: 1 } });
  const before = [1, 2, 3].map((n) => watch(bus.publish(Job, { n })));
  const closed = bus.close();
  const after = watch(bus.publish(Job, { n: 4 }));
  await closed;
  expect([...before, after].map((call) => call.outcome)).toEqual([
    "confirmed",
    "confirmed",
    "confirmed",
    "not-sent",
  ]);
  await expect(bus.failed("work").list()).rejects.toThrow(/closed/);
});

test("at the deadline a stuck handler is aborted and released, and every publish gets its answer", async () => {
  let signal;
  const work = defineEndpoint("work").on(Job, (_job, ctx) => {
    ({ signal } = ctx);
    return new Promise((_resolve, reject) => signal.addEventListener("abort", reject));
  });
  const { bus, broker, advance, events } = await start({ endpoints: [work], publish: { maxOutstanding: 1 } });
  await bus.send("work", Job, { n: 1 });
  await quiet();
  broker.auto = false;
  const calls = [1, 2].map((n) => watch(bus.publish(Done, { n })));
  const closed = watch(bus.close({ timeout: "5s" }));
  await advance(4_999);
  expect([closed.outcome, signal.aborted]).toEqual(["pending", false]);
  await advance(1);
  expect([closed.outcome, signal.aborted]).toEqual(["confirmed", true]);
  expect(calls.map((call) => call.outcome)).toEqual(["unknown", "not-sent"]);
  expect([broker.settlements, events.retried, events.parked]).toEqual([["release"], [], []]);
});

test("close returns though no call to the driver ever does", async () => {
  const never = () => new Promise(() => {});
  const link = async () => ({ send: never, stop: never, close: never });
  const driver = {
    features: {},
    check: () => undefined,
    declare: async () => {},
    openSender: link,
    openReceiver: link,
    close: never,
  };
  const transport = { describe: never, createDriver: () => driver };
  const { bus, advance } = await start({ transport, endpoints: [defineEndpoint("work").on(Job, () => {})] });
  const closed = watch(bus.close({ timeout: "5s" }));
  await advance("5.5s");
  expect(closed.outcome).toBe("confirmed");
});

test("messages that receiving has removed are run in the drain, not dropped", async () => {
  const slow = gate();
  const work = defineEndpoint("work", { concurrency: 1, prefetch: 3 }).on(Job, () => slow.opened);
  const { bus, broker, events } = await start({ endpoints: [work] });
  broker.custody = "deleted";
  await Promise.all([1, 2, 3].map((n) => bus.send("work", Job, { n })));
  await quiet();
  const closed = bus.close();
  slow.open();
  await closed;
  expect(events.handled).toHaveLength(3);
});

test("a closed bus lets the process exit, with a delayed message waiting", async () => {
  const program = `
    import { connect, defineEndpoint, defineMessage, memory } from "@ackord/core";
    import { z } from "zod";
    const Job = defineMessage("job", z.number());
    const bus = await connect({ transport: memory(), endpoints: [defineEndpoint("work").on(Job, () => {})] });
    await bus.publish(Job, 1, { delay: "30d", timeout: "1h" });
    await bus[Symbol.asyncDispose]();
    console.log(bus.health().state);`;
  const flags = ["--conditions=ackord-source", "--import=tsx", "--input-type=module", "--eval"];
  const { stdout } = await promisify(execFile)(process.execPath, [...flags, program], { timeout: 20_000 });
  expect(stdout).toBe("closed\n");
});

test("a handler may start the close, and its own message is still acknowledged", async () => {
  let closed;
  const work = defineEndpoint("work").on(Job, (job, ctx) => {
    closed = watch(bus.close());
    ctx.publish(Done, job);
  });
  const { bus, broker } = await start({ endpoints: [work] });
  await bus.send("work", Job, { n: 1 });
  await quiet();
  expect([closed.outcome, broker.settlements, broker.stored.length]).toEqual(["confirmed", ["complete"], 2]);
});

test("a handler that awaits the close holds it until the deadline, and its message is not lost", async () => {
  const work = defineEndpoint("work").on(Job, () => bus.close({ timeout: "5s" }));
  const { bus, broker, advance } = await start({ endpoints: [work] });
  await bus.send("work", Job, { n: 1 });
  await advance("5s");
  expect([bus.health().state, broker.settlements]).toEqual(["closed", ["release"]]);
});

test("a later close forces at its own timeout, and one with none only waits", async () => {
  const work = defineEndpoint("work").on(Job, () => new Promise(() => {}));
  const { bus, broker, advance } = await start({ endpoints: [work] });
  await bus.send("work", Job, { n: 1 });
  await quiet();
  broker.auto = false;
  const call = watch(bus.publish(Done, { n: 1 }, { timeout: "1h" }));
  const closes = [watch(bus.close({ timeout: "1h" })), watch(bus.close())];
  await advance("1m");
  closes.push(watch(bus.close({ timeout: "1s" })));
  await advance(999);
  expect(closes.map((close) => close.outcome)).toEqual(Array(3).fill("pending"));
  await advance(1);
  expect(closes.map((close) => close.outcome)).toEqual(Array(3).fill("confirmed"));
  expect([call.outcome, broker.settlements]).toEqual(["unknown", ["release"]]);
});
