import { expect } from "vitest";
import { range, sorted } from "../../numbers.js";
import type { Scenario } from "../../scenario.js";

export const handlersSendsMeetAnOutage: Scenario = {
  name: "handlers-sends-meet-an-outage",
  expects: "they go out afterwards, with no second run",
  async run(stage) {
    const network = stage.need("network");
    const Charged = stage.numberType("charged");
    const gate = stage.gate();
    const started: number[] = [];
    const charges: number[] = [];
    const billing = stage.endpoint(async (order, ctx) => {
      started.push(order);
      await gate.opened;
      ctx.publish(Charged, order);
    });
    const bus = await stage.connect([billing.on(Charged, (charge) => charges.push(charge))]);
    await stage.send(bus, range(10));
    await stage.until("10 handlers were running", () => started.length === 10);

    network.refuse();
    network.cut();
    gate.open();
    await stage.until("the sends were waiting", () => bus.health().publisher.waiting === 10);
    expect(stage.events.handled).toEqual([]);
    await stage.until("the endpoint was down", () =>
      stage.events.down.some(({ endpoint }) => endpoint !== undefined),
    );
    await stage.endLocks();
    network.restore();
    await Promise.all([stage.seen("handled", 20), stage.seen("suppressed", 10)]);

    await stage.catchUp(bus);
    expect([sorted(started), sorted(charges)]).toEqual([range(10), range(10)]);
  },
};
