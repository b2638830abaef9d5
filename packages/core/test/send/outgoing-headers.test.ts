import { AsyncLocalStorage } from "node:async_hooks";
import { defineEndpoint } from "@ackord/core";
import { expect, test } from "vitest";
import { Done, Job, quiet, start } from "../support/setting.ts";

test("listed headers go from the message being handled to its sends, unless the call gives its own", async () => {
  const work = defineEndpoint("work").on(Job, (_, ctx) => {
    ctx.publish(Done, { n: 1 });
    ctx.send("other", Done, { n: 2 }, { headers: { tenant: "own" } });
  });
  const { broker } = await start({
    endpoints: [work],
    propagateHeaders: ["tenant", "hops", "raw", "absent"],
  });
  const headers = { tenant: "acme", hops: 3, raw: Buffer.from("text"), secret: "no" };
  broker.put({ type: "job", id: "j", body: Buffer.from('{"n":1}'), headers });
  await quiet();
  expect(broker.stored.map((message) => message.headers)).toEqual([
    { tenant: "acme", hops: "3", raw: "text", "ackord-causation-id": "j", "ackord-correlation-id": "j" },
    { tenant: "own", hops: "3", raw: "text", "ackord-causation-id": "j", "ackord-correlation-id": "j" },
  ]);
});

test("beforeSend runs in the caller's async context, for calls and held sends but not for copies", async () => {
  const user = new AsyncLocalStorage();
  const seen = [];
  const work = defineEndpoint("work", { retry: {} }).on(Job, ({ n }, ctx) => {
    if (n === 2) throw new Error("no");
    user.run("handler", () => ctx.publish(Done, { n }));
  });
  const beforeSend = (send) => (seen.push(send), { user: user.getStore(), a: "hook" });
  const { bus, broker } = await start({ endpoints: [work], beforeSend });
  await user.run("caller", () => bus.send("work", Job, { n: 1 }, { headers: { a: "call" } }));
  await quiet();
  await bus.send("work", Job, { n: 2 });
  await quiet();
  expect(broker.parked).toHaveLength(1);
  expect(seen).toEqual([
    { type: "job", destination: "work", payload: { n: 1 }, headers: { a: "call" } },
    { type: "done", destination: "done", payload: { n: 1 }, headers: {} },
    { type: "job", destination: "work", payload: { n: 2 }, headers: {} },
  ]);
  expect(broker.stored.slice(0, 3).map(({ headers }) => headers)).toEqual([
    { user: "caller", a: "call" },
    {
      user: "handler",
      a: "hook",
      "ackord-causation-id": broker.stored[0].id,
      "ackord-correlation-id": broker.stored[0].id,
    },
    { a: "hook" },
  ]);
});

test.each([
  [
    "throws",
    () => {
      throw new Error("no user");
    },
    /no user/,
  ],
  ["is asynchronous", () => Promise.reject(new Error("late")), /must be synchronous/],
  ["gives a reserved name", () => ({ "ackord-origin": "x" }), /reserved/],
  ["gives a number", () => ({ n: 1 }), /n: must be a string/],
  ["gives no object", () => "text", /object of headers/],
])("a beforeSend that %s makes the message not-sent", async (_, beforeSend, message) => {
  const { bus, broker } = await start({ beforeSend });
  await expect(bus.publish(Job, { n: 1 })).rejects.toMatchObject({
    outcome: "not-sent",
    message: expect.stringMatching(message),
  });
  expect(broker.written).toEqual([]);
});
