import { defineEndpoint, defineRequest, defineSaga, memory, memoryStore } from "@ackord/core";
import { expect, test } from "vitest";
import { z } from "zod";
import { Done, Job, quiet, start } from "../support/setting.ts";
import { ScriptedBroker } from "../support/scripted-broker.ts";

const linkOf = ({ correlationId, message }) => [correlationId, message.headers["ackord-causation-id"]];

async function chain(options) {
  const seen = [];
  const work = defineEndpoint("work").on(Job, ({ n }, ctx) => {
    seen.push({ ...ctx });
    if (n < 3) ctx.send("work", Job, { n: n + 1 });
  });
  const { bus } = await start({ transport: memory(), endpoints: [work] });
  await bus.send("work", Job, { n: 0 }, { sendId: "s", id: "order-17", ...options });
  await quiet();
  return seen;
}

test.each([
  [undefined, "order-17"],
  ["c", "c"],
])("with the correlation id %s, each send names its cause and has %s", async (correlationId, expected) => {
  const seen = await chain({ correlationId });
  expect(seen.map(linkOf)).toEqual([
    [correlationId, undefined],
    ...seen.slice(0, 3).map(({ id }) => [expected, id]),
  ]);
});

test("the label of the message being handled changes neither its key nor the ids of its sends", async () => {
  const keys = async (id) => (await chain({ id })).slice(0, 2).map(({ idempotencyKey }) => idempotencyKey);
  expect(await keys("one")).toEqual(["work:job:s", "work:job:c72a414d-8c42-89d2-871f-3c9ae4eef208"]);
  expect(await keys("another")).toEqual(await keys("one"));
});

test("timers, saga timeouts and the sends of a batch name their cause", async () => {
  const store = memoryStore();
  const seen = {};
  const endpoints = [
    defineEndpoint("timer", { transactional: store }).on(Job, (_, ctx) =>
      ctx.send("end", Done, { n: 1 }, { delay: "1h", timer: "t" }),
    ),
    defineEndpoint("batch").onBatch(Job, (_, ctx) => ctx.send("end", Done, { n: 2 })),
    defineSaga("saga", { store, state: z.object({}), initial: () => ({}) })
      .startedBy(
        Job,
        ({ n }) => String(n),
        (_, ctx) => ctx.timeout(Done, { n: 3 }, "1h"),
      )
      .onTimeout(Done, ({ n }, ctx) => void (seen[n] = linkOf(ctx))),
    defineEndpoint("end").on(Done, ({ n }, ctx) => void (seen[n] = linkOf(ctx))),
  ];
  const { bus, advance } = await start({ transport: memory(), endpoints });
  await bus.publish(Job, { n: 0 }, { id: "order-17" });
  await advance(1_000);
  await advance(3_600_000);
  expect(seen).toEqual({
    1: ["order-17", "order-17"],
    2: ["order-17", "order-17"],
    3: ["order-17", "order-17"],
  });
});

test.each(["answers", "fails"])(
  "the reply of a handler that %s has only its caller's correlation id",
  async (how) => {
    const Ask = defineRequest("ask", z.object({}), z.number());
    const work = defineEndpoint("work", { retry: { immediate: 0 } }).answer(Ask, () =>
      how === "fails" ? Promise.reject(new Error("no")) : 1,
    );
    const broker = new ScriptedBroker();
    const { createDriver } = broker;
    broker.createDriver = (context) => {
      const driver = createDriver.call(broker, context);
      return { ...driver, features: { ...driver.features, replies: {} } };
    };
    await start({ transport: broker, endpoints: [work], logger: false });
    broker.put({ type: "ask", id: "order-17", sendId: "s" });
    broker.put({
      type: "ask",
      id: "order-18",
      sendId: "t",
      headers: { "ackord-correlation-id": "checkout" },
    });
    for (const { message } of broker.ready) message.replyTo = "caller";
    await quiet();
    const links = broker.written.map(({ requestId, headers = {} }) => [
      requestId,
      headers["ackord-causation-id"],
      headers["ackord-correlation-id"],
    ]);
    expect(links).toEqual([
      ["order-17", undefined, undefined],
      ["order-18", undefined, "checkout"],
    ]);
  },
);
