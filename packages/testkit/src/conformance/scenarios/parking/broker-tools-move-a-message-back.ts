import { expect } from "vitest";
import type { Scenario } from "../../scenario.js";

export const brokerToolsMoveAMessageBack: Scenario = {
  name: "broker-tools-move-a-message-back",
  expects: "the handler runs, with a fresh budget",
  async run(stage) {
    const moveBack = stage.need("moveBack");
    const attempts: number[] = [];
    const endpoint = stage.endpoint(
      (_order, { attempt }) => {
        if (attempts.push(attempt) < 3) throw new Error("declined");
      },
      { retry: { delayed: [100] } },
    );
    const bus = await stage.connect([endpoint]);
    await stage.send(bus, [1]);
    await stage.parked(bus, 1);

    await moveBack(stage.orders);
    await stage.seen("handled", 1);

    expect(attempts).toEqual([1, 2, 1]);
  },
};
