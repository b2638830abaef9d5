import { connect, defineEndpoint, defineMessage, memoryStore } from "@ackord/core";
import { VirtualClock } from "@ackord/testkit";
import fc from "fast-check";
import { expect, test } from "vitest";
import { z } from "zod";
import { profileOf } from "../../../../testkit/src/faults/broker-profile.ts";
import { FaultyTransport } from "../../../../testkit/src/faults/faulty-transport.ts";
import { quiet, watch } from "../../support/setting.ts";

const RUNS = Number(process.env.PROPERTY_RUNS ?? 150);

const entry = z.object({ n: z.number(), key: z.string(), isBad: z.boolean() });

/** Two processes on one broker, and a record of every broken promise. Each step takes any whole number. */
async function createWorld({ ordered, batched, transactional, shared, slowSchema, like, prefetch, limited }) {
  const clock = new VirtualClock();
  const transport = new FaultyTransport({ like: await profileOf(like) });
  const store = memoryStore();
  const finished = new Map();
  const world = { transport, sent: [], effects: [], parked: new Set(), violations: [], isHealed: false };
  /** Handlers, schemas and store calls that end when a step says so. */
  const blocked = [];
  const running = new Set();
  const block = () =>
    world.isHealed ? undefined : new Promise((resolve, reject) => blocked.push({ resolve, reject }));
  const pause = () => block()?.catch(() => {});

  const options = { key: ({ key }) => key, topic: "ledger" };
  const [Credit, Debit] = ["credit", "debit"].map((type) => defineMessage(type, entry, options));
  const checked = slowSchema ? entry.refine(async () => (await pause(), true)) : entry;
  const slowStore = {
    get: async (key) => (await pause(), finished.get(key)),
    set: async (key, outcome) => (await pause(), finished.set(key, outcome)),
  };

  async function open() {
    const process = { isDead: false };
    async function apply(entries, ctx) {
      if (process.isDead) throw new Error("dead");
      const run = { process, entries, leaseLost: ctx.leaseLost };
      if (ordered && run.leaseLost.aborted) world.violations.push(`${entries[0].n} started with no lease`);
      for (const other of running) {
        const mayOverlap = other.process.isDead || (other.process !== process && other.leaseLost.aborted);
        const clash = entries.find(({ key }) => other.entries.some((each) => each.key === key));
        if (ordered && clash && !mayOverlap)
          world.violations.push(`${clash.n} ran beside ${other.entries.map(({ n }) => n)}`);
      }
      running.add(run);
      await block()?.finally(() => running.delete(run));
      running.delete(run);
      if (process.isDead || entries.some(({ isBad }) => isBad)) throw new Error("bad");
      const commit = () => world.effects.push(...entries);
      if (transactional) ctx.tx.onCommit(commit);
      else commit();
    }
    const one = (payload, ctx) => apply([payload], ctx);
    const many = (items, ctx) =>
      apply(
        items.map(({ payload }) => payload),
        ctx,
      );
    const base = defineEndpoint("work", {
      ordered: ordered && { afterFailure: "continue" },
      prefetch,
      concurrency: 2,
      maxDeliveries: 1_000,
      onError: ({ message, attempt }) =>
        JSON.parse(message.body).isBad && attempt > 2 ? "park" : attempt % 2 ? "retry" : { delay: 500 },
      ...(transactional && { transactional: store }),
      ...(limited && { rateLimit: { max: 1, per: 700, by: ({ key }) => String(key === "c") } }),
      ...(shared && { tracking: { store: slowStore } }),
    }).on(Debit, one);
    const Checked = defineMessage("credit", checked, options);
    const work = batched ? base.onBatch(Checked, many, { max: 4, wait: 100 }) : base.on(Checked, one);
    const on = { critical() {}, parked: ({ id }) => world.parked.add(Number(id)) };
    return Object.assign(process, { bus: await connect({ transport, clock, endpoints: [work], on }) });
  }

  const processes = [await open(), await open()];
  const closings = [];
  const producer = await connect({ transport, clock });
  const control = (at) => processes[at % 2].bus.endpoint("work");
  const finish = (at, how) => blocked.splice(at % Math.max(1, blocked.length), 1)[0]?.[how](new Error("no"));
  const steps = {
    publish(at) {
      for (let more = at % 3; more >= 0; more--) {
        const n = world.sent.length;
        const payload = { n, key: "abc"[(at + more * n) % 3], isBad: (n + at) % 11 === 10 };
        const type = (n + at) % 5 === 4 ? Debit : Credit;
        world.sent.push({ ...payload, seen: watch(producer.publish(type, payload, { id: String(n) })) });
      }
    },
    succeed: (at) => finish(at, "resolve"),
    fail: (at) => finish(at, "reject"),
    wait: (at) => clock.advance([100, 500, 1_000][at % 3]),
    pause: (at) => control(at).pause(),
    resume: (at) => control(at).resume(),
    resize: (at) => control(at).setConcurrency(1 + (at % 3)),
    loseAck: () => transport.loseNextAck(),
    loseConfirm: () => transport.loseNextConfirm(),
    expireLocks: () => transport.expireLocks(),
    disconnect: () => transport.disconnect(),
    async replace(at) {
      closings.push(watch(processes[at % 2].bus.close({ timeout: "1h" })));
      processes[at % 2] = await open();
    },
    async kill(at) {
      const process = processes[at % 2];
      process.isDead = true;
      closings.push(watch(process.bus.close({ timeout: 0 })));
      processes[at % 2] = await open();
    },
  };

  async function heal() {
    world.isHealed = true;
    while (blocked.length > 0) finish(0, "resolve");
    for (const at of [0, 1]) control(at).resume();
    const isIdle = () => {
      const { delayed, queues } = transport.stats();
      const held = processes.flatMap(({ bus }) => bus.inFlight()).length;
      const isSending = world.sent.some(({ seen }) => seen.outcome === "pending");
      return !isSending && delayed + held + queues[0].ready + queues[0].unsettled === 0;
    };
    // What waits in the store is in none of those counts.
    const isDone = () => !limited || world.effects.length + world.parked.size >= world.sent.length;
    for (let round = 0; round < 200 && !(isIdle() && isDone()); round++)
      await quiet(5).then(() => clock.advance("1s"));
    expect(isIdle(), "everything was settled").toBe(true);
    for (const bus of [producer, ...processes.map(({ bus }) => bus)]) closings.push(watch(bus.close()));
    await quiet();
    await clock.advance("5s");
    expect(closings.filter(({ outcome }) => outcome !== "confirmed")).toEqual([]);
  }
  return { world, steps, heal };
}

