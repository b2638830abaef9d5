import type { FailedFilter } from "@ackord/core";
import { expect } from "vitest";
import { range, sorted } from "../../numbers.js";
import type { Scenario } from "../../scenario.js";

export const filtersPickParkedMessages: Scenario = {
  name: "filters-pick-parked-messages",
  expects: "only those are listed or removed, and the rest are visible at once",
  async run(stage) {
    const Refund = stage.numberType("refund");
    const fail = (): Promise<never> => Promise.reject(new Error("declined"));
    const consumer = await stage.connect([stage.endpoint(fail).on(Refund, fail)]);
    // Orders 0 and 1 share an id, as do 2 and 3, and so on.
    await Promise.all(
      range(12).map((order) =>
        consumer.send(stage.orders, order < 8 ? stage.Order : Refund, order, { id: `pair-${order >> 1}` }),
      ),
    );
    const all = await stage.parked(consumer, 12);
    await consumer.close();
    const failed = (await stage.connect()).failed(stage.orders);
    const listed = async (filter?: FailedFilter): Promise<number[]> =>
      sorted((await failed.list(filter)).map(({ body }) => Number(body)));
    const refs = (...orders: number[]): string[] =>
      all.filter(({ body }) => orders.includes(Number(body))).map(({ ref }) => ref);

    expect(new Set(all.map(({ ref }) => ref)).size).toBe(12);
    expect(await listed({ type: Refund.type })).toEqual([8, 9, 10, 11]);
    expect(await listed({ ids: ["pair-1", "pair-5"], type: stage.Order.type })).toEqual([2, 3]);
    expect(await listed({ limit: 3 })).toHaveLength(3);

    await expect(failed.discard({})).rejects.toThrow("all: true");
    expect(await failed.discard({ refs: refs(1, 6) })).toBe(2);
    expect(await failed.discard({ refs: refs(1) })).toBe(0);
    expect(await failed.replay({ ids: ["pair-2"] })).toBe(2);
    expect(await listed()).toEqual([0, 2, 3, 7, 8, 9, 10, 11]);
    expect(await listed({ refs: refs(0, 7, 11) })).toEqual([0, 7, 11]);
    expect(await failed.discard({ type: Refund.type, limit: 1 })).toBe(1);
    expect(await failed.discard({ all: true })).toBe(7);
    expect(await listed()).toEqual([]);
    await stage.closeLeaving(2);
  },
};
