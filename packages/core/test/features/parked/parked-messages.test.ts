import { defineEndpoint, memory, PermanentError, TransportError } from "@ackord/core";
import { expect, test } from "vitest";
import { ScriptedBroker } from "../../support/scripted-broker.ts";
import { Done, FULL, gate, Job, quiet, start, watch } from "../../support/setting.ts";

async function withParked(count) {
  const state = { isBroken: true };
  const handler = () => state.isBroken && Promise.reject(new PermanentError("broken"));
  const setting = await start({
    transport: memory(),
    endpoints: [defineEndpoint("work", { concurrency: 500 }).on(Job, handler).on(Done, handler)],
  });
  await Promise.all(
    Array.from({ length: count }, (_, n) =>
      setting.bus.publish(n % 2 ? Done : Job, { n }, { id: `id-${n}` }),
    ),
  );
  await quiet();
  return { ...setting, state, failed: setting.bus.failed("work") };
}

const ids = (messages) => messages.map((message) => message.id);

test("filters combine, and an empty list matches nothing", async () => {
  const { failed } = await withParked(4);
  const all = await failed.list();
  expect(ids(await failed.list({ type: "done" }))).toEqual(["id-1", "id-3"]);
  expect(ids(await failed.list({ refs: [all[2].ref] }))).toEqual(["id-2"]);
  expect(ids(await failed.list({ ids: ["id-0", "id-1", "id-3"], type: "done", limit: 1 }))).toEqual(["id-1"]);
  expect([await failed.discard({ refs: [] }), await failed.replay({ ids: [] })]).toEqual([0, 0]);
  await expect(failed.replay({ ref: "1" })).rejects.toThrow(/ref/);
});

test.each([[undefined], [{}], [{ limit: 1 }], [{ ids: undefined }], [{ all: false }]])(
  "discard(%j) is refused",
  async (filter) => {
    const { failed } = await withParked(2);
    await expect(failed.discard(filter)).rejects.toThrow(/all: true/);
    expect(await failed.discard({ all: true })).toBe(2);
  },
);

test("a replay ends though its messages fail again, and reports progress", async () => {
  const { failed } = await withParked(1_200);
  const progress = [];
  expect(await failed.replay({}, { onRemoved: (refs) => progress.push(refs.length) })).toBe(1_200);
  await quiet();
  expect(progress).toEqual([500, 500, 200]);
  expect(await failed.list()).toHaveLength(1_200);
});

test("calls on one endpoint take turns, so no message is replayed twice", async () => {
  const { failed, state, events } = await withParked(10);
  state.isBroken = false;
  expect(await Promise.all([failed.replay({ limit: 4 }), failed.replay()])).toEqual([4, 6]);
  await quiet();
  expect(events.handled).toHaveLength(10);
});

test("a call inside a short browse works, and inside a long one says what to do", async () => {
  const { failed, advance } = await withParked(1_600);
  for await (const { ref } of failed.browse({ limit: 2 }))
    expect(await failed.discard({ refs: [ref] })).toBe(1);
  for await (const { ref } of failed.browse()) {
    const call = watch(failed.discard({ refs: [ref] }));
    await advance("10s");
    expect(call.error.code).toBe("browse-in-progress");
    break;
  }
  expect(await failed.list()).toHaveLength(1_598);
});

/** A broker with no refs of its own, whose error queue holds these bodies. */
function holding(bodies) {
  const transport = new ScriptedBroker();
  const queue = new Set(bodies.map((text) => ({ body: Buffer.from(text), headers: {} })));
  const openParked = async () => {
    const unread = [...queue].map((message) => ({ message, remove: () => void queue.delete(message) }));
    return { next: async () => unread.splice(0, 2), close: async () => {} };
  };
  const driver = { ...transport.createDriver(), openParked };
  return Object.assign(transport, { createDriver: () => driver });
}

test("identical messages get distinct refs, which pick one each", async () => {
  const { bus } = await start({ transport: holding(["a", "b", "a", "a"]) });
  const failed = bus.failed("other");
  const refs = (await failed.list()).map((message) => message.ref);
  expect(new Set(refs).size).toBe(4);
  expect(await failed.discard({ refs: [refs[3]] })).toBe(1);
  expect((await failed.list()).map((message) => message.ref)).toEqual(refs.slice(0, 3));
});

test("a message whose copy is not confirmed stays parked, and one bad message strands no other", async () => {
  const { bus, broker } = await start({ transport: holding(["huge", "b", "c", "full", "e"]) });
  broker.check = ({ body }) => (String(body) === "huge" ? "too large" : undefined);
  broker.refuse = ({ body }) => (String(body) === "full" ? FULL : undefined);
  await expect(bus.failed("other").replay()).rejects.toThrow(/Replayed 2 messages.*still parked/);
  expect((await bus.failed("other").list()).map(({ body }) => String(body))).toEqual(["huge", "full", "e"]);
});

/** A bus whose driver has one error queue, that of "other", and opens each pass over it with `open`. */
function reading(open) {
  const transport = new ScriptedBroker();
  const openParked = (endpoint, ...rest) =>
    endpoint === "other"
      ? open(endpoint, ...rest)
      : Promise.reject(new TransportError("no such queue", { permanent: true }));
  const driver = { ...transport.createDriver(), openParked };
  return start({ transport: Object.assign(transport, { createDriver: () => driver }) });
}

test("a signal stops a removal that is reading past messages that do not match", async () => {
  const controller = new AbortController();
  const calls = [];
  const other = { message: { body: Buffer.from("a"), headers: {} } };
  const next = async () => {
    if (calls.push("next") === 2) controller.abort(new Error("enough"));
    return calls.length < 50 ? [other] : [];
  };
  const { bus } = await reading(async () => ({ next, close: async () => calls.push("close") }));
  const call = bus.failed("other").discard({ type: "rare" }, { signal: controller.signal });
  await expect(call).rejects.toThrow("enough");
  expect(calls).toEqual(["next", "next", "close"]);
});

test("a signal stops a removal that waits for its turn or for its reader, and the next call works", async () => {
  const slow = gate();
  const signals = [];
  let closes = 0;
  const { bus } = await reading(async (_endpoint, _purpose, signal) => {
    signals.push(signal);
    await slow.opened;
    return { next: async () => [], close: async () => closes++ };
  });
  const failed = bus.failed("other");
  const controllers = [new AbortController(), new AbortController()];
  const [opening, waiting] = controllers.map(({ signal }) => watch(failed.replay({}, { signal })));
  controllers[1].abort("second");
  await quiet();
  expect([opening.outcome, waiting.error]).toEqual(["pending", "second"]);
  controllers[0].abort("first");
  await quiet();
  expect([opening.error, signals.map((signal) => signal.aborted)]).toEqual(["first", [true]]);

  await expect(failed.replay({}, { signal: controllers[0].signal })).rejects.toBe("first");
  slow.open();
  expect([await failed.replay(), signals.length, closes]).toEqual([0, 2, 2]);
});

test("identical messages with no id are listed with the id that picks them", async () => {
  const { bus } = await start({ transport: holding(["a", "b", "a"]) });
  const failed = bus.failed("other");
  const [first, , twin] = await failed.list();
  expect(await failed.list({ ids: [twin.id] })).toEqual([first, twin]);
});
