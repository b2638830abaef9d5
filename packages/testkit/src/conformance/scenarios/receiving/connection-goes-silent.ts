import { expect } from "vitest";
import type { Scenario } from "../../scenario.js";

export const connectionGoesSilent: Scenario = {
  name: "connection-goes-silent",
  expects: "the bus notices, raises no stray error, and recovers",
  async run(stage) {
    const network = stage.need("network");
    const seen: number[] = [];
    const bus = await stage.connect([stage.endpoint((order) => seen.push(order))], {
      transport: stage.need("shortTimeouts"),
    });
    await stage.send(bus, [1]);
    await stage.seen("handled", 1);

    network.swallow();
    const sent = stage.send(bus, [2]);
    await stage.until("the bus was unhealthy", () => !bus.health().ok);
    network.restore();
    network.cut();
    await sent;
    await stage.seen("handled", 2);

    await stage.until("the bus was healthy", () => bus.health().ok);
    expect(seen).toEqual([1, 2]);
  },
};
