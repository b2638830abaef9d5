import { expect } from "vitest";
import { range } from "../../numbers.js";
import type { Scenario } from "../../scenario.js";

export const delayedPublishesHaveNoSubscriber: Scenario = {
  name: "delayed-publishes-have-no-subscriber",
  expects: "later delays still arrive",
  async run(stage) {
    const Unhandled = stage.numberType("unhandled");
    const seen: number[] = [];
    const bus = await stage.connect([stage.endpoint((order) => seen.push(order))]);

    await Promise.all(range(100).map((order) => bus.publish(Unhandled, order, { delay: 250 })));
    // The first falls due with the hundred, and the second is sent once they are past.
    for (const order of [1, 2]) {
      await bus.publish(stage.Order, order, { delay: 250 });
      await stage.seen("handled", order);
    }

    expect(seen).toEqual([1, 2]);
  },
};
