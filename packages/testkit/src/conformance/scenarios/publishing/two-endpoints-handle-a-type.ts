import { expect } from "vitest";
import { sorted } from "../../numbers.js";
import type { Scenario } from "../../scenario.js";

export const twoEndpointsHandleAType: Scenario = {
  name: "two-endpoints-handle-a-type",
  expects: "a publish reaches both, and a send reaches one",
  async run(stage) {
    const audit = stage.endpointName("audit");
    const seen = { orders: [] as number[], audit: [] as number[] };
    const bus = await stage.connect([
      stage.endpoint((order) => seen.orders.push(order)),
      stage.endpoint((order) => seen.audit.push(order), {}, audit),
    ]);

    await bus.publish(stage.Order, 1);
    await bus.send(stage.orders, stage.Order, 2);
    await bus.send(audit, stage.Order, 3);
    await bus.publish(stage.numberType("unhandled"), 4);
    await stage.seen("handled", 4);

    await stage.closeLeaving(0);
    await stage.closeLeaving(0, audit);
    expect([sorted(seen.orders), sorted(seen.audit)]).toEqual([
      [1, 2],
      [1, 3],
    ]);
    expect(stage.events.parked).toEqual([]);
  },
};
