import { expect } from "vitest";
import type { Scenario } from "../../scenario.js";

export const brokerIsNotUpYet: Scenario = {
  name: "broker-is-not-up-yet",
  expects: "connect waits for it",
  async run(stage) {
    const network = stage.need("network");
    network.refuse();

    const connecting = stage.connect([stage.endpoint(() => {})]);
    await stage.seen("down", 1);
    network.restore();
    const bus = await connecting;
    await bus.publish(stage.Order, 1);
    await stage.seen("handled", 1);

    expect(bus.health().ok).toBe(true);
  },
};
