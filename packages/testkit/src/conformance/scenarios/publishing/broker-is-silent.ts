import { expect } from "vitest";
import { range } from "../../numbers.js";
import { outcomeOf } from "../../outcome-of.js";
import type { Scenario } from "../../scenario.js";

export const brokerIsSilent: Scenario = {
  name: "broker-is-silent",
  expects: "what was written is unknown, and what is not-sent never arrives",
  async run(stage) {
    const network = stage.need("network");
    const seen = new Set<number>();
    const bus = await stage.connect([stage.endpoint((order) => seen.add(order))], {
      publish: { maxOutstanding: 10 },
    });
    await stage.send(bus, [-1]);

    network.stall();
    const outcomes: string[] = [];
    const send = (order: number): Promise<string> =>
      outcomeOf(bus.send(stage.orders, stage.Order, order, { timeout: 1_000 }));
    // On a busy machine the deadline may pass before an adapter has written anything.
    await stage.until("a message was written before its deadline", async () => {
      outcomes.push(...(await Promise.all(range(100, outcomes.length).map(send))));
      return outcomes.some((outcome) => outcome !== "not-sent");
    });
    expect(new Set(outcomes)).toEqual(new Set(["unknown", "not-sent"]));
    expect(outcomes.filter((outcome) => outcome === "unknown").length).toBeLessThanOrEqual(10);

    network.restore();
    await stage.catchUp(bus);
    expect([...seen].filter((order) => outcomes[order] === "not-sent")).toEqual([]);
  },
};
