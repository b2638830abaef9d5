import {
  defineEndpoint,
  defineMessage,
  defineSaga,
  describeTopology,
  inspectSagas,
  memory,
  memoryStore,
} from "@ackord/core";
import { createTestBus, exploreFaults } from "@ackord/testkit";
import { expect, onTestFinished, test } from "vitest";
import { z } from "zod";

const Start = defineMessage("start", z.object({ id: z.unknown() }));
const Step = defineMessage("step", z.object({ id: z.string(), act: z.string() }));
const Late = defineMessage("late", z.string());
const Out = defineMessage("out", z.string());

const idOf = ({ id }) => id;
const logState = { state: z.object({ log: z.array(z.string()) }), initial: () => ({ log: [] }) };

/** A saga that logs each step, and then does what `acts` has under the step's name. */
function logging(acts = {}, options = {}) {
  return defineSaga("flow", { store: memoryStore(), ...logState, ...options })
    .startedBy(Start, idOf, (_, ctx) => void ctx.state.log.push("start"))
    .on(Step, idOf, ({ act }, ctx) => (ctx.state.log.push(act), acts[act]?.(ctx)))
    .onTimeout(Late, (name, ctx) => (ctx.state.log.push(`late ${name}`), acts[name]?.(ctx)));
}

async function start(saga, ...acts) {
  const t = await createTestBus({ endpoints: [saga] });
  onTestFinished(() => t.close());
  const events = { discarded: [], parked: [], retried: [], sagaMoved: [] };
  for (const name in events) t.bus.on(name, (event) => events[name].push(event));
  const step = async (...names) => {
    for (const act of names) {
      await (act === "start" ? t.bus.publish(Start, { id: "a" }) : t.bus.publish(Step, { id: "a", act }));
      await t.idle();
    }
  };
  await step(...acts);
  return { t, events, step, log: async () => (await t.bus.saga(saga).get("a"))?.state.log };
}

test("two starting messages make one instance, and both are applied", async () => {
  const { t, events, log } = await start(logging());
  await Promise.all([t.bus.publish(Start, { id: "a" }), t.bus.publish(Start, { id: "a" })]);
  await t.idle();
  expect(await log()).toEqual(["start", "start"]);
  expect(events.sagaMoved).toMatchObject([
    { key: "a", started: true },
    { key: "a", started: false },
  ]);
});

test("a message whose start never comes is parked, and can be replayed once it has", async () => {
  const { t, events, step, log } = await start(logging(), "early");
  await t.clock.advance("1h");
  expect(events.retried.map(({ delay }) => delay)).toEqual([10_000, 60_000, 600_000]);
  expect([events.parked[0].error.message, await log()]).toEqual([
    'Saga "flow" for "a" has not started',
    undefined,
  ]);
  await step("start");
  await t.bus.failed("flow").replay();
  await t.idle();
  expect(await log()).toEqual(["start", "early"]);
});

test("after completion messages can be dropped with an event, and timeouts quietly, until the retention ends", async () => {
  const acts = { set: (ctx) => ctx.timeout(Late, "x", "1m"), far: (ctx) => ctx.timeout(Late, "y", "3h") };
  const saga = logging(
    { ...acts, end: (ctx) => ctx.complete() },
    { store: memoryStore({ retention: "1h" }), afterComplete: "discard" },
  );
  const { t, events, step, log } = await start(saga, "start", "set", "far", "end", "more", "start");
  await t.clock.advance("59m");
  expect(await log()).toEqual(["start", "set", "far", "end"]);
  await t.clock.advance("2m");
  expect(await log()).toBeUndefined();
  await step("start");
  await t.clock.advance("3h");
  expect([await log(), t.handled(Late), events.parked]).toEqual([["start"], [], []]);
  expect(events.discarded.map(({ error }) => error.name)).toEqual([
    "SagaCompletedError",
    "SagaCompletedError",
  ]);
});

test("a timeout that is set again is replaced, and its handler may set the next", async () => {
  const { t, log } = await start(
    logging({
      one: (ctx) => ctx.timeout(Late, "first", "1m"),
      two: (ctx) => ctx.timeout(Late, "second", "5m"),
      second: (ctx) => ctx.timeout(Late, "third", "5m"),
    }),
    "start",
    "one",
    "two",
  );
  await t.clock.advance("4m");
  expect(await log()).toEqual(["start", "one", "two"]);
  await t.clock.advance("1h");
  expect((await log()).slice(3)).toEqual(["late second", "late third"]);
});

