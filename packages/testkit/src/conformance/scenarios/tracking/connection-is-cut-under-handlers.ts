import type { MessageContext } from "@ackord/core";
import { expect } from "vitest";
import { range } from "../../numbers.js";
import type { Scenario } from "../../scenario.js";

export const connectionIsCutUnderHandlers: Scenario = {
  name: "connection-is-cut-under-handlers",
  expects: "none runs again, and no old settlement harms the new link",
  async run(stage) {
    const network = stage.need("network");
    const gate = stage.gate();
    const contexts: MessageContext[] = [];
    const endpoint = stage.endpoint(
      async (_order, ctx) => {
        contexts.push(ctx);
        await gate.opened;
      },
      { concurrency: 50 },
    );
    const bus = await stage.connect([endpoint]);
    await stage.send(bus, range(50));
    await stage.until("50 handlers were running", () => contexts.length === 50);

    network.cut();
    await stage.endLocks();
    await stage.seen("received", 100);
    expect(contexts.filter((ctx) => ctx.leaseLost.aborted && !ctx.signal.aborted)).toHaveLength(50);
    await stage.until("the bus was healthy", () => bus.health().ok);
    const outages = (): unknown[] => stage.events.down.filter(({ endpoint }) => endpoint !== undefined);
    const before = outages();
    gate.open();
    await stage.seen("suppressed", 50);

    await stage.catchUp(bus);
    expect(contexts).toHaveLength(50);
    expect(outages()).toEqual(before);
  },
};
