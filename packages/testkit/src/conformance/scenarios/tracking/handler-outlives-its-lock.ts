import type { MessageContext } from "@ackord/core";
import { expect } from "vitest";
import type { Scenario } from "../../scenario.js";

export const handlerOutlivesItsLock: Scenario = {
  name: "handler-outlives-its-lock",
  expects: "one run, or one parked copy, and the original is removed",
  async run(stage) {
    const transport = stage.need("shortLocks");
    const gate = stage.gate();
    const contexts: MessageContext[] = [];
    const endpoint = stage.endpoint(
      async (order, ctx) => {
        contexts.push(ctx);
        await gate.opened;
        if (order === 1) throw new Error("declined");
      },
      { maxDeliveries: 100 },
    );
    const bus = await stage.connect([endpoint], { transport });

    await stage.send(bus, [0, 1]);
    await stage.until(
      "both locks had run out",
      () => contexts.filter((ctx) => ctx.leaseLost.aborted).length >= 2,
    );
    expect(contexts.map((ctx) => ctx.signal.aborted)).toEqual([false, false]);
    gate.open();
    await stage.seen("suppressed", 2);

    expect(await stage.parked(bus, 1)).toMatchObject([{ error: { message: "declined" } }]);
    await stage.catchUp(bus);
    expect(contexts).toHaveLength(2);
  },
};
