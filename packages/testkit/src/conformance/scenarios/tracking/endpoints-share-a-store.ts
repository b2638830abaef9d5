import { expect } from "vitest";
import { mapStore } from "../../map-store.js";
import type { Scenario } from "../../scenario.js";

export const endpointsShareAStore: Scenario = {
  name: "endpoints-share-a-store",
  expects: "each is tracked apart, and only the failing one sees the retry",
  async run(stage) {
    const audit = stage.endpointName("audit");
    const options = { tracking: { store: mapStore() }, retry: { delayed: [100] } };
    const attempts = { orders: [] as number[], audit: [] as number[] };
    const failingOnce = stage.endpoint((_order, { attempt }) => {
      attempts.orders.push(attempt);
      if (attempt === 1) throw new Error("not yet");
    }, options);
    const bus = await stage.connect([
      failingOnce,
      stage.endpoint((_order, { attempt }) => attempts.audit.push(attempt), options, audit),
    ]);

    // The other endpoint's outcome is in the store before this one looks.
    bus.endpoint(stage.orders).pause();
    await bus.publish(stage.Order, 1);
    await stage.seen("handled", 1);
    bus.endpoint(stage.orders).resume();
    await stage.seen("handled", 2);

    await stage.closeLeaving(0, audit);
    expect(attempts).toEqual({ orders: [1, 2], audit: [1] });
  },
};
