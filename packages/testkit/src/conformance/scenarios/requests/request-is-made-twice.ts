import { expect } from "vitest";
import { Doubler } from "../../doubler.js";
import type { Scenario } from "../../scenario.js";

export const requestIsMadeTwice: Scenario = {
  name: "request-is-made-twice",
  expects: "it runs once, and both calls are answered",
  async run(stage) {
    const doubler = new Doubler(stage);
    const [first, second] = await Promise.all([stage.connect([doubler.endpoint()]), stage.connect()]);

    expect(await doubler.ask(first, 4, { sendId: "same" })).toBe(8);
    expect(await doubler.ask(second, 4, { sendId: "same" })).toBe(8);

    await stage.closeLeaving(0);
    expect(doubler.asked).toEqual([4]);
  },
};
