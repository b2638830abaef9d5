import { expect } from "vitest";
import { outcomeOf } from "../../outcome-of.js";
import type { Scenario } from "../../scenario.js";

export const brokerNeverAnswers: Scenario = {
  name: "broker-never-answers",
  expects: "close returns at its deadline, and leaves no promise or socket open",
  async run(stage) {
    const network = stage.need("network");
    const bus = await stage.connect([stage.endpoint(() => {})]);
    await stage.send(bus, [1]);
    await stage.seen("handled", 1);

    network.stall();
    const outcome = outcomeOf(bus.send(stage.orders, stage.Order, 2, { timeout: "10m" }));
    void bus.close({ timeout: 500 });
    await stage.until("the bus had closed", () => bus.health().state === "closed");

    expect(await outcome).toBe("unknown");
    network.restore();
    await stage.until("every connection had closed", () => network.connections === 0);
  },
};
