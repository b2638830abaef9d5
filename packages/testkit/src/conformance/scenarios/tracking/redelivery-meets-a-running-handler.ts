import { expect } from "vitest";
import type { Scenario } from "../../scenario.js";

export const redeliveryMeetsARunningHandler: Scenario = {
  name: "redelivery-meets-a-running-handler",
  expects: "it waits without a slot, and both deliveries settle",
  async run(stage) {
    const expireLocks = stage.need("expireLocks");
    const gate = stage.gate();
    const started: number[] = [];
    const endpoint = stage.endpoint(
      async (order) => {
        started.push(order);
        if (order === 1) await gate.opened;
      },
      { concurrency: 2, prefetch: 10 },
    );
    const bus = await stage.connect([endpoint]);
    await stage.send(bus, [1]);
    await stage.until("the handler had started", () => started.length === 1);

    await expireLocks();
    await stage.until("the redelivery was waiting", () =>
      bus.inFlight().some((each) => each.stage === "waiting-for-earlier-run"),
    );
    await stage.send(bus, [2]);
    await stage.seen("handled", 1);
    gate.open();
    await stage.seen("suppressed", 1);

    await stage.catchUp(bus);
    expect(started).toEqual([1, 2]);
  },
};
