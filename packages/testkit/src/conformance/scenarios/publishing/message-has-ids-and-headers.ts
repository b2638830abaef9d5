import type { MessageContext } from "@ackord/core";
import { expect } from "vitest";
import { range } from "../../numbers.js";
import type { Scenario } from "../../scenario.js";

export const messageHasIdsAndHeaders: Scenario = {
  name: "message-has-ids-and-headers",
  expects: "they arrive as they were sent, and on no other message",
  async run(stage) {
    const contexts = new Map<number, MessageContext>();
    const bus = await stage.connect([stage.endpoint((order, ctx) => contexts.set(order, ctx))]);
    const headers = {
      tenant: "acme",
      "Mixed-Case": "größe 😀",
      empty: "",
      digits: "007",
      long: "x".repeat(20_000),
    };
    const labelled = { id: "order/1 é", correlationId: "checkout-1", headers };

    const [, , , plain] = await Promise.all([
      bus.publish(stage.Order, 0, labelled),
      bus.send(stage.orders, stage.Order, 1, labelled),
      bus.send(stage.orders, stage.Order, 2, { ...labelled, delay: 100 }),
      bus.send(stage.orders, stage.Order, 3),
    ]);
    await stage.seen("handled", 4);

    const arrivals = range(4).map((order) => {
      const { id, correlationId, headers, type, attempt, redelivered } = contexts.get(
        order,
      ) as MessageContext;
      return { id, correlationId, headers, type, attempt, redelivered };
    });
    const fresh = { type: stage.Order.type, attempt: 1, redelivered: false };
    expect(arrivals, "what the handlers were given").toEqual([
      ...range(3).map(() => ({ ...fresh, ...labelled })),
      { ...fresh, id: plain.sendId, correlationId: undefined, headers: {} },
    ]);
  },
};
