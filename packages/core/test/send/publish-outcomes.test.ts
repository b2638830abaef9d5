import { getEventListeners } from "node:events";
import { PublishError } from "@ackord/core";
import { expect, test } from "vitest";
import { BUSY, FULL, Job, NO_QUEUE, quiet, start, watch } from "../support/setting.ts";

test("a confirm resolves with the ids and the context", async () => {
  const { bus } = await start();
  const context = {};
  const plain = await bus.publish(Job, { n: 1 }, { context });
  expect(plain.id).toBe(plain.sendId);
  expect(plain.context).toBe(context);
  expect(await bus.publish(Job, { n: 1 }, { id: "label", sendId: "mine" })).toMatchObject({
    id: "label",
    sendId: "mine",
  });
});

test.each([FULL, NO_QUEUE])("a broker's $outcome is passed on, with no resend", async (failure) => {
  const { bus, broker } = await start();
  broker.refuse = () => failure;
  const error = await bus.send("other", Job, { n: 1 }, { context: "c" }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(PublishError);
  expect(error).toMatchObject({ outcome: failure.outcome, context: "c", sendId: broker.written[0].sendId });
  expect(broker.written).toHaveLength(1);
});

test("after a lost connection the message is resent with the same send id", async () => {
  const { bus, broker } = await start();
  broker.auto = false;
  const call = bus.publish(Job, { n: 1 });
  broker.auto = true;
  broker.cutSender();
  const { sendId } = await call;
  expect(broker.written.map((message) => message.sendId)).toEqual([sendId, sendId]);
});

test("once an attempt goes unanswered, a later refusal is still unknown", async () => {
  const { bus, broker } = await start();
  broker.auto = false;
  const call = watch(bus.publish(Job, { n: 1 }));
  broker.cutSender();
  await quiet();
  broker.answer(0, NO_QUEUE);
  await quiet();
  expect(call.outcome).toBe("unknown");
});

test("through an outage, what was written is unknown and the rest not-sent, each at its deadline", async () => {
  const { bus, broker, advance } = await start();
  broker.auto = false;
  const written = watch(bus.publish(Job, { n: 1 }));
  broker.isDown = true;
  broker.cutSender();
  const brief = watch(bus.publish(Job, { n: 2 }, { timeout: "5s" }));
  await advance(4_999);
  expect([written.outcome, brief.outcome]).toEqual(["pending", "pending"]);
  await advance(1);
  expect([written.outcome, brief.outcome]).toEqual(["pending", "not-sent"]);
  expect(brief.error.message).toContain("connection refused");
  await advance("25s");
  expect(written.outcome).toBe("unknown");

  broker.isDown = false;
  await advance("10s");
  expect(broker.written).toHaveLength(1);
  expect(bus.health().ok).toBe(true);
});

test("nothing is written to a blocked broker, so its deadline means not-sent", async () => {
  const { bus, broker, advance } = await start();
  broker.sender.blocked("low on memory");
  const early = watch(bus.publish(Job, { n: 1 }, { timeout: "1s" }));
  const patient = watch(bus.publish(Job, { n: 2 }));
  await advance("1s");
  expect(early.outcome).toBe("not-sent");
  expect(bus.health().publisher).toMatchObject({
    ok: false,
    reason: expect.stringContaining("low on memory"),
  });

  broker.sender.unblocked();
  await quiet();
  expect(patient.outcome).toBe("confirmed");
  expect(broker.written).toHaveLength(1);
});

test("a broker that stays blocked raises a critical event", async () => {
  const { broker, advance, events } = await start({ criticalAfter: "1m" });
  broker.sender.blocked("low on disk");
  await advance("59s");
  expect(events.critical).toEqual([]);
  await advance("1s");
  expect(events.critical).toMatchObject([
    { kind: "outage", message: expect.stringContaining("low on disk") },
  ]);
});

test("throttling is backed off, and is rejected if it lasts to the deadline", async () => {
  const { bus, broker, advance } = await start();
  broker.refuse = (message) =>
    JSON.parse(message.body).n === 1 || broker.written.length < 6 ? BUSY : undefined;
  const [hopeless, lucky] = [1, 2].map((n) => watch(bus.publish(Job, { n })));
  await advance("30s");
  expect([hopeless.outcome, lucky.outcome]).toEqual(["rejected", "confirmed"]);
  expect(hopeless.error.message).toContain("server busy");
  expect(broker.written.length).toBeLessThan(30);
});

test("an abort is not-sent before the write and unknown after it, with one listener for many", async () => {
  const { bus, broker } = await start({ publish: { maxOutstanding: 1 } });
  broker.auto = false;
  const controller = new AbortController();
  const { signal } = controller;
  const calls = Array.from({ length: 30 }, (_, n) => watch(bus.publish(Job, { n }, { signal })));
  expect(getEventListeners(signal, "abort")).toHaveLength(1);
  controller.abort();
  calls.push(watch(bus.publish(Job, { n: 30 }, { signal })));
  broker.answerAll();
  await quiet();
  expect(calls.map((call) => call.outcome)).toEqual(["unknown", ...Array(30).fill("not-sent")]);
  expect(broker.written).toHaveLength(1);
  expect(getEventListeners(signal, "abort")).toEqual([]);
});

test("when one message closes the link, its neighbours are resent singly and it fails alone", async () => {
  const { bus, broker } = await start();
  broker.auto = false;
  const calls = [0, 1, 2, 3].map((n) => watch(bus.publish(Job, { n })));
  broker.cutSender(NO_QUEUE);
  for (let n = 0; n < 4; n++) {
    await quiet();
    expect(broker.unanswered).toHaveLength(1);
    if (n === 1) broker.cutSender(NO_QUEUE);
    else broker.answer();
  }
  await quiet();
  expect(calls.map((call) => call.outcome)).toEqual(["confirmed", "unknown", "confirmed", "confirmed"]);
  expect(calls[1].error.retryable).toBe(false);
});

test("an adapter that throws or answers twice cannot leave a promise open or free a slot twice", async () => {
  const { bus, broker } = await start();
  broker.openSender = async () => ({
    send(attempt) {
      attempt.begin();
      if (JSON.parse(attempt.message.body).n === 1) throw new Error("adapter bug");
      attempt.confirm();
      attempt.fail(FULL);
    },
    close: async () => {},
  });
  broker.cutSender();
  const calls = [1, 2].map((n) => watch(bus.publish(Job, { n })));
  await quiet();
  expect(calls.map((call) => call.outcome)).toEqual(["unknown", "confirmed"]);
  expect(bus.health().publisher.outstanding).toBe(0);
});
