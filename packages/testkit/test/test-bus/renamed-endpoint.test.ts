import { defineEndpoint, defineMessage } from "@ackord/core";
import { createTestBus } from "@ackord/testkit";
import { expect, test } from "vitest";
import { z } from "zod";

test("the test bus finds a renamed type and endpoint under their present names", async () => {
  const Created = defineMessage("created", z.number(), { formerly: ["placed"] });
  const invoicing = defineEndpoint("invoicing", { formerly: ["billing"] }).on(Created, () => {});
  await using t = await createTestBus({ endpoints: [invoicing] });
  await t.bus.publish(Created, 1);
  await t.bus.send("invoicing", Created, 2);
  await t.idle();

  expect([t.published(Created), t.sent(Created, "invoicing")]).toEqual([[1], [2]]);
  expect(t.handled(Created, "invoicing")).toEqual([1, 2]);
});
