import { defineMessage } from "@ackord/core";
import { expect } from "vitest";
import { z } from "zod";
import type { ForeignMessage } from "../../harness.js";
import type { Scenario } from "../../scenario.js";

export const consumerIsNotOurs: Scenario = {
  name: "consumer-is-not-ours",
  expects: "it gets the bare payload, with its type and headers",
  async run(stage) {
    const take = stage.need("take");
    const Text = defineMessage(stage.typeName("text"), z.string(), { codec: "text" });
    await stage.declare();
    const bus = await stage.connect();
    const next = (): Promise<ForeignMessage> =>
      stage.until("the consumer had a message", () => take(stage.orders));

    const { id } = await bus.publish(stage.Order, 42, { headers: { tenant: "acme" } });
    expect(await next()).toMatchObject({
      id,
      body: Buffer.from("42"),
      type: stage.Order.type,
      contentType: "application/json",
      headers: { tenant: "acme" },
    });
    await bus.send(stage.orders, Text, "plain words");
    expect(await next()).toMatchObject({ body: Buffer.from("plain words"), type: Text.type });
  },
};
