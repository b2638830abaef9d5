import { expect } from "vitest";
import { range, sorted } from "../../numbers.js";
import type { Scenario } from "../../scenario.js";

export const handlersKeepFailing: Scenario = {
  name: "handlers-keep-failing",
  expects: "pauseOn probes with one message after another, spends no attempt, and resumes",
  async run(stage) {
    const [seen, probed]: [number[], Set<string>] = [[], new Set()];
    let isDown = true;
    const call = (order: number): void => {
      if (isDown) throw new Error("The gateway is down");
      seen.push(order);
    };
    await stage.declare();
    await stage.send(await stage.connect(), range(20));
    const bus = await stage.connect([
      stage.endpoint(call, { retry: {}, pauseOn: { failures: 1, probeEvery: 100 } }),
    ]);
    bus.on("probeFailed", ({ id }) => probed.add(id));

    await stage.until("three messages were probes", () => probed.size >= 3);
    expect(bus.health().endpoints[stage.orders]).toMatchObject({ ok: false, state: "paused" });
    isDown = false;
    await stage.seen("handled", 20);

    await stage.closeLeaving(0);
    expect(sorted(seen)).toEqual(range(20));
  },
};
