import { defineEndpoint } from "@ackord/core";
import { expect } from "vitest";
import type { Scenario } from "../../scenario.js";

export const handlerSendsMessages: Scenario = {
  name: "handler-sends-messages",
  expects: "only those of the attempt that succeeds go out",
  async run(stage) {
    const audit = stage.endpointName("audit");
    const Charged = stage.numberType("charged");
    const seen: [number, string | undefined][] = [];
    const billing = stage.endpoint(
      (_order, ctx) => {
        ctx.publish(Charged, ctx.attempt);
        ctx.send(audit, Charged, 10 * ctx.attempt);
        if (ctx.attempt === 1) throw new Error("not yet");
      },
      { retry: { immediate: 1 } },
    );
    const bus = await stage.connect([
      billing,
      defineEndpoint(audit).on(Charged, (charge, ctx) => seen.push([charge, ctx.correlationId])),
    ]);

    await bus.publish(stage.Order, 1, { correlationId: "checkout-1" });
    await stage.seen("handled", 3);

    await stage.closeLeaving(0, audit);
    expect(seen.sort(([a], [b]) => a - b)).toEqual([
      [2, "checkout-1"],
      [20, "checkout-1"],
    ]);
  },
};
