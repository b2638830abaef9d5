import { defineEndpoint, defineRequest, memory, memoryStore } from "@ackord/core";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { gate, Job, quiet, start, watch } from "../../support/setting.ts";

const Double = defineRequest("double", z.number(), z.number());

async function startDoubler(options) {
  const { open, opened } = gate();
  const runs = [];
  const work = defineEndpoint("work", options)
    .answer(Double, async (n) => {
      runs.push(n);
      await opened;
      return n * 2;
    })
    .on(Job, ({ n }) => void runs.push(n));
  const started = await start({ transport: memory(), endpoints: [work] });
  const ask = (n, more) => watch(started.bus.request("work", Double, n, { timeout: "1s", ...more }));
  return { ...started, ask, runs, open };
}

describe.each([
  ["with no store", () => ({})],
  ["with a store", () => ({ transactional: memoryStore() })],
])("a request that is made again after its deadline, %s", (_name, options) => {
  test.each(["running", "finished"])("is answered by the first run, which is %s", async (state) => {
    const { ask, runs, open, advance } = await startDoubler(options());
    const first = ask(21);
    await advance("2s");
    expect(first.outcome).toBe("unknown");

    if (state === "finished") open();
    await quiet();
    const second = ask(21, { sendId: first.error.sendId });
    await quiet();
    open();
    await advance(0);

    expect(second.value).toBe(42);
    expect(runs).toEqual([21]);
  });

  test("runs, if the first expired before it could", async () => {
    const { bus, ask, runs, open, advance, events } = await startDoubler(options());
    open();
    bus.endpoint("work").pause();
    const first = ask(21);
    await advance("2s");
    bus.endpoint("work").resume();
    await quiet();
    expect(events.expired).toHaveLength(1);

    const second = ask(21, { sendId: first.error.sendId });
    await advance(0);

    expect(second.value).toBe(42);
    expect(runs).toEqual([21]);
  });
});

test("a message that is sent again is handled, though the first one expired", async () => {
  const { bus, runs, advance } = await startDoubler();
  bus.endpoint("work").pause();
  await bus.send("work", Job, { n: 1 }, { sendId: "job-1", expiresIn: "1s" });
  await advance("2s");
  await bus.send("work", Job, { n: 1 }, { sendId: "job-1", expiresIn: "1s" });
  bus.endpoint("work").resume();
  await quiet();

  expect(runs).toEqual([1]);
});

test("a request that is renewed while it waits for a slot is still answered", async () => {
  const { bus, ask, open } = await startDoubler({ concurrency: 1, maxDeliveries: 2 });
  const answers = [ask(1), ask(2)];
  await quiet();
  bus.endpoint("work").pause();
  await quiet();
  open();
  bus.endpoint("work").resume();
  await quiet();

  expect(answers.map(({ value }) => value)).toEqual([2, 4]);
});

test.each(["idle", "busy"])(
  "a responder that is being drained can still ask another endpoint of its bus, which is %s",
  async (state) => {
    const { open, opened } = gate();
    const Quadruple = defineRequest("quadruple", z.number(), z.number());
    const transport = memory();
    const front = defineEndpoint("front").answer(Quadruple, async (n) => {
      await opened;
      return bus.request("work", Double, await bus.request("work", Double, n));
    });
    const work = defineEndpoint("work")
      .answer(Double, (n) => n * 2)
      .on(Job, () => opened);
    const { bus, clock } = await start({ transport, endpoints: [front, work] });
    const caller = await start({ transport, clock });
    if (state === "busy") {
      await bus.request("work", Double, 0);
      await bus.send("work", Job, { n: 1 });
    }
    const answer = watch(caller.bus.request("front", Quadruple, 1));
    await quiet();

    const closing = watch(bus.close());
    await quiet();
    open();
    await quiet();

    expect([answer.value, closing.outcome]).toEqual([4, "confirmed"]);
  },
);
