import { expect } from "vitest";
import { Doubler } from "../../doubler.js";
import type { Scenario } from "../../scenario.js";

export const callerReconnects: Scenario = {
  name: "caller-reconnects",
  expects: "the reply still arrives",
  async run(stage) {
    const network = stage.need("network");
    const doubler = new Doubler(stage);
    const gate = stage.gate();
    await stage.connect([doubler.endpoint(() => gate.opened)]);
    const reply = doubler.ask(await stage.connect(), 4);
    await stage.until("the request had come", () => doubler.asked.length > 0);

    network.cut();
    await stage.endLocks();
    gate.open();

    expect(await reply).toBe(8);
    expect(doubler.asked).toEqual([4]);
  },
};
