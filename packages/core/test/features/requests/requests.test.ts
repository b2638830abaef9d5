import {
  connect,
  defineEndpoint,
  defineRequest,
  memory,
  memoryStore,
  PermanentError,
  RequestError,
  TransportError,
} from "@ackord/core";
import { createTestBus } from "@ackord/testkit";
import { expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { ScriptedBroker } from "../../support/scripted-broker.ts";
import { Done, gate, Job, quiet, start, watch } from "../../support/setting.ts";

const sku = z.object({ sku: z.string() });
const Quote = defineRequest("quote", sku, z.object({ cents: z.number() }));
const pricing = (handler = (_quote, _ctx) => ({ cents: 5 }), options = {}) =>
  defineEndpoint("pricing", options).answer(Quote, handler);
const ask = (bus, options) => bus.request("pricing", Quote, { sku: "a" }, options);
const failureOf = (request) =>
  request.then(
    () => expect.unreachable(),
    (error) => error,
  );

async function testBus(...endpoints) {
  const t = await createTestBus({ endpoints });
  onTestFinished(() => t.close());
  return t;
}

/** A broker whose replies open through `open`. */
function withReplies(open) {
  const inner = memory();
  const createDriver = (context) => {
    const driver = inner.createDriver(context);
    const { replies } = driver.features;
    driver.features.replies = { ...replies, open: (listener) => open(() => replies.open(listener)) };
    return driver;
  };
  return { ...inner, createDriver };
}

test("nothing is opened before the first request", async () => {
  let opens = 0;
  const { bus } = await start({
    transport: withReplies((open) => (opens++, open())),
    endpoints: [pricing()],
  });
  expect([opens, bus.health().requests]).toEqual([0, undefined]);
  expect(await Promise.all([ask(bus), ask(bus)])).toEqual([{ cents: 5 }, { cents: 5 }]);
  expect([opens, bus.health().requests]).toEqual([1, { ok: true, state: "up", waiting: 0 }]);
});

test("a responder may return nothing", async () => {
  const Ping = defineRequest("ping", z.null(), z.void());
  const t = await testBus(defineEndpoint("pricing").answer(Ping, () => {}));
  expect(await t.bus.request("pricing", Ping, null)).toBeUndefined();
});

test.each([
  ["plain", {}],
  ["transactional", { transactional: memoryStore() }],
])("a %s responder's failure is retried in the process only, and goes to the caller", async (_, options) => {
  const attempts = [];
  const t = await testBus(
    pricing((_quote, ctx) => {
      attempts.push(ctx.attempt);
      ctx.publish(Done, { n: 1 });
      throw new RangeError("no such sku");
    }, options),
  );
  const error = await failureOf(ask(t.bus));
  await t.clock.advance("1h");

  expect(error).toBeInstanceOf(RequestError);
  expect(error.outcome).toBe("failed");
  expect(error.remote).toEqual({ name: "RangeError", message: "no such sku" });
  expect(attempts).toEqual([1, 2, 3]);
  expect(t.published(Done)).toEqual([]);
  expect(await t.bus.failed("pricing").list()).toEqual([]);
});

test.each([
  [
    "the request, at the caller",
    Quote,
    { sku: 1 },
    { outcome: "not-sent", message: expect.stringContaining("sku") },
  ],
  [
    "the request, at the responder",
    defineRequest("quote", z.any(), z.any()),
    {},
    { remote: { name: "SchemaViolationError" } },
  ],
  [
    "the reply, at the responder",
    Quote,
    { sku: "bad" },
    { remote: { message: expect.stringContaining("cents") } },
  ],
  [
    "the reply, at the caller",
    defineRequest("quote", sku, z.string()),
    { sku: "a" },
    { remote: { name: "InvalidReplyError" } },
  ],
  [
    "a type that nothing answers",
    defineRequest("other", sku, sku),
    { sku: "a" },
    { remote: { name: "UnknownTypeError" } },
  ],
  [
    "a type that is no request",
    Job,
    { n: 1 },
    { outcome: "not-sent", message: expect.stringContaining("defineRequest") },
  ],
])("checks %s", async (_, type, payload, expected) => {
  const t = await testBus(pricing((quote) => ({ cents: quote.sku === "bad" ? "five" : 5 })));
  expect(await failureOf(t.bus.request("pricing", type, payload))).toMatchObject(expected);
  expect(await t.bus.failed("pricing").list()).toEqual([]);
});

test("with no reply by the deadline it is unknown, and a request past it never runs", async () => {
  let runs = 0;
  const { bus, advance, events } = await start({
    transport: memory(),
    endpoints: [pricing(() => ({ cents: ++runs }))],
  });
  bus.endpoint("pricing").pause();
  const request = watch(ask(bus, { timeout: "5s" }));
  await advance(4_999);
  expect(request.outcome).toBe("pending");
  await advance(1);
  expect(request.outcome).toBe("unknown");

  bus.endpoint("pricing").resume();
  await quiet();
  expect([runs, events.expired.length, events.parked.length]).toEqual([0, 1, 0]);
});

test("a reply that is ready after the deadline is dropped, and the other sends still go, with no deadline", async () => {
  const slow = pricing(async (_, ctx) => {
    await t.clock.sleep("10s");
    ctx.send("work", Job, { n: 1 });
    return { cents: 5 };
  });
  const t = await testBus(
    slow,
    defineEndpoint("work").on(Job, () => {}),
  );
  const request = watch(ask(t.bus, { timeout: "5s" }));
  await t.clock.advance("10s");
  expect(request.outcome).toBe("unknown");
  expect(t.sent(Quote.reply)).toEqual([]);
  expect(t.handled(Job)).toEqual([{ n: 1 }]);
  expect(t.bus.inFlight()).toEqual([]);
});

test("a caller is not told of success when one of the responder's sends cannot go", async () => {
  const t = await testBus(pricing((_, ctx) => (ctx.send("nobody", Job, { n: 1 }), { cents: 5 })));
  expect(await failureOf(ask(t.bus))).toMatchObject({ outcome: "failed", remote: { name: "PublishError" } });
});

test("a signal ends the wait, as not-sent only if the request never left", async () => {
  const { bus } = await start({ transport: memory(), endpoints: [pricing(() => gate().opened)] });
  const reason = new Error("user left");
  const early = await failureOf(ask(bus, { signal: AbortSignal.abort(reason) }));
  const controller = new AbortController();
  const late = failureOf(ask(bus, { signal: controller.signal }));
  await quiet();
  controller.abort(reason);
  expect(early).toMatchObject({ outcome: "not-sent", cause: reason });
  expect(await late).toMatchObject({ outcome: "unknown", cause: reason });
});

test("waiting requests are bounded, and close ends them", async () => {
  const { bus } = await start({ transport: memory(), endpoints: [pricing()], requests: { maxWaiting: 2 } });
  bus.endpoint("pricing").pause();
  const requests = [1, 2, 3].map(() => watch(ask(bus)));
  await quiet();
  expect(requests[2].error.message).toContain("requests.maxWaiting");
  await bus.close();
  requests.push(watch(ask(bus)));
  await quiet();
  expect(requests.map(({ outcome }) => outcome)).toEqual(["unknown", "unknown", "not-sent", "not-sent"]);
});

test("while replies cannot be received, a request is not sent, and says why", async () => {
  let error = new TransportError("access refused", { permanent: true });
  const transport = withReplies((open) => (error ? Promise.reject(error) : open()));
  const { bus, advance, events } = await start({ transport, endpoints: [pricing()] });
  expect(await failureOf(ask(bus))).toMatchObject({
    outcome: "not-sent",
    message: expect.stringContaining("access refused"),
  });

  error = new TransportError("connection refused");
  const waiting = watch(ask(bus, { timeout: "5s" }));
  await advance("5s");
  expect(waiting.error).toMatchObject({
    outcome: "not-sent",
    message: expect.stringContaining("connection refused"),
  });
  expect(bus.health().ok).toBe(false);

  error = undefined;
  const later = ask(bus, { timeout: "5m" });
  await advance("2m");
  expect(await later).toEqual({ cents: 5 });
  expect(events.handled).toHaveLength(1);
});

test.each(["loseNextConfirm", "loseNextAck", "disconnect"])(
  "after %s it runs once, and is answered",
  async (fault) => {
    let runs = 0;
    const t = await testBus(pricing(async () => (await t.faults[fault](), { cents: ++runs })));
    t.faults.loseNextConfirm();
    expect(await ask(t.bus)).toEqual({ cents: 1 });
    await t.idle();
    expect(runs).toBe(1);
  },
);

test("one send id on requests of two kinds does not mix their replies", async () => {
  const Stock = defineRequest("stock", sku, z.number());
  const t = await testBus(pricing().answer(Stock, () => 3));
  const options = { sendId: "order-1" };
  const replies = [
    ask(t.bus, options),
    t.bus.request("pricing", Stock, { sku: "a" }, options),
    ask(t.bus, options),
  ];
  expect(await Promise.all(replies)).toEqual([{ cents: 5 }, 3, { cents: 5 }]);
});

test("a handler that asks an endpoint of its own bus is answered while the bus closes", async () => {
  const closing = gate();
  const work = defineEndpoint("work").on(Job, async (_, ctx) => {
    await closing.opened;
    ctx.publish(Done, { n: (await ask(bus)).cents });
  });
  const { bus, events } = await start({ transport: memory(), endpoints: [work, pricing()] });
  await bus.send("work", Job, { n: 1 });
  await quiet();
  const closed = bus.close();
  await quiet();
  closing.open();
  await closed;
  expect(events.handled.map(({ type }) => String(type)).sort()).toEqual(["job", "quote"]);
});

test("a request that is sent as a plain message has no caller, so its failure is parked", async () => {
  const t = await testBus(pricing(() => Promise.reject(new PermanentError("no"))));
  await t.bus.send("pricing", Quote, { sku: "a" });
  await t.idle();
  expect(await t.bus.failed("pricing").list()).toHaveLength(1);
});

test("a driver without replies is named", async () => {
  const lacks = 'the transport "scripted" lacks the feature "replies"';
  await expect(connect({ transport: new ScriptedBroker(), endpoints: [pricing()] })).rejects.toThrow(lacks);
  await expect(ask((await start()).bus)).rejects.toThrow(lacks);
});
