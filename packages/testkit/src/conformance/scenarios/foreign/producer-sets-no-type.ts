import type { RawMessage } from "@ackord/core";
import { expect } from "vitest";
import type { Scenario } from "../../scenario.js";

export const producerSetsNoType: Scenario = {
  name: "producer-sets-no-type",
  expects: "typeOf supplies one, and otherwise takes the rest",
  async run(stage) {
    const put = stage.need("put");
    const orders: number[] = [];
    const others: RawMessage[] = [];
    const endpoint = stage.endpoint((order) => orders.push(order), {
      typeOf: ({ headers }) => (headers["kind"] === "order" ? stage.Order.type : undefined),
    });
    await stage.connect([endpoint.otherwise((message) => others.push(message))]);

    await put(stage.orders, { body: Buffer.from("1"), headers: { kind: "order" } });
    await put(stage.orders, { body: Buffer.from("<ping/>"), id: "ping-1" });
    await stage.seen("handled", 2);

    expect(orders).toEqual([1]);
    expect(others).toMatchObject([
      { body: Buffer.from("<ping/>"), id: "ping-1", sendId: undefined, type: undefined },
    ]);
  },
};
