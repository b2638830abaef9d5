import { expect } from "vitest";
import { mapStore } from "../../map-store.js";
import type { Scenario } from "../../scenario.js";

export const anotherProcessHasFinishedIt: Scenario = {
  name: "another-process-has-finished-it",
  expects: "a shared store keeps it from running again",
  async run(stage) {
    const seen: number[] = [];
    const endpoint = stage.endpoint((order) => seen.push(order), { tracking: { store: mapStore() } });
    const first = await stage.connect([endpoint]);
    const { sendId } = await first.send(stage.orders, stage.Order, 1);
    await stage.seen("handled", 1);
    await first.close();

    const second = await stage.connect([endpoint]);
    await second.send(stage.orders, stage.Order, 1, { sendId });

    await stage.catchUp(second);
    expect(seen).toEqual([1]);
  },
};
