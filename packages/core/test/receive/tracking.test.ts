import { defineEndpoint } from "@ackord/core";
import { expect, test } from "vitest";
import { Done, gate, Job, quiet, start } from "../support/setting.ts";

const foreign = (n, rest = {}) => ({ type: "job", body: Buffer.from(JSON.stringify({ n })), ...rest });

function counting(options = {}, handler) {
  const runs = [];
  const endpoint = defineEndpoint("work", options).on(
    Job,
    (job, ctx) => (runs.push(job.n), handler?.(job, ctx)),
  );
  return { runs, endpoints: [endpoint] };
}

test("a lost ack does not repeat the work", async () => {
  const { runs, endpoints } = counting();
  const { bus, broker, events } = await start({ endpoints });
  broker.losesAcks = true;
  await bus.send("work", Job, { n: 1 });
  await quiet();
  broker.losesAcks = false;
  broker.cutReceivers();
  await quiet();
  expect(runs).toEqual([1]);
  expect(events.suppressed).toHaveLength(1);
  expect(broker.settlements).toEqual(["complete"]);
});

test("a redelivery waits for the running handler, and takes no slot", async () => {
  const slow = gate();
  let context;
  const { runs, endpoints } = counting(
    { concurrency: 2 },
    ({ n }, ctx) => n === 1 && ((context = ctx), slow.opened),
  );
  const { bus, broker, events } = await start({ endpoints });
  await bus.send("work", Job, { n: 1 });
  await quiet();
  broker.expireLock();
  await quiet();
  await bus.send("work", Job, { n: 2 });
  await quiet();
  expect(runs).toEqual([1, 2]);
  expect([context.leaseLost.aborted, context.signal.aborted]).toEqual([true, false]);
  expect(bus.inFlight().map((each) => each.stage)).toEqual(["handling", "waiting-for-earlier-run"]);

  slow.open();
  await quiet();
  expect(runs).toEqual([1, 2]);
  expect(events.settlementFailed).toHaveLength(1);
  expect(events.retried).toEqual([]);
  expect([broker.ready, broker.unsettled, bus.inFlight()]).toEqual([[], [], []]);
});

test("if the earlier run ends in a release, the waiting delivery runs instead of being acked", async () => {
  const slow = gate();
  const onError = () => Promise.reject(new Error("policy bug"));
  const { runs, endpoints } = counting(
    { onError },
    () => runs.length === 1 && slow.opened.then(() => Promise.reject(new Error("no"))),
  );
  const { bus, broker, advance } = await start({ endpoints });
  await bus.send("work", Job, { n: 1 });
  await quiet();
  broker.expireLock();
  await quiet();
  slow.open();
  await quiet();
  expect(broker.settlements).toEqual([]);
  await advance("1s");
  expect(runs).toEqual([1, 1]);
  expect(broker.settlements).toEqual(["complete"]);
});

test("a delivery whose lock expires before its turn is given back unhandled", async () => {
  const slow = gate();
  const { runs, endpoints } = counting({ concurrency: 1 }, () => slow.opened);
  const { bus, broker, events } = await start({ endpoints });
  await Promise.all([1, 2].map((n) => bus.send("work", Job, { n })));
  await quiet();
  broker.autoDeliver = false;
  broker.expireLock(1);
  slow.open();
  await quiet();
  expect(runs).toEqual([1]);
  expect(events.released).toHaveLength(1);
  broker.deliver();
  await quiet();
  expect(runs).toEqual([1, 2]);
});

test("routine traffic does not evict an outcome whose settlement failed", async () => {
  const slow = gate();
  const { runs, endpoints } = counting({ tracking: { max: 2 } }, ({ n }) => n === 0 && slow.opened);
  const { bus, broker } = await start({ endpoints });
  await bus.send("work", Job, { n: 0 });
  await quiet();
  broker.expireLock();
  const [late] = broker.ready.splice(0);
  slow.open();
  for (let n = 1; n <= 10; n++) await bus.send("work", Job, { n });
  await quiet();
  broker.put(late.message, { deliveries: 1 });
  await quiet();
  expect(runs.filter((n) => n === 0)).toHaveLength(1);
});

