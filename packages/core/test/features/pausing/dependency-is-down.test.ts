import { defineEndpoint, inspectPauses, memoryStore, PermanentError } from "@ackord/core";
import { expect, test } from "vitest";
import { KeyedMail, Mail, mailBus, Quote, upTo } from "../../support/mail.ts";
import { watch } from "../../support/setting.ts";

class GatewayDown extends Error {}

async function behindGateway(options, { type = Mail, method = "on", ...busOptions } = {}) {
  const gateway = { isDown: true, calls: 0, bad: undefined };
  const call = (payload) => {
    gateway.calls++;
    if (gateway.isDown || [payload].flat().some((each) => (each.payload ?? each).n === (gateway.bad ?? -1)))
      throw new GatewayDown("503");
    return payload;
  };
  return { gateway, ...(await mailBus(defineEndpoint("mail", options)[method](type, call), busOptions)) };
}

test.each([
  ["plain", {}, {}],
  ["ordered", { ordered: true }, { type: KeyedMail }],
  ["batch", {}, { method: "onBatch" }],
])("an hour's outage with 500 messages parks none, in under 250 calls (%s)", async (_, options, setting) => {
  const { t, send, gateway, events, health } = await behindGateway(
    { pauseOn: { failures: 10 }, ...options },
    setting,
  );
  for (const tenant of "abcde") await send(100, tenant, setting.type);
  await t.clock.advance("1h");
  expect(gateway.calls).toBeLessThan(250);
  expect(events.probeFailed.length).toBeGreaterThanOrEqual(119);
  gateway.isDown = false;
  await t.clock.advance("11m");
  const handled = t.handled(setting.type ?? Mail);
  expect([handled.length, events.parked.length, health().ok]).toEqual([500, 0, true]);
  if (options.ordered)
    expect(handled.filter(({ tenant }) => tenant === "a").map(({ n }) => n)).toEqual(upTo(100));
});

test.each([
  [16, 3, {}],
  [16, 80, { transactional: memoryStore() }],
  [64, 80, {}],
  [64, 80, { ordered: true }],
])("at concurrency %i, slow failures park none of %i messages", async (concurrency, count, options) => {
  let isDown = true;
  const pauseOn = { failures: 10, probeEvery: "2m" };
  const { t, events, health } = await mailBus(
    defineEndpoint("mail", { pauseOn, concurrency, ...options }).on(KeyedMail, async ({ tenant }) => {
      if (!isDown) return;
      await new Promise((resolve) => t.clock.setTimer(100 + Number(tenant), resolve));
      throw new GatewayDown("503");
    }),
  );
  await Promise.all(upTo(count).map((n) => t.bus.publish(KeyedMail, { n, tenant: String(n) })));
  await t.clock.advance("20m");
  expect(health().state).toBe("paused");
  isDown = false;
  await t.clock.advance("13m");
  expect([t.handled(KeyedMail).length, events.parked, health().ok]).toEqual([count, [], true]);
});

test("it gives back what it holds, and says why and since when", async () => {
  const store = memoryStore();
  const options = { pauseOn: { failures: 3 }, transactional: store };
  const { t, send, gateway, events, health } = await behindGateway(options, { criticalAfter: "1m" });
  const since = new Date(t.clock.now());
  await send(50);
  expect(await t.bus.status(["mail"])).toMatchObject([{ waiting: 50, consumers: 0 }]);
  await t.clock.advance("5m");
  const reason = "It paused after 3 failures in a row. The latest: Error: 503";
  expect(health()).toMatchObject({ ok: false, state: "paused", reason, since });
  expect(await inspectPauses(store, { clock: t.clock })).toEqual([{ endpoint: "mail", reason, since }]);
  expect(events).toMatchObject({
    paused: [{ failures: 3 }],
    critical: [{ kind: "paused", endpoint: "mail" }],
  });
  gateway.isDown = false;
  await t.clock.advance("30s");
  expect(events.resumed).toEqual([{ endpoint: "mail", duration: 330_000 }]);
  expect(await inspectPauses(store, { clock: t.clock })).toEqual([]);
});

test.each([{}, { ordered: true }, { ordered: true, rateLimit: { max: 1, per: "1s" } }])(
  "one bad message cannot keep it paused (%j)",
  async (options) => {
    const pauseOn = { failures: 1, probeEvery: "10s" };
    const { t, send, gateway, events, health } = await behindGateway(
      { pauseOn, concurrency: 1, ...options, ordered: options.ordered && { afterFailure: "continue" } },
      { type: KeyedMail },
    );
    Object.assign(gateway, { isDown: false, bad: 7 });
    await t.bus.publish(KeyedMail, { n: 7, tenant: "bad" });
    await t.clock.advance("25s");
    expect(health().state).toBe("paused");
    await send(1, "good", KeyedMail);
    await t.clock.advance("20s");
    expect(t.handled(KeyedMail)).toEqual([{ n: 0, tenant: "good" }]);
    await t.clock.advance("12m");
    expect([events.paused.length, events.resumed.length]).toEqual([1, 1]);
    expect(events.parked).toMatchObject([{ attempts: 6 }]);
  },
);

test("a lone message outlasts an hour's outage, and is in the end taken for a bad one", async () => {
  const { t, send, events, health } = await behindGateway({ pauseOn: { failures: 2 } });
  await send(1);
  await t.clock.advance("1h");
  expect([events.parked, health().state]).toEqual([[], "paused"]);
  await t.clock.advance("1h");
  expect([events.parked, health().state]).toMatchObject([[{ attempts: 6 }], "receiving"]);
});

test("permanent errors, unreadable messages and errors that `when` refuses do not count", async () => {
  const pauseOn = { failures: 2, when: (error) => error.message !== "other" };
  const { t, send, events } = await mailBus(
    defineEndpoint("mail", { pauseOn, retry: {} }).on(Mail, ({ n }) => {
      throw n % 2 ? new PermanentError("no") : new Error("other");
    }),
  );
  await Promise.all(upTo(3).map((n) => t.bus.send("mail", KeyedMail, { n, tenant: "a" })));
  await send(6);
  expect([events.parked.length, events.paused]).toEqual([9, []]);
});

test("callers are told, and resume() ends the pause", async () => {
  const { t, gateway, health } = await behindGateway(
    { pauseOn: { failures: 1 }, retry: {} },
    { type: Quote, method: "answer" },
  );
  const ask = async () => {
    const asked = watch(t.bus.request("mail", Quote, 1, { timeout: "5s" }));
    await t.idle();
    return asked.error?.remote.name ?? asked.value;
  };
  expect([await ask(), await ask(), gateway.calls]).toEqual(["Error", "EndpointPausedError", 1]);
  gateway.isDown = false;
  t.bus.endpoint("mail").resume();
  expect([await ask(), health().ok]).toEqual([1, true]);
});

test("no probe runs while the application has paused it too", async () => {
  const { t, send, gateway } = await behindGateway({ pauseOn: { failures: 1 } });
  await send(1);
  t.bus.endpoint("mail").pause();
  await t.clock.advance("5m");
  expect(gateway.calls).toBe(1);
  gateway.isDown = false;
  t.bus.endpoint("mail").resume();
  await t.idle();
  expect(t.handled(Mail)).toHaveLength(1);
});
