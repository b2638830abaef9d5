import { PermanentError } from "@ackord/core";
import { exploreFaults, type ExploreOptions, FaultExplorationError, faultPoint } from "@ackord/testkit";
import { expect, test } from "vitest";
import { shrink } from "../../src/explore/shrink.js";
import { toExploreSettings } from "../../src/explore/explore-options.js";
import { runScenario } from "../../src/explore/run-scenario.js";
import { billing, gate, Order, Receipt } from "./fixtures.js";

const run: ExploreOptions["run"] = (t) => t.bus.publish(Order, { n: 1 });

/** Setting up the default of 20,000 takes most of a run's time. */
const tracking = { max: 100 };

async function failureOf(options: ExploreOptions) {
  const error = await exploreFaults(options).catch((thrown: unknown) => thrown);
  if (!(error instanceof FaultExplorationError)) throw new Error("No failure was found", { cause: error });
  return error;
}

/** A scenario that fails once the handler has run more than `most` times. */
function runsAtMost(most: number): ExploreOptions {
  let runs = 0;
  return {
    endpoints: () => ((runs = 0), [billing(() => runs++, { tracking })]),
    run,
    check: () => expect(runs).toBeLessThanOrEqual(most),
  };
}

test("reports the one fault that breaks the check, with a replay that does it again", async () => {
  const error = await failureOf(runsAtMost(1));
  expect(error.faults).toEqual([{ fault: "restart", at: "after billing handles order#1" }]);
  expect(error.cause).toMatchObject({ name: "AssertionError" });
  expect(error.message).toContain('replay: [{ fault: "restart", at: "after billing handles order#1" }]');
  expect(error.message).toContain("FAULT restart");
  expect((await failureOf({ ...runsAtMost(1), replay: error.faults })).timeline).toBe(error.timeline);
  expect(await exploreFaults({ ...runsAtMost(2), replay: error.faults })).toMatchObject({ runs: 1 });
});

test("finds a failure that takes two faults, the same way each time", async () => {
  expect(await exploreFaults({ ...runsAtMost(2), maxFaults: 1 })).toMatchObject({ combinations: 0 });
  const error = await failureOf({ ...runsAtMost(2), seed: 7 });
  expect(error.faults.map(({ fault }) => fault)).toEqual(["restart", "restart"]);
  expect((await failureOf({ ...runsAtMost(2), seed: 7 })).message).toBe(error.message);
});

test("the seed chooses the combinations", async () => {
  const timelines = async (seed: number) => {
    const seen: string[] = [];
    await exploreFaults({ ...runsAtMost(9), check: (t) => seen.push(t.timeline()), combinations: 4, seed });
    return seen;
  };
  const first = await timelines(1);
  expect(await timelines(1)).toEqual(first);
  expect(await timelines(2)).not.toEqual(first);
});

test("shrinking drops faults that play no part, though the visits after them change", async () => {
  const { scenario } = toExploreSettings(runsAtMost(2));
  const failed = await runScenario(scenario, [
    { fault: "loseNextConfirm", at: "before order#1 is published" },
    { fault: "restart", at: "before billing handles order#1" },
    { fault: "restart", at: "after billing handles order#1" },
    { fault: "expireLocks", at: "before billing handles order#1", visit: 3 },
    { fault: "restart", at: "after billing handles order#1", visit: 2 },
  ]);
  expect([failed.struck.length, failed.failure]).toEqual([5, expect.anything()]);
  expect((await shrink(failed, (plan) => runScenario(scenario, plan))).struck).toEqual([
    { fault: "restart", at: "after billing handles order#1" },
    { fault: "restart", at: "after billing handles order#1", visit: 2 },
  ]);
});

test("a fault point exposes a crash between two steps of a handler", async () => {
  let charges: string[] = [];
  const error = await failureOf({
    endpoints() {
      const done = new Set<string>();
      charges = [];
      return [
        billing((_order, { idempotencyKey }) => {
          if (done.has(idempotencyKey)) return;
          charges.push(idempotencyKey);
          faultPoint("charged");
          done.add(idempotencyKey);
        }),
      ];
    },
    run,
    check: () => charges.length === 1,
  });
  expect(error.faults).toEqual([{ fault: "restart", at: "at 'charged' as billing handles order#1" }]);
  expect(() => faultPoint("outside a handler")).not.toThrow();
});

test.each(["rabbitmq", "azure-servicebus"] as const)(
  "like %s, no fault loses a message that is retried, parked and replayed",
  async (like) => {
    let isFixed = false;
    const struck = new Set<string>();
    const endpoint = billing(
      (order, ctx) => {
        if (!isFixed) throw ctx.attempt === 1 ? new Error("busy") : new PermanentError("broken");
        ctx.publish(Receipt, order);
      },
      { retry: { delayed: ["1m"] }, tracking },
    );
    const summary = await exploreFaults({
      endpoints: [endpoint],
      like,
      combinations: 20,
      async run(t) {
        isFixed = false;
        await t.bus.publish(Order, { n: 1 });
        await t.clock.advance("10m");
        isFixed = true;
        return t.bus.failed("billing").replay();
      },
      async check(t, replayed) {
        expect(replayed).toBeGreaterThan(0);
        expect(t.published(Receipt)).toContainEqual({ n: 1 });
        expect([await t.bus.failed("billing").list(), t.bus.inFlight()]).toEqual([[], []]);
        for (const [fault] of t.timeline().matchAll(/(?<=FAULT )\w+/g)) struck.add(fault);
      },
    });
    expect(summary).toEqual({ runs: 67, singleFaults: 46, combinations: 20, missed: 0 });
    expect(struck.size).toBe(7);
  },
);

test("says so when the scenario fails with no fault, or never ends", async () => {
  const error = await failureOf(runsAtMost(0));
  expect([error.faults, error.message]).toEqual([[], expect.stringContaining("no fault at all")]);
  const hung = await failureOf({ ...runsAtMost(1), run: () => gate().opened, runTimeout: 20 });
  expect(hung.message).toContain("runTimeout");
});

test("counts runs that went another way", async () => {
  let calls = 0;
  const summary = await exploreFaults({ ...runsAtMost(1), run: (t) => calls++ === 0 && run(t) });
  expect(summary.missed).toBe(summary.singleFaults);
  expect(summary.missed).toBeGreaterThan(0);
});

test.each([
  [{ replay: [{ fault: "restart", at: "nowhere" }] }, "never came to: restart nowhere"],
  [{ maxSingleFaults: 3 }, "12 single faults to try"],
  [{ check: undefined }, "check: must be a function"],
  [{ sed: 1 }, '"sed"'],
  [{ endpoints: () => [1] }, "endpoints[0]"],
])("refuses %j", async (options, problem) => {
  await expect(exploreFaults({ ...runsAtMost(1), ...(options as object) })).rejects.toThrow(problem);
});
