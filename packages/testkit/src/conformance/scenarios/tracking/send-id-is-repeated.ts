import { expect } from "vitest";
import type { Scenario } from "../../scenario.js";

export const sendIdIsRepeated: Scenario = {
  name: "send-id-is-repeated",
  expects: "the handler runs once",
  async run(stage) {
    const seen: number[] = [];
    const bus = await stage.connect([stage.endpoint((order) => seen.push(order))]);

    const { sendId } = await bus.send(stage.orders, stage.Order, 1, { id: "label" });
    await stage.seen("handled", 1);
    await bus.send(stage.orders, stage.Order, 1, { sendId });
    await bus.publish(stage.Order, 1, { sendId });

    await stage.catchUp(bus);
    expect(seen).toEqual([1]);
  },
};
