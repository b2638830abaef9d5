import { expect } from "vitest";
import { range, sorted } from "../../numbers.js";
import type { Scenario } from "../../scenario.js";

export const messagesArriveDuringTheDrain: Scenario = {
  name: "messages-arrive-during-the-drain",
  expects: "another consumer gets them before it ends",
  async run(stage) {
    const gate = stage.gate();
    const drained: number[] = [];
    const leaving = await stage.connect([
      stage.endpoint(
        async (order) => {
          drained.push(order);
          await gate.opened;
        },
        { concurrency: 1, prefetch: 10 },
      ),
    ]);
    await stage.send(leaving, range(10));
    await stage.seen("received", 10);

    const closed = leaving.close({ timeout: "10m" });
    const taken: number[] = [];
    const staying = await stage.connect([stage.endpoint((order) => taken.push(order))]);
    await stage.send(staying, range(10, 10));
    await stage.until("the other consumer had all but the running one", () => taken.length >= 19);
    expect(leaving.health().state).toBe("draining");
    gate.open();
    await closed;

    await stage.closeLeaving(0);
    expect(drained).toHaveLength(1);
    expect(sorted([...drained, ...taken])).toEqual(range(20));
  },
};
