import type { MessageContext } from "@ackord/core";
import { expect } from "vitest";
import type { Scenario } from "../../scenario.js";

export const parkedMessageIsReplayed: Scenario = {
  name: "parked-message-is-replayed",
  expects: "it runs with a fresh budget, in the process that parked it",
  async run(stage) {
    const audit = stage.endpointName("audit");
    const contexts: MessageContext[] = [];
    const endpoint = stage.endpoint(
      (_order, ctx) => {
        if (contexts.push(ctx) < 4) throw new RangeError("declined");
      },
      { retry: { delayed: [100] } },
    );
    const bus = await stage.connect([endpoint, stage.endpoint(() => {}, {}, audit)]);
    const sent = { id: "order-1", correlationId: "checkout-1", headers: { tenant: "acme" } };

    await bus.publish(stage.Order, 7, sent);
    expect(await stage.parked(bus, 1)).toEqual([
      {
        ...sent,
        ref: expect.any(String),
        failure: expect.any(String),
        type: stage.Order.type,
        body: Buffer.from("7"),
        contentType: "application/json",
        error: { name: "RangeError", message: "declined", stack: expect.stringContaining("RangeError") },
        attempts: 2,
        failedAt: expect.any(Date),
      },
    ]);
    expect(await bus.failed(stage.orders).replay()).toBe(1);
    await stage.seen("handled", 2);

    expect(await bus.failed(stage.orders).list()).toEqual([]);
    await stage.closeLeaving(0, audit);
    expect(
      contexts.map(({ attempt, redelivered, id, correlationId, headers }) => ({
        attempt,
        redelivered,
        id,
        correlationId,
        headers,
      })),
    ).toEqual([1, 2, 1, 2].map((attempt) => ({ attempt, redelivered: false, ...sent })));
    expect(new Set(contexts.map((ctx) => ctx.idempotencyKey)).size).toBe(1);
    expect(stage.events.received.filter((event) => event.endpoint === audit)).toHaveLength(1);
  },
};
