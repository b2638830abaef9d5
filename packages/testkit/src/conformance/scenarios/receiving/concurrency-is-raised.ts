import { expect } from "vitest";
import { range, sorted } from "../../numbers.js";
import type { Scenario } from "../../scenario.js";

export const concurrencyIsRaised: Scenario = {
  name: "concurrency-is-raised",
  expects: "that many handlers run, and no more",
  async run(stage) {
    const gate = stage.gate();
    const started: number[] = [];
    const endpoint = stage.endpoint(
      async (order) => {
        started.push(order);
        await gate.opened;
      },
      { concurrency: 2, prefetch: 4 },
    );
    const bus = await stage.connect([endpoint]);

    await stage.send(bus, range(40));
    await stage.seen("received", 4);
    expect([started.length, bus.inFlight().length]).toEqual([2, 4]);
    bus.endpoint(stage.orders).setConcurrency(20);
    await stage.until("20 handlers were running", () => started.length >= 20);
    expect(started).toHaveLength(20);
    gate.open();
    await stage.seen("handled", 40);

    await stage.catchUp(bus);
    expect(sorted(started)).toEqual(range(40));
  },
};
