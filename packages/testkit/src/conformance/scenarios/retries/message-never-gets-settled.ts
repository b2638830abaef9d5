import { expect } from "vitest";
import type { Scenario } from "../../scenario.js";

export const messageNeverGetsSettled: Scenario = {
  name: "message-never-gets-settled",
  expects: "it ends in the error queue at maxDeliveries",
  async run(stage) {
    const never = stage.gate();
    let runs = 0;
    const endpoint = stage.endpoint(
      async () => {
        runs++;
        await never.opened;
      },
      { maxDeliveries: 3, concurrency: 1, prefetch: 1 },
    );
    await stage.declare(endpoint);
    const operator = await stage.connect();
    await stage.send(operator, [1]);

    // Each bus stands for a process that the message brings down.
    for (let life = 1; stage.events.parked.length === 0; life++) {
      expect(runs, "runs of a message that may be delivered 3 times").toBeLessThanOrEqual(3);
      const bus = await stage.connect([endpoint]);
      await stage.until("the message came", () => runs === life || stage.events.parked.length > 0);
      await bus.close(runs === life ? { timeout: 0 } : {});
    }

    expect(runs).toBeGreaterThan(0);
    expect(await stage.parked(operator, 1)).toMatchObject([
      { body: Buffer.from("1"), error: { name: "TooManyDeliveriesError" } },
    ]);
    await stage.closeLeaving(0);
  },
};