test("a timeout whose handler fails keeps its instance through retries, parking and replay", async () => {
  let isBroken = true;
  const fail = () => isBroken && Promise.reject(new Error("No"));
  const { t, events, log } = await start(
    logging({ set: (ctx) => ctx.timeout(Late, "fail", 1), fail }),
    "start",
    "set",
  );
  await t.clock.advance("1h");
  expect([events.parked.length, await log()]).toEqual([1, ["start", "set"]]);
  isBroken = false;
  await t.bus.failed("flow").replay();
  await t.idle();
  expect(await log()).toEqual(["start", "set", "late fail"]);
});

test("a saga does not subscribe to its timeouts, and parks one that it did not set", async () => {
  const saga = logging(
    { wrong: (ctx) => ctx.timeout(Out, "x", 1) },
    { retry: { immediate: 0, delayed: [] } },
  );
  expect(JSON.stringify(describeTopology({ transport: memory(), endpoints: [saga] }))).not.toContain("late");
  const { t, events } = await start(saga, "start", "wrong");
  await Promise.all([t.bus.publish(Late, "published"), t.bus.send("flow", Late, "sent")]);
  await t.idle();
  expect(events.parked.map(({ error }) => error.message)).toEqual([
    'Saga "flow" has no onTimeout handler for "out"',
    expect.stringContaining("only ctx.timeout can send"),
  ]);
});

test("a run that fails changes nothing, though middleware swallows its error or runs it again", async () => {
  let runs = 0;
  const flaky = (ctx) => {
    ctx.publish(Out, `run ${++runs}`);
    if (runs === 3) return;
    ctx.complete();
    throw new Error("No");
  };
  const saga = logging({ flaky }).use(async (_, next) => {
    const [first] = await Promise.allSettled([next({ tenant: "x" })]);
    if (first.status === "rejected") await Promise.allSettled([next()]);
  });
  const { t, log } = await start(saga, "start", "flaky", "flaky", "after");
  expect([await log(), t.published(Out)]).toEqual([["start", "flaky", "after"], ["run 3"]]);
});

test("a step that middleware fails afterwards changes nothing, though the error is swallowed", async () => {
  const saga = logging({ undone: (ctx) => ctx.publish(Out, "undone") })
    .use((_, next) => next().catch(() => {}))
    .use(async (ctx, next) => {
      await next();
      if (ctx.payload.act === "undone") throw new Error("No");
    });
  const { t, log } = await start(saga, "start", "undone", "after");
  expect([await log(), t.published(Out)]).toEqual([["start", "after"], []]);
});

