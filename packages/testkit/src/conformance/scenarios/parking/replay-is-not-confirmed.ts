import { expect } from "vitest";
import { interceptSends } from "../../change-driver.js";
import { range, sorted } from "../../numbers.js";
import type { Scenario } from "../../scenario.js";

export const replayIsNotConfirmed: Scenario = {
  name: "replay-is-not-confirmed",
  expects: "the messages stay parked",
  async run(stage) {
    const bus = await stage.connect([stage.endpoint(() => Promise.reject(new Error("declined")))]);
    await stage.send(bus, range(5));
    await stage.parked(bus, 5);
    const transport = interceptSends(stage.broker.transport, (attempt) => void attempt.begin());
    const operator = await stage.connect([], { transport, publish: { timeout: 100 } });

    await expect(operator.failed(stage.orders).replay()).rejects.toMatchObject({ code: "replay-incomplete" });

    const parked = await bus.failed(stage.orders).list();
    expect(sorted(parked.map(({ body }) => Number(body)))).toEqual(range(5));
  },
};
