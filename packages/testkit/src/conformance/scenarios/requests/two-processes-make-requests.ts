import { expect } from "vitest";
import { Doubler } from "../../doubler.js";
import { range } from "../../numbers.js";
import type { Scenario } from "../../scenario.js";

export const twoProcessesMakeRequests: Scenario = {
  name: "two-processes-make-requests",
  expects: "each gets its own replies",
  async run(stage) {
    const doubler = new Doubler(stage);
    const [first, second] = await Promise.all([stage.connect([doubler.endpoint()]), stage.connect()]);

    const replies = await Promise.all(
      range(100).map((number) => doubler.ask(number % 2 ? first : second, number)),
    );

    expect(replies).toEqual(range(100).map((number) => number * 2));
    await stage.closeLeaving(0);
  },
};