test.each([
  ["a wrong field", { log: [1] }, /new state of saga "flow" for "a" does not fit its schema \(log\[0\]/],
  ["too many bytes", { log: ["é".repeat(2 ** 19)] }, /the limit is 1048576/],
  ["a bigint", { log: [1n] }, /does not fit its schema \(log\[0\]/],
  ["nothing", undefined, /cannot be saved: it is of type undefined/],
])("a state with %s is not saved, and nothing is sent", async (_, state, cause) => {
  const bad = (ctx) => ((ctx.state = state), ctx.publish(Out, "x"));
  const { t, events, log } = await start(logging({ bad }), "start", "bad");
  expect(events.parked[0].error.message).toMatch(cause);
  expect([await log(), t.published(Out)]).toEqual([["start"], []]);
});

test("a Date in the state needs a schema that reads it back", async () => {
  const dated = (at) =>
    defineSaga("flow", {
      store: memoryStore(),
      state: z.object({ at: at.optional() }),
      initial: () => ({}),
    }).startedBy(Start, idOf, (_, ctx) => void (ctx.state.at = new Date(0)));
  expect((await start(dated(z.date()), "start")).events.parked[0].error.message).toMatch(/^As JSON.*at: /);
  const saga = dated(z.coerce.date());
  expect((await (await start(saga, "start")).t.bus.saga(saga).get("a")).state).toEqual({ at: new Date(0) });
});

test("a stored state is upcast, waits for a newer process, or parks the message and stays as it is", async () => {
  const store = memoryStore();
  const old = defineSaga("flow", {
    store,
    state: z.object({ line: z.string() }),
    initial: () => ({ line: "v1" }),
  });
  await start(
    old.startedBy(Start, idOf, () => {}),
    "start",
  );

  const refusing = logging({}, { store }).use((_, next) => next().catch(() => {}));
  const { t, events, log } = await start(refusing, "refused");
  expect(events.parked).toMatchObject([{ attempts: 1, error: { name: "SagaStateError" } }]);
  await expect(log()).rejects.toThrow(/stored state of saga "flow" for "a" does not fit its schema \(log/);
  for await (const each of t.bus.saga(refusing).browse()) expect(each.error.name).toBe("SagaStateError");

  const next = await start(
    logging({}, { store, version: 2, upcast: { 1: ({ line }) => ({ log: [line] }) } }),
    "v2",
  );
  expect(await next.log()).toEqual(["v1", "v2"]);
  const behind = await start(logging({}, { store }), "too new");
  expect(behind.events.retried).toMatchObject([{ delay: 10_000, error: { name: "UnknownVersionError" } }]);
});

test.each([
  [7, "must be a string, and is number"],
  ["", "1 to 512"],
  ["x".repeat(513), "1 to 512"],
  ["a\0", "no NUL"],
])("a bad key parks its message (%#)", async (id, cause) => {
  const { t, events } = await start(logging());
  await t.bus.publish(Start, { id });
  await t.idle();
  expect(events.parked[0].error).toMatchObject({
    name: "SagaKeyError",
    message: expect.stringContaining(cause),
  });
});

test("instances can be browsed from any bus, or with none", async () => {
  const store = memoryStore();
  const saga = logging({ set: (ctx) => ctx.timeout(Late, "x", "1d") }, { store });
  const { t } = await start(saga, "start", "set");
  const due = new Date(t.clock.now() + 86_400_000);
  await t.clock.advance("1h");
  await Promise.all(Array.from({ length: 120 }, (_, id) => t.bus.publish(Start, { id: `k${id}` })));
  await t.idle();
  const all = async (found) => {
    const entries = [];
    for await (const entry of found) entries.push(entry);
    return entries;
  };
  await using web = await createTestBus();
  expect(new Set((await all(web.bus.saga(saga).browse())).map(({ key }) => key)).size).toBe(121);
  const stuck = [
    { saga: "flow", key: "a", state: { log: ["start", "set"] }, timeouts: [{ type: "late", due }] },
  ];
  expect(await all(t.bus.saga(saga).browse({ idleFor: "30m" }))).toMatchObject(stuck);
  expect(await all(inspectSagas(store, { clock: t.clock }).browse({ idleFor: "30m" }))).toMatchObject(stuck);
  expect(() => t.bus.saga(defineEndpoint("plain"))).toThrow("needs a saga");
});

test("bad options are refused by name", () => {
  expect(() => defineSaga("flow", logState)).toThrow(/saga "flow": store: must be a store/);
  expect(() => logging({}, { state: {}, initial: {} })).toThrow(
    /state: must be a Standard Schema; initial: must be/,
  );
  expect(() => logging({}, { concurency: 1 })).toThrow(/concurency/);
  expect(() => logging().startedBy(Out, idOf)).toThrow(/handler for saga "flow"/);
  expect(() => logging().onTimeout(Step, () => {})).toThrow('already handles "step"');
});

test("a saga passes exploreFaults, and the timeline shows each change of state", async () => {
  const saga = logging({
    pay: (ctx) => ctx.timeout(Late, "end", "1m"),
    end: (ctx) => (ctx.publish(Out, "done"), ctx.complete()),
  });
  const summary = await exploreFaults({
    endpoints: [saga],
    combinations: 20,
    run: (t) =>
      Promise.all(
        [t.bus.publish(Start, { id: "a" }), t.bus.publish(Step, { id: "a", act: "pay" })].map((sent) =>
          sent.catch(() => {}),
        ),
      ),
    async check(t, sent) {
      if (sent.includes(undefined)) return;
      expect(await t.bus.saga(saga).get("a")).toEqual({
        state: { log: ["start", "pay", "late end"] },
        completed: true,
      });
      expect(t.timeline().match(/flow: a is .*/g)).toEqual([
        'flow: a is now {"log":["start"]}',
        'flow: a is now {"log":["start","pay"]}',
        'flow: a is complete, with {"log":["start","pay","late end"]}',
      ]);
    },
  });
  expect(summary.runs).toBeGreaterThan(60);
});
