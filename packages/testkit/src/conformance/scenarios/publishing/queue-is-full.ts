import { expect } from "vitest";
import { outcomeOf } from "../../outcome-of.js";
import type { Scenario } from "../../scenario.js";

export const queueIsFull: Scenario = {
  name: "queue-is-full",
  expects: "the send is rejected, and its neighbours are confirmed",
  async run(stage) {
    const full = stage.endpointName("full");
    await stage.need("createFullQueue")(full);
    await stage.declare();
    const bus = await stage.connect();

    const sends = [stage.orders, full, stage.orders].map((name) => outcomeOf(bus.send(name, stage.Order, 1)));

    expect(await Promise.all(sends)).toEqual(["confirmed", "rejected", "confirmed"]);
    await stage.closeLeaving(2);
  },
};
