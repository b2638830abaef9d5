import { expect } from "vitest";
import type { Scenario } from "../../scenario.js";

export const messageHasExpired: Scenario = {
  name: "message-has-expired",
  expects: "it is dropped with an event, and not parked",
  async run(stage) {
    const seen: number[] = [];
    const bus = await stage.connect([stage.endpoint((order) => seen.push(order))]);

    await bus.send(stage.orders, stage.Order, 1, { delay: 50, expiresIn: 10 });
    await bus.send(stage.orders, stage.Order, 2, { expiresIn: "1h" });
    await Promise.all([stage.seen("expired", 1), stage.seen("handled", 1)]);

    expect(await bus.failed(stage.orders).list()).toEqual([]);
    await stage.closeLeaving(0);
    expect(seen).toEqual([2]);
  },
};
