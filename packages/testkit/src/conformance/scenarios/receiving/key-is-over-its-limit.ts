import { expect } from "vitest";
import { range, sorted } from "../../numbers.js";
import type { Scenario } from "../../scenario.js";

export const keyIsOverItsLimit: Scenario = {
  name: "key-is-over-its-limit",
  expects: "its messages wait on the broker, and another key passes them",
  async run(stage) {
    const seen: number[] = [];
    const rateLimit = {
      max: 4,
      per: 500,
      by: ({ payload }: { payload: unknown }) => (payload === 12 ? "quiet" : "busy"),
    };
    await stage.declare();
    const producer = await stage.connect();
    await stage.send(producer, range(12));
    await stage.send(producer, [12]);
    await stage.connect([
      stage.endpoint((order) => seen.push(order), { rateLimit, concurrency: 2, prefetch: 2 }),
    ]);
    await stage.seen("handled", 13);

    await stage.closeLeaving(0);
    expect(sorted(seen)).toEqual(range(13));
    expect(seen.at(-1)).not.toBe(12);
  },
};
