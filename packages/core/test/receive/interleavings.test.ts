import { connect, defineEndpoint } from "@ackord/core";
import { VirtualClock } from "@ackord/testkit";
import fc from "fast-check";
import { expect, test } from "vitest";
import { ScriptedBroker } from "../support/scripted-broker.ts";
import { BUSY, Done, FULL, Job, NO_QUEUE, quiet, watch } from "../support/setting.ts";

const WINDOW = 3;
const RUNS = Number(process.env.PROPERTY_RUNS ?? 250);

/** One bus on a scripted broker, and a record of every broken promise. Each step takes any whole number. */
async function createWorld(trackerSize) {
  const clock = new VirtualClock();
  const broker = Object.assign(new ScriptedBroker(), { auto: false, autoDeliver: false });
  const calls = [];
  const world = {
    broker,
    calls,
    clock,
    running: [],
    successes: [],
    violations: [],
    overlaps: [],
    answers: [],
    deadLetters: [],
    finishesAtOnce: false,
  };
  const numberOf = (message) => JSON.parse(message.body).n;
  const isAmong = (list, wanted, n) => list.some((message) => wanted(message) && numberOf(message) === n);
  const isStored = (wanted, n) => isAmong(broker.stored, wanted, n);

  const options = {
    concurrency: 2,
    retry: { immediate: 1, delayed: [1] },
    maxDeliveries: 1_000,
    tracking: { max: trackerSize },
  };
  const work = defineEndpoint("work", options).on(Job, async ({ n }, ctx) => {
    if (world.running.some((run) => run.n === n)) world.overlaps.push(n);
    ctx.publish(Done, { n });
    if (!world.finishesAtOnce)
      await new Promise((resolve, reject) => world.running.push({ n, resolve, reject }));
    world.successes.push(n);
  });
  broker.onSettle = ({ message }, { kind }) => {
    if (kind === "dead-letter") world.deadLetters.push(numberOf(message));
    const isSafe = (other) => other.type === "done" || other.original?.sendId === message.sendId;
    if (kind === "complete" && !isAmong(broker.confirmed, isSafe, numberOf(message))) {
      world.violations.push(`${numberOf(message)} was acked before its sends were confirmed`);
    }
  };
  broker.onWrite = () => {
    if (broker.unanswered.length > WINDOW) world.violations.push("the window was exceeded");
  };
  // A promise hides a second answer, and an event does not.
  const answered = ({ sendId, copy, type }) => type === "job" && !copy && world.answers.push(sendId);
  const published = (event) => {
    answered(event);
    if (broker.confirmed.some(({ sendId }) => sendId === event.sendId)) return;
    world.violations.push("a publish resolved before the broker had confirmed it");
  };
  const open = () =>
    connect({
      transport: broker,
      endpoints: [work],
      clock,
      publish: { maxOutstanding: WINDOW, maxWaitingBytes: 1_200 },
      on: { critical() {}, published, publishFailed: answered },
    });
  const bus = await open();
  const pick = (list, at) => at % Math.max(1, list.length);
  const finish = (at, how) => world.running.splice(pick(world.running, at), 1)[0]?.[how](new Error("no"));

  const steps = {
    send(at) {
      const controller = new AbortController();
      const n = calls.length;
      // Every message has the same label, which must never make one pass for another.
      const options = { id: "shared", timeout: at % 2 ? "1s" : "30s", signal: controller.signal };
      calls.push({ n, controller, seen: watch(bus.send("work", Job, { n }, options)) });
    },
    confirm: (at) => broker.answer(pick(broker.unanswered, at)),
    deliver: () => broker.deliver(),
    succeed: (at) => finish(at, "resolve"),
    fail: (at) => finish(at, "reject"),
    abort: (at) => calls[pick(calls, at)]?.controller.abort(),
    storeSilently: (at) => broker.store(pick(broker.unanswered, at)),
    refuse: (at) => broker.answer(pick(broker.unanswered, at), [FULL, BUSY, NO_QUEUE][at % 3]),
    cutSender: (at) =>
      broker.cutSender(at % 2 && !broker.unanswered.some((write) => write.isStored) ? NO_QUEUE : undefined),
    block: (at) => (at % 2 ? broker.sender.blocked("alarm") : broker.sender.unblocked()),
    outage: (at) => (broker.isDown = at % 2 === 1),
    loseAcks: (at) => (broker.losesAcks = at % 2 === 1),
    expireLock: (at) => broker.expireLock(pick(broker.unsettled, at)),
    cutReceivers: () => broker.cutReceivers(),
    pause: (at) => bus.endpoint("work")[at % 2 ? "pause" : "resume"](),
    resize: (at) => bus.endpoint("work").setConcurrency(1 + (at % 3)),
    wait: (at) => clock.advance([100, 1_000, 31_000][at % 3]),
    close: (at) => (world.closed ??= watch(bus.close({ timeout: at % 2 ? 0 : "5s" }))),
  };

  /** Ends every fault, and lets a bus, a new one after a shutdown, finish what is left. */
  async function heal() {
    Object.assign(broker, { auto: true, autoDeliver: true, isDown: false, losesAcks: false });
    world.finishesAtOnce = true;
    while (world.running.length > 0) finish(0, "resolve");
    broker.sender.unblocked();
    broker.answerAll();
    broker.cutReceivers();
    bus.endpoint("work").resume();
    await clock.advance("3m");
    const last = world.closed ? await open() : bus;
    await quiet(200);
    await last.close();
  }
  return { world, steps, heal, isStored };
}

