import { defineEndpoint, type MessageContext } from "@ackord/core";
import { expect } from "vitest";
import type { Scenario } from "../../scenario.js";

export const bareMessageFails: Scenario = {
  name: "bare-message-fails",
  expects: "it gets the usual retries, and is then parked",
  async run(stage) {
    const put = stage.need("put");
    const contexts: MessageContext[] = [];
    const endpoint = defineEndpoint(stage.orders, { retry: { immediate: 1, delayed: [100, 100] } });
    const bus = await stage.connect([
      endpoint.otherwise((_message, ctx) => {
        contexts.push(ctx);
        throw new Error("declined");
      }),
    ]);

    await put(stage.orders, { body: Buffer.from("no id, no headers") });

    expect(await stage.parked(bus, 1)).toMatchObject([
      { body: Buffer.from("no id, no headers"), type: undefined, attempts: 4 },
    ]);
    await stage.closeLeaving(0);
    expect(contexts.map((ctx) => ctx.attempt)).toEqual([1, 2, 3, 4]);
    expect(new Set(contexts.map((ctx) => ctx.idempotencyKey)).size).toBe(1);
  },
};
