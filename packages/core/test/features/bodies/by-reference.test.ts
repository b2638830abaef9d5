import {
  asCloudEvent,
  defineEndpoint,
  defineMessage,
  defineRequest,
  defineSchedule,
  memoryStore,
} from "@ackord/core";
import { expect, test } from "vitest";
import { z } from "zod";
import { gate, quiet } from "../../support/setting.ts";
import { bodyStore, keyService, parkedAs, site } from "../../support/wrapped.ts";

const Invoice = defineMessage("invoice", z.string(), { key: () => "account" });
const large = (letter = "x") => letter.repeat(2_000);

async function receiving({
  type = Invoice,
  endpoint = {},
  handler = (..._call): unknown => undefined,
  ...options
} = {}) {
  const [at, store, seen] = [site(), bodyStore(), []];
  const work = defineEndpoint("work", endpoint).on(type, async (payload, ctx) => {
    await Promise.resolve(handler(payload, ctx));
    seen.push(payload);
  });
  return { at, store, seen, ...(await at.start({ endpoints: [work], bodyStore: store, ...options })) };
}

test("only a body that the broker cannot take is stored, and a key keeps its order", async () => {
  const { at, bus, store, seen } = await receiving({ endpoint: { ordered: true } });
  const [stored, put] = [gate(), store.put];
  store.put = (...call) => stored.opened.then(() => put(...call));
  const payloads = [large(), "y".repeat(998), "z"];
  const calls = payloads.map((payload) => bus.publish(Invoice, payload));
  await quiet();
  expect(at.wire).toEqual([]);
  stored.open();
  await Promise.all(calls);
  await quiet();
  expect(seen).toEqual(payloads);
  const [key, ...others] = store.bodies.keys();
  expect(others).toEqual([]);
  expect(at.wire[0]).toMatchObject({
    type: "invoice",
    key: "account",
    contentType: "application/vnd.ackord.reference+json",
    headers: { "ackord-version": "wrapped:1" },
  });
  expect(JSON.parse(at.wire[0].body)).toEqual({
    key,
    size: 2_002,
    sha256: expect.stringMatching(/^[\da-f]{64}$/),
  });
});

test.each([
  ["text", { codec: "text" }],
  ["a later version", { version: 2, upcast: { 1: () => "wrong" } }],
  ["a format", { format: asCloudEvent({ source: "/billing" }) }],
  ["an encrypted format", { format: asCloudEvent({ source: "/billing" }), encrypted: true }],
])("%s goes by reference", async (_, options) => {
  const type = defineMessage("invoice", z.string(), options);
  const { bus, seen, store } = await receiving({ type, keys: keyService() });
  await bus.send("work", type, large());
  await quiet();
  expect(seen).toEqual([large()]);
  expect([...store.bodies.values()].map((body) => body.includes("xxxxxxxx"))).toEqual([!options.encrypted]);
});

test("retries, parking and replay carry the reference, and an edit may be large", async () => {
  const handler = (payload) => (payload === large() ? Promise.reject(new Error("no")) : undefined);
  const { at, bus, store, seen, advance } = await receiving({
    handler,
    endpoint: { retry: { delayed: ["1s"] } },
  });
  await bus.publish(Invoice, large());
  await advance("1s");
  const failed = bus.failed("work");
  const [parked] = await failed.list();
  expect(parked.wrapping).toMatchObject({ stored: { size: 2_002 }, contentType: "application/json" });
  expect((await failed.open(parked)).body.toString()).toBe(`"${large()}"`);
  await failed.replay();
  await advance("1s");
  expect([
    at.wire.length,
    new Set(at.wire.map(({ body }) => body.toString())).size,
    store.bodies.size,
  ]).toEqual([6, 1, 1]);
  await failed.replay({}, { body: `"${large("y")}"` });
  await quiet();
  expect([seen, store.bodies.size]).toEqual([[large("y")], 2]);
});

test("requests, replies and the outbox go by reference", async () => {
  const [outbox, Echo] = [memoryStore(), defineRequest("echo", z.string(), z.string())];
  const [at, store, seen] = [site(), bodyStore(), []];
  const work = defineEndpoint("work", { transactional: outbox })
    .answer(Echo, (text) => text + text)
    .on(Invoice, (text) => void seen.push(text));
  const { bus } = await at.start({ endpoints: [work], outbox, bodyStore: store });
  expect(await bus.request("work", Echo, large())).toBe(large() + large());
  await bus.transaction((_, box) => box.publish(Invoice, large()));
  await quiet();
  expect([seen, store.bodies.size]).toEqual([[large()], 3]);
});

