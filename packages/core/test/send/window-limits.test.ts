import { expect, test } from "vitest";
import { defineEndpoint, defineMessage } from "@ackord/core";
import { z } from "zod";
import { collectGarbage, Done, Job, quiet, start, watch } from "../support/setting.ts";

const numbers = (messages) => messages.map((message) => JSON.parse(message.body).n);

test("at most maxOutstanding are written, and the rest follow in order", async () => {
  const { bus, broker } = await start({ publish: { maxOutstanding: 3 } });
  broker.auto = false;
  const calls = Array.from({ length: 8 }, (_, n) => bus.publish(Job, { n }));
  await quiet();
  expect(numbers(broker.written)).toEqual([0, 1, 2]);
  expect(bus.health().publisher).toMatchObject({ outstanding: 3, waiting: 5 });

  broker.auto = true;
  broker.answerAll();
  await Promise.all(calls);
  expect(numbers(broker.written)).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
});

test("confirms that arrive out of order each reach their own publish", async () => {
  const { bus, broker } = await start();
  broker.auto = false;
  const calls = [0, 1, 2].map((n) => watch(bus.publish(Job, { n }, { context: n })));
  broker.answer(2);
  broker.answer(0, { outcome: "rejected", reason: "no", retry: "later" });
  await quiet();
  expect(calls.map((call) => call.outcome)).toEqual(["rejected", "pending", "confirmed"]);
  expect([calls[0].error.context, calls[2].value.context]).toEqual([0, 2]);
});

test("a message that timed out keeps its slot until it is answered", async () => {
  const { bus, broker, advance } = await start({ publish: { maxOutstanding: 1 } });
  broker.auto = false;
  const first = watch(bus.publish(Job, { n: 1 }, { timeout: "1s" }));
  void watch(bus.publish(Job, { n: 2 }));
  await advance("2s");
  expect(first.outcome).toBe("unknown");
  expect(numbers(broker.written)).toEqual([1]);

  broker.answer();
  await quiet();
  expect(numbers(broker.written)).toEqual([1, 2]);
});

test("a full room refuses at once, and takes calls again when it empties", async () => {
  const { bus, broker, advance } = await start({ publish: { maxOutstanding: 1, maxWaitingBytes: 600 } });
  broker.auto = false;
  const calls = [0, 1, 2, 3].map((n) => watch(bus.publish(Job, { n })));
  await quiet();
  expect(calls.map((call) => call.outcome)).toEqual(["pending", "pending", "pending", "not-sent"]);
  expect(calls[3].error.message).toContain("maxWaitingBytes");

  await advance("30s");
  const later = watch(bus.publish(Job, { n: 4 }));
  await quiet();
  expect(later.outcome).toBe("pending");
});

test("callers who fill the room cannot crowd out a handler's sends", async () => {
  const work = defineEndpoint("work").on(Job, ({ n }, ctx) => ctx.publish(Done, { n }));
  const { bus, broker } = await start({
    endpoints: [work],
    publish: { maxOutstanding: 1, maxWaitingBytes: 3_000 },
  });
  broker.auto = false;
  const calls = Array.from({ length: 20 }, (_, n) => watch(bus.publish(Job, { n })));
  broker.put({ type: "job", body: Buffer.from('{"n":99}') });
  await quiet();
  expect(calls.at(-1).outcome).toBe("not-sent");

  for (let turn = 0; turn < 2; turn++) {
    broker.answer();
    await quiet();
  }
  expect(numbers(broker.written)).toContain(99);
});

test("a burst of 100,000 small messages fits the defaults", async () => {
  const { bus, broker } = await start();
  const results = await Promise.all(Array.from({ length: 100_000 }, (_, n) => bus.publish(Job, { n })));
  expect(new Set(results.map((result) => result.sendId)).size).toBe(100_000);
  expect(broker.stored).toHaveLength(100_000);
});

test("with maxOutstanding Infinity nothing waits", async () => {
  const { bus, broker } = await start({ publish: { maxOutstanding: Infinity } });
  broker.auto = false;
  for (let n = 0; n < 1_500; n++) watch(bus.publish(Job, { n }));
  expect(broker.written).toHaveLength(1_500);
});

test("the throttle leaves a longer gap the fuller the window is", async () => {
  const throttle = { threshold: 0.5, maxDelay: 100 };
  const { bus, broker, advance } = await start({ publish: { maxOutstanding: 10, throttle } });
  broker.auto = false;
  for (let n = 0; n < 10; n++) watch(bus.publish(Job, { n }));
  const counts = [broker.written.length];
  for (const gap of [21, 41, 61, 81]) {
    await advance(gap);
    counts.push(broker.written.length);
  }
  expect(counts).toEqual([6, 7, 8, 9, 10]);
});

test("the window is bounded in bytes, until the broker answers and not until the caller gives up", async () => {
  const Blob = defineMessage("blob", z.string(), { codec: "text" });
  const { bus, broker, advance } = await start({ publish: { maxOutstandingBytes: 10_000, timeout: "1s" } });
  broker.auto = false;
  const calls = Array.from({ length: 5 }, () => watch(bus.publish(Blob, "x".repeat(3_000))));
  await advance("1s");
  expect(calls.map(({ outcome }) => outcome)).toEqual([
    "unknown",
    "unknown",
    "unknown",
    "not-sent",
    "not-sent",
  ]);

  const large = watch(bus.publish(Blob, "x".repeat(20_000)));
  broker.answer();
  await quiet();
  expect(broker.written).toHaveLength(3);
  broker.auto = true;
  broker.answerAll();
  await quiet();
  expect(large.outcome).toBe("confirmed");
});

test("a publish that has its answer lets go of its body and its context", async () => {
  const { bus, broker, advance } = await start({ publish: { timeout: "1s" } });
  broker.auto = false;
  const references = [];
  const publish = () => {
    const context = {};
    void bus.publish(Job, { n: 1 }, { context }).catch(() => {});
    references.push(new WeakRef(context), new WeakRef(broker.written.pop().body));
  };
  publish();
  await advance("1s");
  collectGarbage();
  expect(bus.health().publisher.outstanding).toBe(1);
  expect(references.map((reference) => reference.deref())).toEqual([undefined, undefined]);
});

test("an error that its caller keeps does not keep the body", async () => {
  const bodies = [];
  const { bus, broker, advance } = await start({
    publish: { timeout: "1s", maxOutstanding: 1, maxWaitingBytes: 300 },
  });
  broker.auto = false;
  broker.check = ({ body }) => (bodies.push(new WeakRef(body)) === 4 ? "it is too large" : undefined);
  const answers = Promise.all([1, 2, 3, 4].map((n) => bus.publish(Job, { n }).catch((error) => error)));
  await advance("1s");
  const errors = await answers;
  broker.written.pop();
  collectGarbage();
  expect(errors.map(({ outcome }) => outcome)).toEqual(["unknown", "not-sent", "not-sent", "not-sent"]);
  expect(bodies.map((body) => body.deref())).toEqual([undefined, undefined, undefined, undefined]);
});
