import { expect } from "vitest";
import { sorted } from "../../numbers.js";
import type { Scenario } from "../../scenario.js";

export const confirmsAreLost: Scenario = {
  name: "confirms-are-lost",
  expects: "the messages are sent again, and handled once",
  async run(stage) {
    const network = stage.need("network");
    await stage.declare();
    const publisher = await stage.connect();
    await stage.send(publisher, [0]);

    network.swallow("to-client");
    const sent = stage.send(publisher, [1]);
    await stage.until(
      "the broker had the message",
      async () => (await stage.broker.count(stage.orders)) >= 2,
    );
    network.restore();
    network.cut();
    await sent;

    const seen: number[] = [];
    const consumer = await stage.connect([stage.endpoint((order) => seen.push(order))]);
    await stage.seen("handled", 2);
    await stage.catchUp(consumer);
    expect(sorted(seen)).toEqual([0, 1]);
  },
};
