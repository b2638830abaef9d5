import { connect, defineEndpoint, defineMessage, memory, PermanentError } from "@ackord/core";
import { expect, test } from "vitest";
import { z } from "zod";

const Charge = defineMessage("charge", z.number());

test("a bus without the definition does not say that nothing is parked under a later name", async () => {
  const transport = memory();
  const invoicing = defineEndpoint("invoicing", { formerly: ["billing"] }).on(Charge, () => {
    throw new PermanentError("declined");
  });
  await using service = await connect({ transport, endpoints: [invoicing], logger: false });
  await using tool = await connect({ transport, logger: false });
  await Promise.all([new Promise((resolve) => service.on("parked", resolve)), tool.publish(Charge, 1)]);

  const later = tool.failed("invoicing");
  for (const call of [
    () => later.list(),
    () => later.summary(),
    () => later.replay(),
    () => later.replay({}, { rate: 10 }),
    () => later.replay({}, { body: "2" }),
    () => later.discard({ all: true }),
  ])
    await expect(call()).rejects.toMatchObject({ code: "later-name" });

  expect(await service.failed("invoicing").list()).toHaveLength(1);
  expect(await tool.failed("billing").discard({ all: true })).toBe(1);
  expect(await tool.failed("billing").list()).toEqual([]);
  expect(await service.failed("invoicing").list()).toEqual([]);
});
