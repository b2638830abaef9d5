import { defineEndpoint, defineMessage, PermanentError } from "@ackord/core";
import { createTestBus } from "@ackord/testkit";
import { expect, test, vi } from "vitest";
import { z } from "zod";
import { billing, Order, Receipt } from "./fixtures.js";

test("tells publishes from sends, by type and endpoint", async () => {
  const endpoints = [
    billing((order, ctx) => {
      ctx.publish(Receipt, order);
      ctx.send("mail", Receipt, { n: -order.n });
    }),
    defineEndpoint("mail").on(Receipt, () => {}),
  ];
  await using t = await createTestBus({ endpoints });
  await t.bus.send("billing", Order, { n: 1 });
  await t.idle();
  expect(t.published(Order)).toEqual([]);
  expect(t.sent(Order)).toEqual([{ n: 1 }]);
  expect(t.published(Receipt)).toEqual([{ n: 1 }]);
  expect(t.sent(Receipt, "mail")).toEqual([{ n: -1 }]);
  expect(t.sent(Receipt, "billing")).toEqual([]);
  expect(t.handled(Receipt, "mail")).toEqual([{ n: 1 }, { n: -1 }]);
  expect(t.handled(Receipt, "billing")).toEqual([]);
  expect(() => t.published("receipt" as never)).toThrow("defineMessage");
  expect(() => t.sent(Receipt, "mial")).toThrow('no endpoint "mial". It has: billing, mail');
  expect(() => t.handled(Receipt, "mial")).toThrow('no endpoint "mial"');
});

test("gives a schema's input for what was published, and its output for what was handled", async () => {
  const Text = defineMessage(
    "text",
    z.string().transform((text) => text.length),
  );
  await using t = await createTestBus({ endpoints: [defineEndpoint("reader").on(Text, () => {})] });
  await t.bus.publish(Text, "four");
  await t.idle();
  expect([t.published(Text), t.handled(Text)]).toEqual([["four"], [4]]);
});

test("counts distinct messages that share an id, and nothing that failed", async () => {
  await using t = await createTestBus();
  await t.bus.publish(Order, { n: 1 }, { id: "same" });
  await t.bus.publish(Order, { n: 1 }, { id: "same" });
  await expect(t.bus.send("nobody", Order, { n: 2 })).rejects.toMatchObject({ outcome: "unroutable" });
  expect([t.published(Order), t.sent(Order)]).toEqual([[{ n: 1 }, { n: 1 }], []]);
});

test("leaves out retry, parked and replayed copies, which the timeline shows", async () => {
  let isFixed = false;
  const endpoint = billing(
    (order, ctx) => {
      ctx.publish(Receipt, order);
      if (!isFixed) throw ctx.attempt === 1 ? new Error("busy") : new PermanentError("no card");
    },
    { retry: { delayed: ["90s"] } },
  );
  await using t = await createTestBus({ endpoints: [endpoint] });
  await t.bus.publish(Order, { n: 1 }, { id: "A-1" });
  await t.clock.advance("2m");
  isFixed = true;
  t.faults.loseNextAck();
  expect(await t.bus.failed("billing").replay()).toBe(1);
  await t.idle();
  expect([t.published(Order), t.sent(Order), t.published(Receipt)]).toEqual([[{ n: 1 }], [], [{ n: 1 }]]);
  expect(t.timeline().split("\n")).toEqual([
    "   0s  order#1    published with id A-1",
    "   0s  order#1    billing: delivered",
    "   0s  order#1    billing: attempt 1",
    "   0s  order#1    copied to billing for a retry, due in 1m30s",
    "   0s  order#1    billing: failed, retry in 1m30s: Error: busy",
    "   0s  order#1    billing: acked",
    "1m30s  order#1    billing: delivered",
    "1m30s  order#1    billing: attempt 2",
    "1m30s  order#1    copied to billing.error",
    "1m30s  order#1    billing: parked: PermanentError: no card",
    "1m30s  order#1    billing: acked",
    "   2m  order#1    replayed to billing",
    "   2m  order#1    billing: delivered",
    "   2m  order#1    billing: attempt 1",
    "   2m  receipt#1  published",
    "   2m  order#1    billing: handled",
    "   2m  order#1    FAULT loseNextAck",
    "   2m  order#1    billing: delivered again (2)",
    "   2m  order#1    billing: already finished, not run",
    "   2m  order#1    billing: acked",
  ]);
});

test("passes on the options of connect", async () => {
  const logger = { debug: vi.fn(), info: vi.fn(), warn: vi.fn(), error: vi.fn() };
  const parked = vi.fn();
  const endpoints = [billing(() => Promise.reject(new PermanentError("no")))];
  const now = new Date("2040-05-06T00:00:00Z");
  await using t = await createTestBus({ endpoints, logger, on: { parked }, topology: "existing", now });
  await t.bus.publish(Order, { n: 1 });
  await t.idle();
  expect(parked).toHaveBeenCalledOnce();
  expect(logger.error).toHaveBeenCalledOnce();
  expect(await t.bus.failed("billing").list()).toMatchObject([{ failedAt: now }]);
});

test.each([
  [{ like: "kafka" }, /like.*"rabbitmq" or "postgres" or "azure-servicebus"/],
  [{ like: { transport: "rabbitmq", lockDuration: "1s" } }, /lockDuration/],
  [{ endpoint: [] }, /"endpoint"/],
  [{ endpoints: ["billing"] }, /endpoints\[0\]/],
  [{ clock: {} }, /clock: the test bus brings its own/],
  [{ idleTimeout: "soon" }, /idleTimeout/],
])("names what is wrong with %j", async (options, problem) => {
  await expect(createTestBus(options as never)).rejects.toThrow(problem);
});
