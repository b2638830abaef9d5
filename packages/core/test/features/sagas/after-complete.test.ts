import { defineMessage, defineSaga, memoryStore } from "@ackord/core";
import { createTestBus } from "@ackord/testkit";
import { expect, onTestFinished, test } from "vitest";
import { z } from "zod";

const [Placed, Cancelled, Charged, Late] = ["placed", "cancelled", "charged", "late"].map((name) =>
  defineMessage(name, z.string()),
);

async function completed(options) {
  const log = (_, ctx) => void ctx.state.log.push(ctx.type);
  const state = z.object({ log: z.array(z.string()) });
  const saga = defineSaga("flow", {
    store: memoryStore({ retention: "1h" }),
    state,
    initial: () => ({ log: [] }),
    ...options,
  })
    .startedBy(Placed, String, (id, ctx) => (log(id, ctx), ctx.timeout(Late, id, "1d")))
    .on(Cancelled, String, (_, ctx) => ctx.complete())
    .on(Charged, String, log)
    .onTimeout(Late, log);
  const t = await createTestBus({ endpoints: [saga] });
  onTestFinished(() => t.close());
  const events = [];
  for (const name of ["parked", "discarded", "retried"])
    t.bus.on(name, ({ type, error }) => events.push(`${name} ${type} ${error.name}`));
  const send = async (...types) => {
    for (const type of types) await t.bus.publish(type, "a").then(() => t.idle());
  };
  await send(Placed, Cancelled);
  return { t, events, send, instance: () => t.bus.saga(saga).get("a") };
}

test.each([
  [undefined, "parked"],
  ["park", "parked"],
  ["discard", "discarded"],
])("with afterComplete %s, a late message is %s", async (afterComplete, outcome) => {
  const { t, events, send, instance } = await completed({ afterComplete });
  await send(Charged, Placed);
  expect(events).toEqual([`${outcome} charged SagaCompletedError`, `${outcome} placed SagaCompletedError`]);
  expect(await t.bus.failed("flow").list()).toHaveLength(outcome === "parked" ? 2 : 0);
  expect(await instance()).toEqual({ state: { log: ["placed"] }, completed: true });
});

test("only a starting message restarts, with a new state that is not swept and none of the old timeouts", async () => {
  const { t, events, send, instance } = await completed({ afterComplete: "restart" });
  const moves = [];
  t.bus.on("sagaMoved", ({ started }) => moves.push(started));
  await send(Charged, Placed, Charged);
  await t.clock.advance("2d");
  expect(events).toEqual(["parked charged SagaCompletedError"]);
  expect(await instance()).toEqual({ state: { log: ["placed", "charged", "late"] }, completed: false });
  expect(moves).toEqual([true, false, false]);
});

test("any other afterComplete is refused by name", async () => {
  await expect(completed({ afterComplete: "drop" })).rejects.toThrow(/afterComplete: .*"park"/);
});
