import { expect } from "vitest";
import { range, sorted } from "../../numbers.js";
import type { Scenario } from "../../scenario.js";

export const replayedMessagesFailAgain: Scenario = {
  name: "replayed-messages-fail-again",
  expects: "the replay ends, and all are parked again",
  async run(stage) {
    const bus = await stage.connect([stage.endpoint(() => Promise.reject(new Error("declined")))]);
    await stage.send(bus, range(60));
    await stage.parked(bus, 60);

    expect(await bus.failed(stage.orders).replay()).toBe(60);
    await stage.seen("parked", 120);

    const parked = await stage.parked(bus, 60);
    expect(sorted(parked.map(({ body }) => Number(body)))).toEqual(range(60));
    await stage.closeLeaving(0);
    expect(stage.events.parked).toHaveLength(120);
  },
};
