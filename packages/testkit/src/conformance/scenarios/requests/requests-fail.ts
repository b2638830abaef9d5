import { expect } from "vitest";
import { Doubler } from "../../doubler.js";
import type { Scenario } from "../../scenario.js";

export const requestsFail: Scenario = {
  name: "requests-fail",
  expects: "the caller is told why, and nothing is parked",
  async run(stage) {
    const doubler = new Doubler(stage);
    const bus = await stage.connect([doubler.endpoint(() => Promise.reject(new RangeError("too large")))]);

    const remote = { name: "RangeError", message: "too large" };
    await expect(doubler.ask(bus, 1)).rejects.toMatchObject({ outcome: "failed", remote });
    const nobody = stage.endpointName("nobody");
    await expect(doubler.ask(bus, 1, {}, nobody)).rejects.toMatchObject({ outcome: "unroutable" });

    expect(await bus.failed(stage.orders).list()).toEqual([]);
    await stage.closeLeaving(0);
  },
};
