import type { RawMessage } from "@ackord/core";
import { expect } from "vitest";
import { range, sorted } from "../../numbers.js";
import type { Scenario } from "../../scenario.js";

export const producerRepeatsAnId: Scenario = {
  name: "producer-repeats-an-id",
  expects: "all run, unless identify says that they are the same",
  async run(stage) {
    const put = stage.need("put");
    const seen: number[] = [];
    const identify = ({ headers }: RawMessage): string | undefined => headers["key"] as string | undefined;
    const bus = await stage.connect([
      stage.endpoint((order) => seen.push(order), { tracking: { identify } }),
    ]);
    const message = { id: "shared", type: stage.Order.type };

    for (const _ of range(3)) {
      await put(stage.orders, { ...message, body: Buffer.from("1") });
      await put(stage.orders, { ...message, body: Buffer.from("2"), headers: { key: "payment-2" } });
    }
    await stage.seen("received", 6);

    await stage.catchUp(bus);
    expect(sorted(seen)).toEqual([1, 1, 1, 2]);
  },
};
