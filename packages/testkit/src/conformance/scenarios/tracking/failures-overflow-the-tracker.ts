import { expect } from "vitest";
import { range, sorted } from "../../numbers.js";
import type { Scenario } from "../../scenario.js";

export const failuresOverflowTheTracker: Scenario = {
  name: "failures-overflow-the-tracker",
  expects: "attempts stay bounded",
  async run(stage) {
    const attempts: number[] = [];
    const endpoint = stage.endpoint(
      (order) => {
        attempts.push(order);
        throw new Error("declined");
      },
      { tracking: { max: 2 }, retry: { immediate: 1, delayed: [100] } },
    );
    const bus = await stage.connect([endpoint]);

    await stage.send(bus, range(30));

    expect((await stage.parked(bus, 30)).map((message) => message.attempts)).toEqual(range(30).map(() => 3));
    await stage.closeLeaving(0);
    expect(sorted(attempts)).toEqual(range(30).flatMap((order) => [order, order, order]));
  },
};
