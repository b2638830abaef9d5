import type { MessageContext } from "@ackord/core";
import { expect } from "vitest";
import { range } from "../../numbers.js";
import type { Scenario } from "../../scenario.js";

export const twoDelayedRetriesInARow: Scenario = {
  name: "two-delayed-retries-in-a-row",
  expects: "neither is taken for a duplicate, or comes early",
  async run(stage) {
    const contexts: MessageContext[] = [];
    const times: number[] = [];
    const endpoint = stage.endpoint(
      (_order, ctx) => {
        contexts.push(ctx);
        times.push(Date.now());
        if (ctx.attempt < 4) throw new Error("not yet");
      },
      { retry: { immediate: 1, delayed: [300, 300] } },
    );
    const bus = await stage.connect([endpoint]);
    const sent = { id: "order-1", correlationId: "checkout-1", headers: { tenant: "acme" } };

    await bus.publish(stage.Order, 1, sent);
    await stage.seen("handled", 1);

    await stage.closeLeaving(0);
    expect(
      contexts.map(({ attempt, id, correlationId, headers }) => ({ attempt, id, correlationId, headers })),
    ).toEqual(range(4, 1).map((attempt) => ({ attempt, ...sent })));
    expect(new Set(contexts.map((ctx) => ctx.idempotencyKey)).size).toBe(1);
    const [, second = 0, third = 0, fourth = 0] = times;
    expect(Math.min(third - second, fourth - third), "the shorter wait").toBeGreaterThanOrEqual(300);
  },
};
