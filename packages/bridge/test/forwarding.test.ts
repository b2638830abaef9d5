import { randomBytes } from "node:crypto";
import { defineEndpoint, defineMessage, memory } from "@ackord/core";
import { systemClock } from "@ackord/core/adapter";
import { expect, test } from "vitest";
import {
  Booked,
  bridgeOf,
  brokers,
  busOn,
  entry,
  eventually,
  intercepted,
  parkedOn,
  queueOf,
} from "./rig.js";

const FULL = { outcome: "rejected", retry: "later", reason: "the queue is full" } as const;

test("an event with subscribers on both brokers reaches each once, wherever it is published", async () => {
  const { from, to } = brokers();
  const seen: string[] = [];
  const [billing, shipping] = ["billing", "shipping"].map((name) =>
    defineEndpoint(name).on(Booked, ({ step }) => void seen.push(`${name} ${step}`)),
  );
  const bridge = await bridgeOf({ from, to, moved: [billing], staying: [shipping] });
  await (await busOn(from, { endpoints: [shipping] })).publish(Booked, { account: "a", step: 1 });
  await (await busOn(to, { endpoints: [billing] })).publish(Booked, { account: "a", step: 2 });

  await eventually(() =>
    expect(seen.toSorted()).toEqual(["billing 1", "billing 2", "shipping 1", "shipping 2"]),
  );
  expect(bridge.health()).toMatchObject({
    ok: true,
    routes: { billing: { forwarded: 1 }, shipping: { forwarded: 1 } },
  });
});

test("a message keeps its identity, version, key, attempts and deadline, and is not decrypted", async () => {
  const { from, to } = brokers();
  const key = randomBytes(32);
  const keys = { current: "k", get: async () => key };
  const Secret = defineMessage("secret", entry, {
    version: 2,
    upcast: { 1: () => ({}) },
    encrypted: true,
    key: (each) => each.account,
  });
  const runs = [];
  const billing = defineEndpoint("billing", { retry: { immediate: 0, delayed: ["50ms"] } }).on(
    Secret,
    (payload, ctx) => {
      const { id, idempotencyKey, key: its, attempt, headers } = ctx;
      runs.push({ payload, id, idempotencyKey, its, attempt, headers });
      if (attempt === 1) throw new Error("not yet");
    },
  );
  const sent = [];
  const old = await busOn(from, { endpoints: [billing], keys, on: { retried: () => void old.drain() } });
  await old.send(
    "billing",
    Secret,
    { account: "a", step: 900 },
    { id: "x", expiresIn: "1h", headers: { tenant: "t" } },
  );
  await eventually(() => expect(queueOf(from, "billing")).toMatchObject({ ready: 1, consumers: 0 }));

  await bridgeOf({
    from,
    to: intercepted(to, (attempt, next) => (sent.push(attempt.message), next(attempt))),
    moved: [billing],
  });
  await busOn(to, { endpoints: [billing], keys });

  await eventually(() => expect(runs).toHaveLength(2));
  expect(runs[1]).toEqual({ ...runs[0], attempt: 2 });
  expect(runs[1].payload.step).toBe(900);
  expect(Date.parse(sent[0].headers["ackord-expires-at"]) - Date.now()).toBeGreaterThan(3_500_000);
});

test("while the other broker refuses, nothing is settled or overtaken, and health is not ok", async () => {
  const { from, to } = brokers();
  const steps: number[] = [];
  const ledger = defineEndpoint("ledger", { ordered: true }).on(Booked, ({ step }) => void steps.push(step));
  let isFull = true;
  const refusing = intercepted(to, (attempt, next) =>
    isFull && attempt.message.id === "0" ? attempt.fail(FULL) : next(attempt),
  );
  const bridge = await bridgeOf({ from, to: refusing, moved: [ledger] });
  await busOn(to, { endpoints: [ledger] });
  const old = await busOn(from);
  await Promise.all(
    [0, 1, 2].map((step) => old.publish(Booked, { account: "a", step }, { id: String(step) })),
  );

  await eventually(() => expect(bridge.health().routes.ledger.reason).toMatch(/the queue is full/));
  expect(bridge.health().ok).toBe(false);
  expect([steps, queueOf(from, "ledger").unsettled]).toEqual([[], 3]);
  isFull = false;
  await eventually(() => expect(steps).toEqual([0, 1, 2]));
  expect(bridge.health().ok).toBe(true);
});

test("health is not ok while the other broker is connected and confirms nothing", async () => {
  const { from, to } = brokers();
  let skipped = 0;
  const clock = { ...systemClock, monotonic: () => systemClock.monotonic() + skipped };
  const bridge = await bridgeOf({
    from,
    to: intercepted(to, () => {}),
    moved: [defineEndpoint("billing")],
    clock,
  });
  await (await busOn(from)).send("billing", Booked, { account: "a", step: 1 });
  await eventually(() => expect(bridge.health().routes.billing.holding).toBe(1));
  skipped = 5_000;
  await eventually(() => expect(bridge.health().routes.billing.reason).toMatch(/over five seconds/));
  await bridge.close({ timeout: 0 });
  expect(queueOf(from, "billing").ready).toBe(1);
});

