import { defineEndpoint, defineMessage } from "@ackord/core";
import { createTestBus } from "@ackord/testkit";
import { expect, test } from "vitest";
import { z } from "zod";

test("published, sent and handled give the payloads of encrypted and stored messages, across a restart", async () => {
  const Invoice = defineMessage("invoice", z.string(), { encrypted: true });
  const bodies = new Map();
  await using t = await createTestBus({
    like: "azure-servicebus",
    endpoints: [defineEndpoint("archive").on(Invoice, () => {})],
    keys: { current: "test", get: () => Buffer.alloc(32) },
    bodyStore: { put: (key, bytes) => bodies.set(key, bytes), get: (key) => bodies.get(key) },
  });
  const large = "x".repeat(2_000_000);
  await t.bus.publish(Invoice, large);
  await t.idle();
  await t.faults.restart();
  await t.bus.send("archive", Invoice, "small");
  await t.idle();
  expect([t.published(Invoice), t.sent(Invoice), t.handled(Invoice)]).toEqual([
    [large],
    ["small"],
    [large, "small"],
  ]);
  expect(bodies.size).toBe(1);
});
