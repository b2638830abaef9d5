import { defineEndpoint, defineMessage } from "@ackord/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { z } from "zod";
import { change, Deposited, nameOf, publishAll, Withdrawn } from "../support/accounts.ts";
import { ScriptedBroker } from "../support/scripted-broker.ts";
import { BUSY, FULL, gate, Job, NO_QUEUE, quiet, start, watch } from "../support/setting.ts";

const names = (messages) => messages.map(({ body }) => nameOf(JSON.parse(body)));

function manual({ keepsLanes = false } = {}) {
  const broker = new ScriptedBroker();
  broker.auto = false;
  const open = broker.openSender.bind(broker);
  broker.openSender = async (listener) => ({ ...(await open(listener)), keepsLanes });
  return broker;
}

test("a key has one message on its way, and other keys go on", async () => {
  const { bus, broker } = await start({ transport: manual() });
  void publishAll(bus, "a1 a2 b1");
  void publishAll(bus, "a3", Withdrawn);
  await quiet();
  expect(names(broker.written)).toEqual(["a1", "b1"]);
  expect(bus.health().publisher).toMatchObject({ outstanding: 2, waiting: 2 });

  broker.auto = true;
  broker.answerAll();
  await bus.close();
  expect(names(broker.stored)).toEqual(["a1", "b1", "a2", "a3"]);
});

test("a sender that keeps order is given a key's messages at once", async () => {
  const { bus, broker } = await start({ transport: manual({ keepsLanes: true }) });
  const all = publishAll(bus, "a1 a2 a3");
  await quiet();
  expect(names(broker.written)).toEqual(["a1", "a2", "a3"]);
  broker.answerAll();
  await all;
});

test.each([false, true])("a slow schema lets nothing overtake (keepsLanes: %s)", async (keepsLanes) => {
  const first = gate();
  const schema = change.refine(
    async ({ account, n }) => (account === "a" && n === 1 && (await first.opened), true),
  );
  const Slow = defineMessage("slow", schema, { key: (m) => m.account, topic: "accounts" });
  const { bus, broker } = await start({ transport: Object.assign(manual({ keepsLanes }), { auto: true }) });
  const all = Promise.all([publishAll(bus, "a1 a2", Slow), publishAll(bus, "a3")]);
  await publishAll(bus, "b1", Slow);
  expect(names(broker.written)).toEqual(["b1"]);

  first.open();
  await all;
  expect(names(broker.stored)).toEqual(["b1", "a1", "a2", "a3"]);
});

test("those behind a message that fails for good go on", async () => {
  const { bus, broker } = await start();
  broker.refuse = ({ body }) => (JSON.parse(body).n === 1 ? NO_QUEUE : undefined);
  const first = watch(publishAll(bus, "a1"));
  await publishAll(bus, "a2 a3");
  expect(first.outcome).toBe("unroutable");
  expect(names(broker.stored)).toEqual(["a2", "a3"]);
});

test("a message that waits behind its key keeps its deadline, and says what it waited for", async () => {
  const { bus, advance } = await start({ transport: manual() });
  watch(publishAll(bus, "a1"));
  const second = watch(bus.publish(Deposited, { account: "a", n: 2 }, { timeout: "1s" }));
  await advance("1s");
  expect(second.outcome).toBe("not-sent");
  expect(second.error.message).toContain("an earlier message of its key");
});

test("what waits behind a key counts towards maxWaitingBytes, and is answered by close", async () => {
  const { bus } = await start({ transport: manual(), publish: { maxWaitingBytes: 700 } });
  const calls = ["a1", "a2", "a3", "a4"].map((name) => watch(publishAll(bus, name)));
  await quiet();
  expect(calls.map(({ outcome }) => outcome)).toEqual(["pending", "pending", "pending", "not-sent"]);
  await bus.close({ timeout: 0 });
  expect(calls.map(({ outcome }) => outcome)).toEqual(["unknown", "not-sent", "not-sent", "not-sent"]);
});

test("a delayed message holds up nothing of its key", async () => {
  const { bus, broker } = await start({ transport: manual() });
  watch(bus.publish(Deposited, { account: "a", n: 1 }, { delay: "1m" }));
  watch(publishAll(bus, "a2"));
  await quiet();
  expect(names(broker.written)).toEqual(["a1", "a2"]);
});

test("a handler's sends stay in order when the broker refuses the first for a while", async () => {
  const work = defineEndpoint("work").on(Job, (_, ctx) => {
    for (const n of [1, 2, 3]) ctx.publish(Deposited, { account: "a", n });
  });
  const broker = Object.assign(manual({ keepsLanes: true }), { auto: true });
  const { bus, advance, events } = await start({ transport: broker, endpoints: [work] });
  let refusals = 3;
  broker.refuse = ({ type, body }) =>
    type === "deposited" && JSON.parse(body).n === 1 && refusals-- > 0 ? FULL : undefined;
  await bus.send("work", Job, { n: 1 });
  await advance("1m");
  expect(events.handled).toHaveLength(1);
  expect(names(broker.stored.slice(1))).toEqual(["a1", "a2", "a3"]);
});

test.each([
  ["empty", "", "Too small"],
  ["too long", "k".repeat(129), "Too big"],
  ["too many bytes", "€".repeat(100), "255 bytes"],
  ["a number", 7, "expected string"],
  ["missing", undefined, "expected string"],
])("a key that is %s is not-sent", async (_, key, problem) => {
  const Keyed = defineMessage("keyed", z.object({}), { key: () => key });
  const { bus, broker } = await start();
  const error = await bus.publish(Keyed, {}).catch((thrown) => thrown);
  expect(error).toMatchObject({ outcome: "not-sent", retryable: false });
  expect(error.message).toContain('key of "keyed"');
  expect(error.message).toContain(problem);
  expect(broker.written).toEqual([]);
});

test("a type with no key adds no header", async () => {
  const { bus, broker } = await start();
  await bus.publish(Job, { n: 1 });
  await publishAll(bus, "é1");
  expect(broker.stored.map(({ headers }) => headers)).toEqual([undefined, { "ackord-key": "é" }]);
});

test("through any throttling and cuts, each key is first stored in the order of its calls", async () => {
  const action = fc.record({
    kind: fc.constantFrom("a", "b", "confirm", "throttle", "store", "cut", "wait"),
    index: fc.nat(2),
  });
  const property = fc.asyncProperty(fc.array(action, { maxLength: 40, size: "max" }), async (actions) => {
    const { bus, broker, clock } = await start({
      transport: manual(),
      publish: { maxOutstanding: 3, timeout: "1d" },
    });
    const sent = { a: [], b: [] };
    const calls = [];
    for (const { kind, index } of actions) {
      if (kind in sent)
        calls.push(publishAll(bus, `${kind}${sent[kind].push(`${kind}${sent[kind].length + 1}`)}`));
      if (kind === "confirm") broker.answer(index);
      if (kind === "throttle") broker.answer(index, BUSY);
      if (kind === "store") broker.store(index);
      if (kind === "cut") broker.cutSender();
      if (kind === "wait") await clock.advance(100);
      await quiet(3);
    }
    broker.auto = true;
    broker.answerAll();
    await clock.advance("1h");
    await Promise.all(calls);
    const stored = [...new Set(names(broker.stored))];
    expect({
      a: stored.filter((name) => name[0] === "a"),
      b: stored.filter((name) => name[0] === "b"),
    }).toEqual(sent);
  });
  await fc.assert(property, { seed: 14, numRuns: 60 });
});
