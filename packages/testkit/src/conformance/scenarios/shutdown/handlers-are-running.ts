import { type Bus, defineEndpoint } from "@ackord/core";
import { expect } from "vitest";
import { range } from "../../numbers.js";
import { outcomeOf } from "../../outcome-of.js";
import type { Scenario } from "../../scenario.js";

export const handlersAreRunning: Scenario = {
  name: "handlers-are-running",
  expects: "they finish, their sends are confirmed, and their acks arrive",
  async run(stage) {
    const audit = stage.endpointName("audit");
    await stage.declare(defineEndpoint(audit).otherwise(() => {}));
    const gate = stage.gate();
    let started = 0;
    const endpoint = stage.endpoint(
      async (order, ctx) => {
        started++;
        await gate.opened;
        if (order % 2 === 0) ctx.send(audit, stage.Order, order);
        else await bus.send(audit, stage.Order, order);
      },
      { concurrency: 100 },
    );
    const bus: Bus = await stage.connect([endpoint]);
    await stage.send(bus, range(100));
    await stage.until("100 handlers were running", () => started === 100);

    const closed = bus.close();
    gate.open();
    await closed;

    expect(stage.events.handled).toHaveLength(100);
    expect(await outcomeOf(bus.send(audit, stage.Order, -1))).toBe("not-sent");
    await stage.closeLeaving(100, audit);
    await stage.closeLeaving(0);
  },
};
