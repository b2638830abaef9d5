import { expect } from "vitest";
import { range, sorted } from "../../numbers.js";
import type { Scenario } from "../../scenario.js";

export const socketsAreCutUnderTraffic: Scenario = {
  name: "sockets-are-cut-under-traffic",
  expects: "every message is confirmed, and handled once",
  async run(stage) {
    const network = stage.need("network");
    const seen: number[] = [];
    // Each cut is a delivery for whatever was prefetched.
    const bus = await stage.connect([stage.endpoint((order) => seen.push(order), { maxDeliveries: 100 })], {
      publish: { maxOutstanding: 50 },
    });
    const outstandingAtCuts: number[] = [];
    let confirmed = 0;

    await Promise.all(
      range(1_000).map(async (order) => {
        await bus.send(stage.orders, stage.Order, order);
        if (++confirmed % 200 !== 100) return;
        outstandingAtCuts.push(bus.health().publisher.outstanding);
        network.cut();
      }),
    );
    await stage.endLocks();
    await stage.until("every message was handled", () => new Set(seen).size === 1_000);

    expect(Math.max(...outstandingAtCuts)).toBeGreaterThan(0);
    expect(Math.max(...outstandingAtCuts)).toBeLessThanOrEqual(50);
    await stage.catchUp(bus);
    expect(sorted(seen)).toEqual(range(1_000));
  },
};