test("health is not ok while one message goes unconfirmed among others that cross", async () => {
  const { from, to } = brokers();
  let [skipped, sends] = [0, 0];
  const clock = { ...systemClock, monotonic: () => systemClock.monotonic() + skipped };
  const losesFirst = intercepted(to, (attempt, next) => sends++ > 0 && next(attempt));
  const bridge = await bridgeOf({ from, to: losesFirst, moved: [defineEndpoint("billing")], clock });
  const bus = await busOn(from);
  await bus.send("billing", Booked, { account: "a", step: 1 });
  await eventually(() => expect(sends).toBe(1));
  skipped = 5_000;

  await bus.send("billing", Booked, { account: "b", step: 1 });

  await eventually(() => expect(bridge.health().routes.billing.forwarded).toBe(1));
  expect(bridge.health().routes.billing.reason).toMatch(/over five seconds/);
  await bridge.close({ timeout: 0 });
});

test("a message that comes back when a move is undone crosses again", async () => {
  const { from, to } = brokers();
  const billing = defineEndpoint("billing").on(Booked, () => {});
  const first = await bridgeOf({ from, to, moved: [billing] });
  await (await busOn(from)).send("billing", Booked, { account: "a", step: 1 });
  await eventually(() => expect(queueOf(to, "billing").ready).toBe(1));
  await first.close();
  await bridgeOf({ from, to, staying: [billing] });
  await eventually(() =>
    expect([queueOf(from, "billing").ready, queueOf(to, "billing").ready]).toEqual([1, 0]),
  );
});

test("a body that is too large is parked with the cause, or goes by reference if there is a body store", async () => {
  const [from, to] = [memory(), memory({ maxBodyBytes: 1_000 })];
  const fillers = [];
  const billing = defineEndpoint("billing").on(Booked, ({ filler }) => void fillers.push(filler));
  const big = { account: "a", step: 1, filler: "x".repeat(5_000) };
  const plain = await bridgeOf({ from, to, moved: [billing] });
  const old = await busOn(from);
  await old.send("billing", Booked, big);
  await eventually(() => expect(queueOf(from, "billing").parked).toBe(1));
  await plain.close();
  expect((await parkedOn(from, "billing"))[0].error.message).toMatch(/too large.*bodyStore/);

  const bodies = new Map();
  const bodyStore = {
    put: async (key, bytes) => void bodies.set(key, bytes),
    get: async (key) => bodies.get(key),
  };
  await bridgeOf({ from, to, moved: [billing], bodyStore });
  const fresh = await busOn(to, { endpoints: [billing], bodyStore });
  await old.send("billing", Booked, big);
  await eventually(() => expect(queueOf(to, "billing").parked).toBe(1));
  await fresh.failed("billing").replay({ all: true });
  await eventually(() => expect(fillers).toEqual([big.filler, big.filler]));
});

test("a body goes by reference if only the broker knows that it is over the limit, however it says so", async () => {
  const { from, to } = brokers();
  const strict = intercepted(to, (attempt, next) =>
    attempt.message.body.length > 1_000
      ? attempt.fail({ outcome: "rejected", retry: "never", tooLarge: true, reason: "error 413" })
      : next(attempt),
  );
  const fillers = [];
  const billing = defineEndpoint("billing").on(Booked, ({ filler }) => void fillers.push(filler));
  const bodies = new Map();
  const bodyStore = {
    put: async (key, bytes) => void bodies.set(key, bytes),
    get: async (key) => bodies.get(key),
  };
  await bridgeOf({ from, to: strict, moved: [billing], bodyStore });
  await busOn(to, { endpoints: [billing], bodyStore });
  const filler = "x".repeat(5_000);
  await (await busOn(from)).send("billing", Booked, { account: "a", step: 1, filler });
  await eventually(() => expect(fillers).toEqual([filler]));
});

test("one that cannot cross holds its key on an ordered endpoint, while other keys go on", async () => {
  const [from, to] = [memory(), memory({ maxBodyBytes: 1_000 })];
  const seen = [];
  const ledger = defineEndpoint("ledger", { ordered: true }).on(
    Booked,
    ({ account }) => void seen.push(account),
  );
  const bridge = await bridgeOf({ from, to, moved: [ledger] });
  await busOn(to, { endpoints: [ledger] });
  const old = await busOn(from);
  await old.publish(Booked, { account: "a", step: 1, filler: "x".repeat(5_000) });
  await old.publish(Booked, { account: "a", step: 2 });
  await old.publish(Booked, { account: "b", step: 1 });

  await eventually(() => expect(seen).toEqual(["b"]));
  expect(bridge.health().routes.ledger).toMatchObject({
    ok: false,
    holding: 2,
    reason: expect.stringMatching(/holds the key "a"/),
  });
});
