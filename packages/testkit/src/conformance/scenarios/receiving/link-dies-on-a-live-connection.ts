import { expect } from "vitest";
import type { Scenario } from "../../scenario.js";

export const linkDiesOnALiveConnection: Scenario = {
  name: "link-dies-on-a-live-connection",
  expects: "the endpoint is down, and then receives again",
  async run(stage) {
    const breakReceiver = stage.need("breakReceiver");
    const bus = await stage.connect([stage.endpoint(() => {})]);
    const states: boolean[] = [];
    bus.on("down", () => states.push(bus.health().ok));

    await breakReceiver(stage.orders);
    await stage.seen("down", 1);
    await stage.until("the bus was healthy", () => bus.health().ok);
    await bus.publish(stage.Order, 1);
    await stage.seen("handled", 1);

    expect(stage.events.down[0]).toMatchObject({ endpoint: stage.orders });
    expect(states[0]).toBe(false);
  },
};
