import { PermanentError } from "@ackord/core";
import { expect, test } from "vitest";
import { Deposited } from "../../support/accounts.ts";
import { ledger } from "../../support/ledger.ts";

test("health is not ok while the retries of 100 freed keys keep another in the store", async () => {
  let failing = "first";
  const during = (name) => {
    if (failing === "first") throw new PermanentError("broken");
    if (failing === "second" && name.endsWith("-2")) throw new Error("busy");
  };
  const { t, applied, health } = await ledger({ during, retry: { delayed: ["70s"] } });
  const accounts = Array.from({ length: 101 }, (_, n) => `k${n}-`);
  await Promise.all(
    [1, 2].flatMap((n) => accounts.map((account) => t.bus.publish(Deposited, { account, n }))),
  );
  await t.idle();
  failing = "second";
  await t.bus.failed("ledger").replay();
  await t.clock.advance("65s");
  expect(health()).toMatchObject({ ok: false, reason: expect.stringContaining("wait in the store") });

  failing = "none";
  await t.clock.advance("10s");
  expect(applied).toHaveLength(202);
  expect(health().ok).toBe(true);
});