test("timers and schedules go encrypted and by reference", async () => {
  const [outbox, type] = [memoryStore(), defineMessage("invoice", z.string(), { encrypted: true })];
  const schedules = [
    defineSchedule("monthly", { every: "3m", store: outbox }).publish(type, () => large("s")),
  ];
  const { at, bus, store, seen, advance } = await receiving({ type, outbox, schedules, keys: keyService() });
  await bus.transaction((_, box) => box.send("work", type, large("t"), { delay: "1m", timer: "due" }));
  await advance("200s");
  expect(seen.sort((a, b) => a.localeCompare(b))).toEqual([large("s"), large("t")]);
  expect(at.text() + [...store.bodies.values()].join()).not.toMatch(/s{9}|t{9}/);
});

const changed =
  (fields) =>
  ({ body }) => ({ body: Buffer.from(JSON.stringify({ ...JSON.parse(body), ...fields })) });

test.each([
  ["is missing", changed({ key: "00000000-0000-4000-8000-000000000000" }), "MissingBodyError", 1],
  ["has another digest", changed({ sha256: "0".repeat(64) }), "WrongBodyError", 1],
  ["has another size", changed({ size: 2_001 }), "WrongBodyError", 1],
  ["is over maxBodyBytes", changed({ size: 2 ** 30 }), "BodyTooLargeError", 0],
  ["lies outside the store", changed({ key: "../payroll.csv" }), "InvalidReferenceError", 0],
  ["is named by no JSON", () => ({ body: Buffer.from("?") }), "InvalidReferenceError", 0],
])("a message whose body %s is parked at once, and can be corrected", async (_, tamper, name, fetches) => {
  const { at, bus, store, seen, events } = await receiving();
  at.tamper = tamper;
  await bus.publish(Invoice, large());
  await quiet();
  expect([seen, events.retried, await parkedAs(bus), bus.health().ok]).toEqual([[], [], [name], true]);
  expect(store.calls.filter((call) => call.startsWith("get"))).toHaveLength(fetches);
  await bus.failed("work").replay({}, { body: '"again"' });
  await quiet();
  expect(seen).toEqual(["again"]);
});

test("handlers hold no more than maxFetchedBytes, and small messages pass them", async () => {
  const done = gate();
  const handler = (payload) => payload.length > 1 && done.opened;
  const { bus, store, seen } = await receiving({ handler, maxFetchedBytes: 5_000 });
  for (const payload of [...Array(6).fill(large()), "s"]) await bus.publish(Invoice, payload);
  await quiet();
  expect([seen, store.calls.filter((call) => call.startsWith("get")).length]).toEqual([["s"], 2]);
  done.open();
  await quiet();
  expect(seen).toHaveLength(7);
});

test("a batch is halved until its bodies fit, at no cost in attempts", async () => {
  const batches = [];
  const work = defineEndpoint("work", { retry: {} }).onBatch(
    Invoice,
    (items) => void batches.push(items.map(({ payload }) => payload[0]).join("")),
    { max: 4 },
  );
  const { bus, advance } = await site().start({
    endpoints: [work],
    bodyStore: bodyStore(),
    maxFetchedBytes: 5_000,
  });
  for (const letter of "abcd") await bus.publish(Invoice, large(letter));
  await advance("1s");
  expect([batches.sort((a, b) => a.localeCompare(b)), await parkedAs(bus)]).toEqual([["ab", "cd"], []]);
});

test("with no body store, a publish names the remedy, and a reference is parked before otherwise", async () => {
  const [at, seen] = [site(), []];
  const { bus } = await at.start({
    endpoints: [defineEndpoint("work").otherwise((message) => void seen.push(message))],
  });
  await expect(bus.publish(Invoice, large())).rejects.toThrow(/too large.*Give connect a bodyStore/);
  await (await at.start({ bodyStore: bodyStore() })).bus.send("work", Invoice, large());
  await quiet();
  expect([seen, await parkedAs(bus)]).toEqual([[], ["MissingBodyError"]]);
});
