import { expect } from "vitest";
import { outcomeOf } from "../../outcome-of.js";
import type { Scenario } from "../../scenario.js";

export const existingTopologyIsMissing: Scenario = {
  name: "existing-topology-is-missing",
  expects: "connect names the queue, and creates nothing",
  async run(stage) {
    const connecting = stage.connect([stage.endpoint(() => {})], { topology: "existing" });

    await expect(connecting).rejects.toMatchObject({
      permanent: true,
      message: expect.stringContaining(stage.orders),
    });
    const bus = await stage.connect();
    expect(await outcomeOf(bus.send(stage.orders, stage.Order, 1))).toBe("unroutable");
  },
};