const COMMON = ["publish", "succeed", "succeed", "succeed", "wait"];
const FAULTS = "fail fail pause resume resume resize loseAck loseConfirm expireLocks disconnect replace kill";

const settings = fc.record({
  ordered: fc.constantFrom(true, true, false),
  batched: fc.constantFrom(true, true, false),
  transactional: fc.boolean(),
  shared: fc.constantFrom(false, false, true),
  slowSchema: fc.constantFrom(false, false, true),
  like: fc.constantFrom("rabbitmq", "azure-servicebus"),
  prefetch: fc.constantFrom(undefined, 5),
});
const step = fc.oneof(
  { weight: 2, arbitrary: fc.constantFrom(...COMMON) },
  { weight: 1, arbitrary: fc.constantFrom(...FAULTS.split(" ")) },
);
const script = fc.array(fc.tuple(step, fc.nat(11), fc.nat(3)), { maxLength: 80, size: "max" });

async function check(situations, numRuns) {
  const property = fc.asyncProperty(situations, script, async (chosen, moves) => {
    const { world, steps, heal } = await createWorld(chosen);
    for (const [name, at, turns] of moves) {
      await steps[name](at);
      await quiet(turns);
    }
    await heal();

    const numbers = (entries) => entries.map(({ n }) => n);
    const good = world.sent.filter(({ isBad }) => !isBad);
    const effects = chosen.transactional
      ? world.effects
      : [...new Map(world.effects.map((each) => [each.n, each])).values()];
    expect(world.violations).toEqual([]);
    expect(world.sent.filter(({ seen }) => seen.outcome !== "confirmed")).toEqual([]);
    expect(world.parked).toEqual(new Set(numbers(world.sent.filter(({ isBad }) => isBad))));
    expect(numbers(effects).sort((a, b) => a - b)).toEqual(numbers(good));
    if (!chosen.ordered) return;
    const byKey = (entries) => numbers(entries.toSorted((a, b) => a.key.localeCompare(b.key)));
    expect(byKey(effects)).toEqual(byKey(good));
  });
  await fc.assert(property, { seed: 3, numRuns });
}

test(
  "under faults and handovers, keys keep their order, and only bad messages are parked",
  () => check(settings, RUNS),
  600_000,
);

test("so it is while batches that are over their rate limit wait in the store", () => {
  const fixed = { ordered: true, batched: true, transactional: true, limited: true };
  return check(
    settings.map((chosen) => ({ ...chosen, ...fixed })),
    Math.ceil(RUNS / 5),
  );
}, 600_000);
