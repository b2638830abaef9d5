import type { MessageContext } from "@ackord/core";
import { expect } from "vitest";
import type { Scenario } from "../../scenario.js";

export const handlerNeverEnds: Scenario = {
  name: "handler-never-ends",
  expects: "close returns at its deadline, and the message comes again",
  async run(stage) {
    const never = stage.gate();
    const contexts: MessageContext[] = [];
    const bus = await stage.connect([
      stage.endpoint(async (_order, ctx) => {
        contexts.push(ctx);
        await never.opened;
      }),
    ]);
    await stage.send(bus, [1]);
    await stage.until("the handler had started", () => contexts.length > 0);

    void bus.close({ timeout: 200 });
    await stage.until("the bus had closed", () => bus.health().state === "closed");
    expect(contexts.map((ctx) => ctx.signal.aborted)).toEqual([true]);

    await stage.connect([stage.endpoint(() => {})]);
    await stage.until("the unfinished message came again", () => stage.events.handled.length > 0);
    expect(stage.events.handled).toMatchObject([{ payload: 1, attempt: 1 }]);
  },
};
