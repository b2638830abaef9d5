import { defineEndpoint, defineMessage, defineRequest, memoryStore } from "@ackord/core";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { Job, quiet, watch } from "../../support/setting.ts";
import { bodyStore, keyService, parkedAs, site } from "../../support/wrapped.ts";

const Invoice = defineMessage("invoice", z.string(), { encrypted: true });
const LARGE = "x".repeat(2_000);

describe.each(["keys", "bodyStore"])("while %s is out", (name) => {
  const services = (bodies) => ({ keys: keyService(), bodyStore: bodyStore(bodies) });

  test.each(["down", "hanging"])("%s, a delivery spends no attempt, and health says why", async (mode) => {
    const [at, bodies, attempts] = [site(), new Map(), []];
    const own = services(bodies);
    own[name].mode = mode;
    const work = defineEndpoint("work", { retry: {}, timeout: "1s" }).on(
      Invoice,
      (_, ctx) => void attempts.push(ctx.attempt),
    );
    const { bus, events, advance } = await at.start({ endpoints: [work], ...own });
    await (await at.start(services(bodies))).bus.publish(Invoice, LARGE);
    await advance("5m");
    expect(bus.health()).toMatchObject({
      ok: false,
      [name]: { ok: false, reason: expect.stringContaining("failed") },
    });
    expect(events.critical.map(({ kind }) => kind)).toEqual(["outage"]);
    expect(events.critical[0].message).not.toContain("hush");
    own[name].mode = "up";
    await advance("3m");
    expect([attempts, events.retried, await parkedAs(bus), bus.health().ok]).toEqual([[1], [], [], true]);
  });

  test.each([
    ["plain", "down", () => ({})],
    ["plain", "hanging", () => ({})],
    ["transactional", "down", () => ({ transactional: memoryStore() })],
  ])("a %s handler's send waits while it is %s, and the handler runs once more", async (_, mode, options) => {
    const [at, own, attempts] = [site(), services(), []];
    own[name].mode = mode;
    const work = defineEndpoint("work", { retry: {}, ...options() }).on(Job, (_job, ctx) => {
      attempts.push(ctx.attempt);
      ctx.publish(Invoice, LARGE);
    });
    const { bus, advance } = await at.start({ endpoints: [work], ...own });
    await bus.publish(Job, { n: 1 });
    await advance("2m");
    expect(bus.health().endpoints.work).toMatchObject({ ok: false, state: "down" });
    expect([attempts, at.wire.length]).toEqual([[1], 1]);
    own[name].mode = "up";
    await advance("1m");
    expect([attempts, at.wire.length, await parkedAs(bus)]).toEqual([[1, 1], 2, []]);
  });

  test("a publish is not-sent, may be tried again, and leaves health ok once nothing waits", async () => {
    const [at, own] = [site(), services()];
    own[name].mode = "down";
    const { bus, advance } = await at.start(own);
    await expect(bus.publish(Invoice, LARGE)).rejects.toMatchObject({ outcome: "not-sent", retryable: true });
    expect([at.wire, bus.health().ok]).toEqual([[], false]);
    await advance("10s");
    expect(bus.health().ok).toBe(true);
    own[name].mode = "refusing";
    await expect(bus.publish(Invoice, LARGE)).rejects.toMatchObject({
      reason: "over quota",
      retryable: false,
    });
  });

  test("publishes that wait for it count against maxWaitingBytes", async () => {
    const own = services();
    own[name].mode = "hanging";
    const { bus, advance } = await site().start({ ...own, publish: { maxWaitingBytes: 5_000 } });
    const calls = [1, 2, 3].map(() => watch(bus.publish(Invoice, LARGE)));
    await quiet();
    expect(calls.map(({ outcome }) => outcome)).toEqual(["pending", "pending", "not-sent"]);
    expect(calls[2].error).toMatchObject({
      retryable: true,
      reason: expect.stringContaining("maxWaitingBytes"),
    });
    await advance("30s");
    own[name].mode = "up";
    await Promise.all([1, 2].map(() => bus.publish(Invoice, LARGE)));
  });
});

test("a caller waits for the body store to give its reply", async () => {
  const [at, own] = [site(), bodyStore()];
  const Render = defineRequest("render", z.number(), z.string());
  await at.start({
    endpoints: [defineEndpoint("work").answer(Render, () => LARGE)],
    bodyStore: bodyStore(own.bodies),
  });
  const { bus, advance } = await at.start({ bodyStore: Object.assign(own, { mode: "down" }) });
  const call = watch(bus.request("work", Render, 1));
  await advance("5s");
  expect(call.outcome).toBe("pending");
  own.mode = "up";
  await advance("5s");
  expect(call.value).toBe(LARGE);
});