test("an outcome is forgotten after its TTL", async () => {
  const { runs, endpoints } = counting({ tracking: { ttl: "1m" } });
  const { bus, advance } = await start({ endpoints });
  for (const wait of ["59s", "2s", 0]) {
    await bus.send("work", Job, { n: 1 }, { sendId: "same" });
    await advance(wait);
  }
  expect(runs).toEqual([1, 1]);
});

test("distinct messages all run, though they share an id, or a send id across types", async () => {
  const keys = [];
  const note = (_payload, ctx) => keys.push(ctx.idempotencyKey);
  const { bus, broker } = await start({ endpoints: [defineEndpoint("work").on(Job, note).on(Done, note)] });
  await Promise.all([1, 2].map((n) => bus.send("work", Job, { n }, { id: "order-1" })));
  await Promise.all([Job, Done].map((type) => bus.send("work", type, { n: 3 }, { sendId: "order-1" })));
  for (const n of [4, 5]) broker.put(foreign(n, { id: "order-1" }));
  await quiet();
  expect(new Set(keys).size).toBe(6);
});

test("a foreign message is tracked by the broker's identity, or by identify, and otherwise runs", async () => {
  const { runs, endpoints } = counting({ tracking: { identify: (message) => message.headers.key } });
  const { broker } = await start({ endpoints });
  for (let twice = 0; twice < 2; twice++) {
    broker.put(foreign(1), { identity: "sequence-1" });
    broker.put(foreign(2, { headers: { key: "k".repeat(5_000) } }));
    broker.put(foreign(3));
    broker.put(foreign(4, { headers: { key: "" } }));
  }
  await quiet();
  expect(runs).toEqual([1, 2, 3, 4, 3, 4]);
});

test("when identify throws or gives an object, the message runs", async () => {
  const identify = (message) => message.headers.key.value;
  const { runs, endpoints } = counting({ tracking: { identify } });
  const { broker, events } = await start({ endpoints });
  broker.put(foreign(1));
  for (const n of [2, 3]) broker.put(foreign(n, { headers: { key: { value: {} } } }));
  await quiet();
  expect(runs).toEqual([1, 2, 3]);
  expect(events.trackingFailed).toHaveLength(3);
});

test("a shared store is written before the ack, and stops another process from repeating the work", async () => {
  const entries = new Map();
  const store = {
    get: async (key) => entries.get(key),
    set: async (key, outcome) => entries.set(key, outcome),
  };
  const { runs, endpoints } = counting({ tracking: { store } });
  const first = await start({ endpoints });
  const storedAtAck = [];
  first.broker.onSettle = () => storedAtAck.push(entries.size);
  first.broker.losesAcks = true;
  await first.bus.send("work", Job, { n: 1 });
  await quiet();
  await first.bus.close();
  expect(storedAtAck).toEqual([1]);

  first.broker.losesAcks = false;
  const second = await start({ endpoints, transport: first.broker });
  await quiet();
  expect(runs).toEqual([1]);
  expect(second.events.suppressed).toHaveLength(1);
});

test.each([
  [
    "throws",
    () => {
      throw new Error("down");
    },
  ],
  ["rejects", () => Promise.reject(new Error("down"))],
  ["hangs", () => new Promise(() => {})],
  ["answers nonsense", async () => "1"],
])("when the store %s, the message is handled and acked", async (_how, call) => {
  const { runs, endpoints } = counting({ tracking: { store: { get: call, set: call } } });
  const { bus, broker, advance } = await start({ endpoints });
  await bus.send("work", Job, { n: 1 });
  await advance("2s");
  expect(runs).toEqual([1]);
  expect(broker.settlements).toEqual(["complete"]);
});

test("a colon in a foreign type cannot make two messages share a key", async () => {
  const keys = [];
  const work = defineEndpoint("work", { tracking: { identify: ({ id }) => id } }).otherwise((_raw, ctx) =>
    keys.push(ctx.idempotencyKey),
  );
  const { broker } = await start({ endpoints: [work] });
  broker.put({ type: "order", id: "paid:7" });
  broker.put({ type: "order:paid", id: "7" });
  broker.put({ type: "order%3Apaid", id: "7" });
  await quiet();
  expect(keys).toEqual(["work:order:paid:7", "work:order%3Apaid:7", "work:order%253Apaid:7"]);
});
