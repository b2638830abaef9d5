import { expect } from "vitest";
import { range, sorted } from "../../numbers.js";
import type { Scenario } from "../../scenario.js";

export const acksAreLost: Scenario = {
  name: "acks-are-lost",
  expects: "the messages come again, and none runs again",
  async run(stage) {
    const network = stage.need("network");
    const gate = stage.gate();
    const started: number[] = [];
    const endpoint = stage.endpoint(
      async (order) => {
        started.push(order);
        await gate.opened;
      },
      { concurrency: 50 },
    );
    const bus = await stage.connect([endpoint]);
    await stage.send(bus, range(50));
    await stage.until("50 handlers were running", () => started.length === 50);

    network.swallow("to-broker");
    gate.open();
    await stage.seen("handled", 50);
    await stage.until("the acks were lost", () => network.swallowed > 0);
    await stage.endLocks();
    network.restore();
    network.cut();
    await stage.seen("suppressed", 50);

    await stage.catchUp(bus);
    expect(sorted(started)).toEqual(range(50));
  },
};
