import { defineSaga, memoryStore } from "@ackord/core";
import { createTestBus } from "@ackord/testkit";
import { expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { Deposited, nameOf, publishAll, Withdrawn } from "../../support/accounts.ts";

/** A deposit starts an account, and a withdrawal follows. */
async function accounts(ordered = true) {
  const steps = [];
  const step = (payload, ctx) => ctx.tx.onCommit(() => steps.push(nameOf(payload)));
  const saga = defineSaga("accounts", {
    store: memoryStore(),
    state: z.object({}),
    initial: () => ({}),
    ordered,
  })
    .startedBy(Deposited, (m) => m.account, step)
    .on(Withdrawn, (m) => m.account, step);
  const t = await createTestBus({ endpoints: [saga], logger: false });
  onTestFinished(() => t.close());
  return { t, steps };
}

test.each([true, { afterFailure: "continue" }])(
  "with ordered %j the start runs, and then what came early",
  async (ordered) => {
    const { t, steps } = await accounts(ordered);
    await publishAll(t.bus, "a1 a2", Withdrawn);
    await t.clock.advance("30s");
    await Promise.all([publishAll(t.bus, "a0"), publishAll(t.bus, "a3", Withdrawn)]);
    await t.idle();
    expect(steps).toEqual(["a0", "a1", "a2", "a3"]);
    expect(await t.bus.failed("accounts").list()).toEqual([]);
  },
);

test("with no start it is parked after its delayed retries, and a late start still runs", async () => {
  const { t, steps } = await accounts();
  await publishAll(t.bus, "a1 a2", Withdrawn);
  await t.clock.advance("11m");
  expect(await t.bus.failed("accounts").list()).toEqual([]);
  await t.clock.advance("10s");
  expect(await t.bus.failed("accounts").list()).toMatchObject([{ error: { name: "SagaNotStartedError" } }]);

  await t.bus.failed("accounts").replay();
  await t.idle();
  await publishAll(t.bus, "a0");
  await t.idle();
  expect(steps).toEqual(["a0"]);
  await t.bus.failed("accounts").replay();
  await t.idle();
  expect(steps).toEqual(["a0", "a1", "a2"]);
});