const COMMON = ["send", "confirm", "deliver", "succeed"];
const FAULTS =
  "fail abort storeSilently refuse cutSender block outage loseAcks expireLock cutReceivers pause resize wait".split(
    " ",
  );

const script = (rare) =>
  fc.array(
    fc.tuple(
      fc.oneof(
        { weight: 30, arbitrary: fc.constantFrom(...COMMON) },
        { weight: 20, arbitrary: fc.constantFrom(...FAULTS) },
        { weight: 1, arbitrary: fc.constant(rare) },
      ),
      fc.nat(11),
      fc.nat(2),
    ),
    { minLength: 10, maxLength: 120, size: "max" },
  );

async function play(moves, trackerSize) {
  const { world, steps, heal, isStored } = await createWorld(trackerSize);
  const { broker, calls } = world;
  for (const [name, at, turns] of moves) {
    await steps[name](at);
    await quiet(turns);
  }
  await heal();

  expect(world.closed?.outcome ?? "confirmed", "close").toBe("confirmed");
  expect(world.violations).toEqual([]);
  expect(world.answers, "one answer each").toEqual([...new Set(world.answers)]);
  expect(broker.settledTwice).toBeUndefined();
  expect([broker.ready, broker.unsettled]).toEqual([[], []]);
  for (const { n, seen } of calls) {
    const stored = isStored((message) => message.type === "job", n);
    expect(seen.outcome, `the promise of ${n}`).not.toBe("pending");
    if (seen.outcome !== "unknown")
      expect(stored, `${n} was ${seen.outcome}`).toBe(seen.outcome === "confirmed");
    const isDone = isStored((message) => message.type === "done" || message.route === "park", n);
    expect(isDone || world.deadLetters.includes(n), `${n} was handled or parked`).toBe(stored);
  }
  return world;
}

test("under faults, evictions and shutdown, every answer is true and no message is lost", async () => {
  const outcomes = new Set();
  const property = fc.asyncProperty(
    script("close"),
    fc.integer({ min: 1, max: 3 }),
    async (moves, trackerSize) => {
      const { calls } = await play(moves, trackerSize);
      for (const { seen } of calls) outcomes.add(seen.outcome);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: RUNS });
  expect(outcomes).toEqual(new Set(["confirmed", "not-sent", "unroutable", "rejected", "unknown"]));
}, 600_000);

test("while one process remembers, no fault repeats finished work or runs a message beside itself", async () => {
  const property = fc.asyncProperty(script("wait"), async (moves) => {
    const { successes, overlaps } = await play(moves, 1_000);
    expect(overlaps).toEqual([]);
    expect(successes).toEqual([...new Set(successes)]);
  });
  await fc.assert(property, { seed: 2, numRuns: RUNS });
}, 600_000);
