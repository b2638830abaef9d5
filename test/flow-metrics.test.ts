import { defineEndpoint, defineMessage } from "@ackord/core";
import { createTestBus } from "@ackord/testkit";
import { expect, test } from "vitest";
import { z } from "zod";
import { recordTelemetry } from "./support/telemetry.ts";

const Mail = defineMessage("mail", z.number());

test("deferring, waiting for a limit and pausing each have a metric, and a deferral is no error", async () => {
  const { metric, named } = recordTelemetry();
  let runs = 0;
  const options = { rateLimit: { max: 1, per: "1s" }, pauseOn: { failures: 1 } };
  const endpoint = defineEndpoint("mail", options).on(Mail, (_, ctx) => {
    if (++runs === 1) ctx.defer(100);
    if (runs === 2) throw new RangeError("down");
  });
  await using t = await createTestBus({ endpoints: [endpoint] });
  const names = ["deferred.messages", "rate_limited.messages", "endpoint.paused_for", "retries"];
  const read = async () => {
    const values = [];
    for (const name of names) values.push(await metric(`ackord.${name}`));
    return values;
  };
  await t.bus.publish(Mail, 1);
  await t.clock.advance("11s");
  expect(await read()).toEqual([1, 1, 10, 0]);
  await t.clock.advance("20s");
  expect(await read()).toEqual([1, 1, 0, 0]);
  const errors = named("process mail").map(({ attributes }) => attributes["error.type"]);
  expect(errors).toEqual([undefined, "RangeError", undefined]);
});
