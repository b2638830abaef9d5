import { randomBytes } from "node:crypto";
import { defineEndpoint, defineMessage } from "@ackord/core";
import { expect } from "vitest";
import { z } from "zod";
import { outcomeOf } from "../../outcome-of.js";
import type { Scenario } from "../../scenario.js";

export const failingMessageIsAtTheSizeLimit: Scenario = {
  name: "failing-message-is-at-the-size-limit",
  expects: "it is parked all the same, bytes intact",
  async run(stage) {
    const Blob = defineMessage(stage.typeName("blob"), z.instanceof(Uint8Array), { codec: "bytes" });
    const endpoint = defineEndpoint(stage.orders, { retry: { delayed: [100] } });
    const bus = await stage.connect([
      endpoint.on(Blob, () => Promise.reject(new RangeError("x".repeat(100_000)))),
    ]);
    let body = randomBytes(stage.broker.maxBodyBytes);
    while ((await outcomeOf(bus.send(stage.orders, Blob, body))) === "not-sent") body = body.subarray(16);

    const parked = await stage.parked(bus, 1);

    expect(parked.map((message) => [message.error.name, message.body.equals(body)])).toEqual([
      ["RangeError", true],
    ]);
    await stage.closeLeaving(0);
  },
};
