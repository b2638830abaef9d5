import { expect } from "vitest";
import { range, sorted } from "../../numbers.js";
import type { Scenario } from "../../scenario.js";

export const endpointIsPaused: Scenario = {
  name: "endpoint-is-paused",
  expects: "its messages wait on the broker until it resumes",
  async run(stage) {
    const seen: number[] = [];
    const bus = await stage.connect([stage.endpoint((order) => seen.push(order))]);

    bus.endpoint(stage.orders).pause();
    await stage.send(bus, range(20));
    await stage.until(
      "the broker held them all",
      async () => (await stage.broker.count(stage.orders)) === 20,
    );
    expect(seen).toEqual([]);
    expect(bus.health().endpoints[stage.orders]).toMatchObject({ ok: true, state: "paused" });
    bus.endpoint(stage.orders).resume();
    await stage.seen("handled", 20);

    await stage.closeLeaving(0);
    expect(sorted(seen)).toEqual(range(20));
  },
};
