import { expect } from "vitest";
import { range, sorted } from "../../numbers.js";
import type { Scenario } from "../../scenario.js";

export const processesStartAtOnce: Scenario = {
  name: "processes-start-at-once",
  expects: "none fails, and no subscription is doubled",
  async run(stage) {
    const seen: number[] = [];
    const endpoint = stage.endpoint((order) => seen.push(order));
    const Fresh = stage.numberType("fresh");

    const buses = await Promise.all(range(4).map(() => stage.connect([endpoint])));
    await Promise.all(
      buses.flatMap((bus, order) => [bus.publish(Fresh, order), bus.publish(stage.Order, order)]),
    );
    await stage.seen("handled", 4);

    await stage.closeLeaving(0);
    expect(sorted(seen)).toEqual(range(4));
    expect(stage.events.received).toHaveLength(4);
  },
};
