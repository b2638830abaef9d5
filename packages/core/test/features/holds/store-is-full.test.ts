import { defineEndpoint, defineSaga, memoryStore } from "@ackord/core";
import { createTestBus } from "@ackord/testkit";
import { expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { Deposited, nameOf, publishAll, Withdrawn } from "../../support/accounts.ts";
import { site } from "../../support/wrapped.ts";

test.each([
  ["maxWaiting", { maxWaiting: 2 }],
  ["maxWaitingBytes", { maxWaitingBytes: 1 }],
])("a replay behind a full prefetch goes on in order once %s is raised", async (option, bound) => {
  const [at, store, applied] = [site(), memoryStore(), []];
  let isBroken = true;
  const deploy = (ordered) => {
    const options = { ordered, transactional: store, retry: {}, concurrency: 2, prefetch: 3 };
    const ledger = defineEndpoint("ledger", options).on(Deposited, (entry, ctx) => {
      if (isBroken) throw new Error("broken");
      ctx.tx.onCommit(() => applied.push(nameOf(entry)));
    });
    return at.start({ endpoints: [ledger] });
  };
  const entries = "a1 a2 a3 a4 a5 a6 a7 a8 a9";
  const { bus } = await deploy(bound);
  await publishAll(bus, entries);
  await at.clock.advance("5s");
  isBroken = false;
  await bus.failed("ledger").replay();
  await at.clock.advance("5s");
  expect(applied).toEqual([]);
  expect(bus.health().endpoints.ledger).toMatchObject({
    ok: false,
    reason: expect.stringContaining(`(ordered.${option})`),
  });

  await bus.close();
  const next = await deploy(true);
  await at.clock.advance("10s");
  expect(applied.join(" ")).toBe(entries);
  expect(next.bus.health().ok).toBe(true);
});

test("a saga's start passes the early messages that found no room", async () => {
  const steps = [];
  const step = (payload, ctx) => ctx.tx.onCommit(() => steps.push(nameOf(payload)));
  const saga = defineSaga("accounts", {
    store: memoryStore(),
    state: z.object({}),
    initial: () => ({}),
    ordered: { maxWaiting: 1 },
  })
    .startedBy(Deposited, (m) => m.account, step)
    .on(Withdrawn, (m) => m.account, step);
  const t = await createTestBus({ endpoints: [saga], logger: false });
  onTestFinished(() => t.close());
  await publishAll(t.bus, "a1 a2 a3", Withdrawn);
  await t.clock.advance("5s");
  await publishAll(t.bus, "a0");
  await t.clock.advance("10s");
  expect(steps).toEqual(["a0", "a1", "a2", "a3"]);
  expect(t.bus.health().ok).toBe(true);
});
