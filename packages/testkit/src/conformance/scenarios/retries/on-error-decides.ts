import type { RecoveryAction } from "@ackord/core";
import { expect } from "vitest";
import { range, sorted } from "../../numbers.js";
import type { Scenario } from "../../scenario.js";

export const onErrorDecides: Scenario = {
  name: "on-error-decides",
  expects: "the message is retried, delayed, parked or discarded",
  async run(stage) {
    const actions: readonly RecoveryAction[] = ["retry", { delay: 100 }, "park", "discard"];
    const endpoint = stage.endpoint(
      (_order, { attempt }) => {
        if (attempt === 1) throw new Error("declined");
      },
      { onError: ({ id }) => actions[Number(id)] ?? "park" },
    );
    const bus = await stage.connect([endpoint]);

    await Promise.all(
      range(4).map((order) => bus.send(stage.orders, stage.Order, order, { id: String(order) })),
    );
    await Promise.all([stage.seen("handled", 2), stage.seen("discarded", 1)]);

    expect(await stage.parked(bus, 1)).toMatchObject([{ id: "2", attempts: 1 }]);
    await stage.closeLeaving(0);
    expect(sorted(stage.events.handled.map(({ id }) => Number(id)))).toEqual([0, 1]);
    expect(stage.events.discarded).toMatchObject([{ id: "3" }]);
  },
};
