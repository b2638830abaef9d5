import { expect } from "vitest";
import type { Scenario } from "../../scenario.js";

export const handlersSendIsUnroutable: Scenario = {
  name: "handlers-send-is-unroutable",
  expects: "the message is parked, with no second run",
  async run(stage) {
    const missing = stage.endpointName("missing");
    let runs = 0;
    const endpoint = stage.endpoint(
      (order, ctx) => {
        runs++;
        ctx.send(missing, stage.Order, order);
      },
      { retry: { immediate: 3 } },
    );
    const bus = await stage.connect([endpoint]);

    await stage.send(bus, [1]);

    expect(await stage.parked(bus, 1)).toMatchObject([
      { error: { name: "PublishError", message: expect.stringContaining(missing) } },
    ]);
    await stage.closeLeaving(0);
    expect(runs).toBe(1);
  },
};
