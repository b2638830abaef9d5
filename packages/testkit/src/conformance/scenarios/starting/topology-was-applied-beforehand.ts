import { applyTopology, describeTopology } from "@ackord/core";
import { expect } from "vitest";
import type { Scenario } from "../../scenario.js";

export const topologyWasAppliedBeforehand: Scenario = {
  name: "topology-was-applied-beforehand",
  expects: "a bus that creates nothing can delay, retry, park and replay",
  async run(stage) {
    const Charged = stage.numberType("charged");
    let runs = 0;
    const endpoint = stage.endpoint(
      (order, ctx) => {
        if (++runs < 3) throw new Error("declined");
        ctx.publish(Charged, order, { delay: 100 });
      },
      { retry: { delayed: [100] } },
    );
    const topology = { transport: stage.broker.transport, endpoints: [endpoint], publishes: [Charged] };
    expect(describeTopology(topology).entities.filter(({ name }) => name.includes(stage.orders))).not.toEqual(
      [],
    );
    await applyTopology(topology);

    const bus = await stage.connect([endpoint], { topology: "existing" });
    await bus.publish(stage.Order, 1, { delay: 100 });
    await stage.parked(bus, 1);
    expect(await bus.failed(stage.orders).replay()).toBe(1);
    await stage.seen("handled", 1);

    await stage.closeLeaving(0);
    expect(runs).toBe(3);
  },
};
