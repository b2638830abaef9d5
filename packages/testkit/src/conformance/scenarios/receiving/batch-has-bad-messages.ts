import { defineEndpoint } from "@ackord/core";
import { expect } from "vitest";
import { range, sorted } from "../../numbers.js";
import type { Scenario } from "../../scenario.js";

export const batchHasBadMessages: Scenario = {
  name: "batch-has-bad-messages",
  expects: "only they are parked",
  async run(stage) {
    await stage.declare();
    await stage.send(await stage.connect(), range(100));
    const batches: number[][] = [];
    const endpoint = defineEndpoint(stage.orders, { retry: {}, prefetch: 5 }).onBatch(
      stage.Order,
      (items) => {
        const orders = items.map(({ payload }) => payload);
        if (orders.includes(7) || orders.includes(70)) throw new Error("bad row");
        batches.push(orders);
      },
      { max: 50, wait: "1s" },
    );

    const bus = await stage.connect([endpoint]);
    await stage.seen("handled", 98);

    expect((await stage.parked(bus, 2)).map(({ attempts }) => attempts)).toEqual([1, 1]);
    await stage.closeLeaving(0);
    expect(sorted(batches.flat())).toEqual(range(100).filter((order) => order !== 7 && order !== 70));
    expect(Math.max(...batches.map(({ length }) => length))).toBeGreaterThan(5);
  },
};
