import { defineEndpoint, PermanentError } from "@ackord/core";
import { createTestBus } from "@ackord/testkit";
import { expect, onTestFinished, test } from "vitest";
import { Deposited, nameOf, publishAll } from "../../support/accounts.ts";

/** An ordered endpoint with no store. */
async function balances(first, options = {}) {
  const done = [];
  const critical = [];
  const endpoint = defineEndpoint("balances", { ordered: true, retry: {}, ...options }).on(
    Deposited,
    async (payload) => {
      if (nameOf(payload) === "a1") await first(t);
      done.push(nameOf(payload));
    },
  );
  const t = await createTestBus({
    endpoints: [endpoint],
    logger: false,
    on: { critical: ({ kind }) => critical.push(kind) },
  });
  onTestFinished(() => t.close());
  await publishAll(t.bus, "a1 a2 a3 b1");
  await t.idle();
  return { t, done, critical, health: () => t.bus.health().endpoints.balances };
}

test.each([Error, PermanentError])(
  "after %o it is tried again until it succeeds, and health says so",
  async (Failure) => {
    let isBroken = true;
    const { t, done, critical, health } = await balances(
      () => isBroken && Promise.reject(new Failure("no rate")),
    );
    await t.clock.advance("10m");
    await t.faults.disconnect();
    await t.clock.advance("5s");
    expect(done).toEqual(["b1"]);
    expect(health()).toMatchObject({
      ok: false,
      heldKeys: [{ key: "a", waiting: 2, error: { message: "no rate" } }],
    });
    expect(health().reason).toMatch(/"a".*no rate/);
    expect(critical).toEqual(["key-held"]);

    isBroken = false;
    await t.clock.advance("1m");
    expect(done).toEqual(["b1", "a1", "a2", "a3"]);
    expect(health().ok).toBe(true);
    expect(await t.bus.failed("balances").list()).toEqual([]);
  },
);

test.each([{}, { delayed: ["1h"] }])(
  "with retry %j, skip parks it and lets the key move on",
  async (retry) => {
    const { t, done, health } = await balances(() => Promise.reject(new Error("no rate")), { retry });
    expect(await t.bus.endpoint("balances").skip("b")).toBe(false);
    expect(await t.bus.endpoint("balances").skip("a")).toBe(true);
    await t.idle();
    expect(done).toEqual(["b1", "a2", "a3"]);
    expect(await t.bus.failed("balances").list()).toMatchObject([{ error: { message: "no rate" } }]);
    expect(health().ok).toBe(true);
  },
);

test("one that crashes its process is not tried again, after a restart either", async () => {
  let runs = 0;
  const { t, done, health } = await balances(
    (t) => (runs++, t.faults.restart().then(() => Promise.reject(new Error("dead")))),
    { maxDeliveries: 6 },
  );
  await t.faults.restart();
  await t.clock.advance("1h");
  expect(runs).toBe(6);
  expect(health().heldKeys).toMatchObject([{ key: "a", error: { name: "TooManyDeliveriesError" } }]);
  await t.bus.endpoint("balances").skip("a");
  await t.idle();
  expect(done.filter((name) => name[0] === "a")).toEqual(["a2", "a3"]);
});

test("it keeps its place through 15 restarts and a lost link, since none was a crash of its run", async () => {
  let isBroken = true;
  const onError = () => ({ delay: "2s" });
  const { t, done } = await balances(() => isBroken && Promise.reject(new Error("down")), { onError });
  for (let round = 0; round < 20; round++) await t.faults.restart().then(() => t.idle());
  await t.faults.disconnect();
  await t.clock.advance("1s");
  await t.faults.restart();
  isBroken = false;
  await t.clock.advance("2s");
  expect(done).toEqual(["b1", "a1", "a2", "a3"]);
});
