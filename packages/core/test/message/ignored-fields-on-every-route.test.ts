import {
  asCloudEvent,
  defineEndpoint,
  defineMessage,
  defineRequest,
  defineSaga,
  memoryStore,
} from "@ackord/core";
import { createTestBus } from "@ackord/testkit";
import { expect, test } from "vitest";
import { z } from "zod";

const user = z.object({ email: z.string() });
const row = { email: "a@example.com", passwordHash: "hunter2" };

test.each([
  ["a synchronous schema", user, {}],
  ["an asynchronous schema", user.refine(async () => true), {}],
  [
    "a format",
    user.refine(async () => true),
    { format: asCloudEvent({ source: "/users", mode: "structured" }) },
  ],
])("with %s, no route carries a field that is ignored", async (_, schema, options) => {
  const [Start, Plain, Held, Stored, Late] = ["start", "plain", "held", "stored", "late"].map((name) =>
    defineMessage(name, schema, options),
  );
  const Find = defineRequest("find", schema, schema, options);
  const store = memoryStore();
  const saga = defineSaga("flow", { store, state: z.null(), initial: () => null })
    .startedBy(
      Start,
      () => "a",
      (_user, ctx) => ctx.timeout(Late, row, "1m"),
    )
    .onTimeout(Late, (_user, ctx) => ctx.publish(Stored, row));
  const work = defineEndpoint("work")
    .on(Plain, (_user, ctx) => ctx.publish(Held, row))
    .answer(Find, () => row);
  await using t = await createTestBus({ endpoints: [saga, work], outbox: store });
  const bodies = [];
  t.bus.on("published", ({ type, body }) => {
    const json = JSON.parse(body);
    bodies.push([type, json.data ?? json]);
  });

  await t.bus.publish(Start, row);
  await t.bus.send("work", Plain, row);
  await t.bus.transaction((_tx, outbox) => outbox.publish(Stored, row));
  expect(await t.bus.request("work", Find, row)).toEqual({ email: row.email });
  await t.idle();
  await t.clock.advance("2m");
  await t.idle();

  const types = ["find", "find.reply", "held", "late", "plain", "start", "stored", "stored"];
  expect(bodies.sort(([a], [b]) => a.localeCompare(b))).toEqual(
    types.map((type) => [type, { email: row.email }]),
  );
});
