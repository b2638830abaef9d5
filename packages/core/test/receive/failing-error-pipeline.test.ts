import { defineEndpoint, PermanentError } from "@ackord/core";
import { expect, test } from "vitest";
import { FULL, Job, NO_QUEUE, quiet, start } from "../support/setting.ts";

function failing(options = {}, error = new Error("no")) {
  const runs = [];
  const endpoint = defineEndpoint("work", { retry: {}, ...options }).on(Job, (_job, ctx) => {
    runs.push(ctx.attempt);
    throw error;
  });
  return { runs, endpoints: [endpoint] };
}

const job = { type: "job", sendId: "s", body: Buffer.from('{"n":1}') };

test("when the retry copy is refused, the original is released after a back-off, with a critical event", async () => {
  const { endpoints } = failing({ retry: { delayed: ["1m"] } });
  const { broker, advance, events } = await start({ endpoints });
  broker.refuse = () => FULL;
  broker.put(job);
  await advance(400);
  expect(broker.settlements).toEqual([]);
  expect(events.critical).toMatchObject([{ kind: "recovery-failed" }]);
  broker.autoDeliver = false;
  await advance("2s");
  expect(broker.settlements).toEqual(["release"]);
});

test("while the publisher is down the message is held, and is then parked once", async () => {
  const { runs, endpoints } = failing();
  const { broker, advance } = await start({ endpoints });
  broker.isDown = true;
  broker.cutSender();
  broker.put(job);
  await advance("20m");
  expect(broker.settlements).toEqual([]);

  broker.isDown = false;
  await advance("1m");
  expect([runs, broker.parked.length, broker.settlements]).toEqual([[1], 1, ["complete"]]);
});

test.each([
  ["throws", () => Promise.reject(new Error("bug"))],
  ["gives nonsense", () => "ignore"],
  ["hangs", () => new Promise(() => {})],
])("when onError %s, the message is released until maxDeliveries parks it", async (_how, onError) => {
  const { runs, endpoints } = failing({ onError, maxDeliveries: 2 });
  const { broker, advance, events } = await start({ endpoints });
  broker.put(job);
  await advance("5m");
  expect(runs).toHaveLength(2);
  expect(broker.settlements).toEqual(["release", "release", "complete"]);
  expect(events.parked).toMatchObject([{ error: { name: "TooManyDeliveriesError" } }]);
});

test("past maxDeliveries a message that cannot be parked is held, since a release might discard it", async () => {
  const { runs, endpoints } = failing({ maxDeliveries: 3 });
  const { broker, advance, events } = await start({ endpoints });
  broker.refuse = () => NO_QUEUE;
  broker.put(job, { deliveries: 3 });
  await advance("5m");
  expect([runs, broker.settlements, events.critical.length]).toEqual([[], [], 1]);

  broker.refuse = () => undefined;
  await advance("10s");
  expect(broker.settlements).toEqual(["complete"]);
});

test("a forced close while the copy waits is a release, and tells no other process otherwise", async () => {
  const stored = [];
  const store = { get: async () => undefined, set: async (...entry) => stored.push(entry) };
  const { endpoints } = failing({ tracking: { store } });
  const { bus, broker, events } = await start({ endpoints });
  broker.isDown = true;
  broker.cutSender();
  broker.put(job);
  await quiet();
  await bus.close({ timeout: 0 });
  await quiet();
  expect([broker.settlements, stored, events.parked]).toEqual([["release"], [], []]);
});

test("the cause is cut to fit, and the bytes are not", async () => {
  const { endpoints } = failing({}, new PermanentError("é".repeat(100_000)));
  const { broker } = await start({ endpoints });
  broker.check = ({ headers }) =>
    Buffer.byteLength(JSON.stringify(headers)) > 1_000 ? "too large" : undefined;
  broker.put(job);
  await quiet();
  expect(broker.parked).toMatchObject([
    { body: job.body, headers: { "ackord-error-message": `${"é".repeat(95)}… [cut]` } },
  ]);
});

test("a copy that cannot fit is dead-lettered, again after a lost ack, and runs if it is moved back", async () => {
  const { runs, endpoints } = failing({ retry: { delayed: ["1s"] } });
  const { broker } = await start({ endpoints });
  broker.check = () => "too large";
  broker.losesAcks = true;
  broker.put(job);
  await quiet();
  broker.losesAcks = false;
  broker.cutReceivers();
  await quiet();
  expect([runs, broker.settlements]).toEqual([[1], ["dead-letter"]]);

  broker.put(job);
  await quiet();
  expect(runs).toEqual([1, 1]);
});

test("a lost dead-lettering is known by the broker's identity, though the redelivery is not counted", async () => {
  const { runs, endpoints } = failing();
  const { broker } = await start({ endpoints });
  broker.check = () => "too large";
  for (const identity of ["sequence 1", "sequence 1", "sequence 2"]) {
    broker.put(job, { identity });
    await quiet();
  }
  expect([runs.length, broker.settlements]).toEqual([2, ["dead-letter", "dead-letter", "dead-letter"]]);
});

test("a broker that might discard a dead letter is never asked for one", async () => {
  const { endpoints } = failing();
  const { broker, advance } = await start({ endpoints });
  broker.custody = "holds";
  broker.check = () => "too large";
  broker.put(job);
  await advance("1h");
  expect(new Set(broker.settlements)).toEqual(new Set(["release"]));
  expect(broker.unsettled).toHaveLength(1);
});

test.each([FULL, NO_QUEUE])(
  "a retry copy that went unanswered and is then $outcome never has its original released beside it",
  async (failure) => {
    const { runs, endpoints } = failing({ retry: { delayed: ["1m"] } });
    const { broker, advance } = await start({ endpoints });
    broker.auto = false;
    broker.put(job);
    await advance("30s");
    broker.unanswered.shift();
    Object.assign(broker, { auto: true, refuse: () => failure });
    broker.answerAll();
    await advance("1m");
    expect([runs, broker.settlements]).toEqual([[1], []]);

    broker.refuse = () => undefined;
    await advance("10s");
    expect([runs, broker.parked.length, broker.settlements]).toEqual([[1], 1, ["complete"]]);
  },
);
