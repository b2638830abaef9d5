import { expect } from "vitest";
import { range } from "../../numbers.js";
import { outcomeOf } from "../../outcome-of.js";
import type { Scenario } from "../../scenario.js";

export const brokerIsDown: Scenario = {
  name: "broker-is-down",
  expects: "the room is bounded, the deadline fires, and what still waits goes out later",
  async run(stage) {
    const network = stage.need("network");
    await stage.declare();
    const bus = await stage.connect([], { publish: { maxWaitingBytes: 10_000 } });
    await stage.send(bus, [0]);
    network.refuse();
    network.cut();
    await stage.until("the publisher was down", () => bus.health().publisher.state === "down");

    const patient = stage.send(bus, range(5, 1));
    const hasty = range(500).map(() => outcomeOf(bus.send(stage.orders, stage.Order, -1, { timeout: 200 })));
    expect(bus.health().publisher.waiting).toBeLessThan(50);
    expect(new Set(await Promise.all(hasty))).toEqual(new Set(["not-sent"]));
    expect(bus.health()).toMatchObject({ ok: false, publisher: { waiting: 5, reason: expect.any(String) } });

    network.restore();
    await patient;
    expect(bus.health().ok).toBe(true);
    await stage.closeLeaving(6);
  },
};
