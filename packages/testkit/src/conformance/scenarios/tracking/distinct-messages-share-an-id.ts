import { expect } from "vitest";
import { range, sorted } from "../../numbers.js";
import type { Scenario } from "../../scenario.js";

export const distinctMessagesShareAnId: Scenario = {
  name: "distinct-messages-share-an-id",
  expects: "all of them run, each with its own idempotency key",
  async run(stage) {
    const keys = new Map<number, string>();
    const bus = await stage.connect([stage.endpoint((order, ctx) => keys.set(order, ctx.idempotencyKey))]);

    await bus.publish(stage.Order, 0, { id: "shared" });
    await stage.seen("handled", 1);
    await Promise.all(range(19, 1).map((order) => bus.publish(stage.Order, order, { id: "shared" })));
    await stage.seen("handled", 20);

    expect(sorted(keys.keys())).toEqual(range(20));
    expect(new Set(keys.values()).size).toBe(20);
  },
};
