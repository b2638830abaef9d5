import { defineEndpoint, defineMessage, defineRequest, memoryStore } from "@ackord/core";
import { expect, test } from "vitest";
import { z } from "zod";
import { KeyedMail, mailBus, Quote, upTo } from "../../support/mail.ts";
import { watch } from "../../support/setting.ts";

const stuck = {
  ok: false,
  state: "stuck",
  reason: expect.stringMatching(/a key is over its rate limit.*Make the endpoint transactional/),
};

test("an ordered endpoint with no store is not ok until other keys get in again", async () => {
  const rateLimit = { max: 5, per: "1m", by: ({ key }) => key };
  const { t, send, health } = await mailBus(
    defineEndpoint("mail", { ordered: true, concurrency: 2, prefetch: 10, rateLimit }).on(
      KeyedMail,
      () => {},
    ),
  );
  await send(8, "a", KeyedMail);
  expect(health().ok).toBe(true);
  await send(8, "a", KeyedMail);
  await send(1, "b", KeyedMail);
  expect(health()).toMatchObject({ ...stuck, stuckKey: "a" });
  await t.clock.advance("61s");
  expect(t.handled(KeyedMail)).toContainEqual({ n: 0, tenant: "b" });
  expect(health().ok).toBe(true);
});

test.each([
  ["one ordering key", () => "account"],
  ["many ordering keys", (n) => `account-${n % 50}`],
])(
  "with a store, a limited tenant's backlog on %s holds up no other, and keeps its order",
  async (_, keyOf) => {
    const Entry = defineMessage(
      "entry",
      z.object({ n: z.number(), tenant: z.string(), account: z.string() }),
      {
        key: ({ account }) => account,
      },
    );
    const rateLimit = { max: 20, per: "1s", by: ({ payload }) => payload.tenant };
    const starts = [];
    const { t, health } = await mailBus(
      defineEndpoint("mail", { ordered: true, transactional: memoryStore(), prefetch: 10, rateLimit }).on(
        Entry,
        (entry, ctx) => void starts.push({ ...entry, at: ctx.now().getTime() }),
      ),
    );
    for (const n of upTo(150)) await t.bus.send("mail", Entry, { n, tenant: "loud", account: keyOf(n) });
    await t.bus.send("mail", Entry, { n: 0, tenant: "quiet", account: "other" });
    await t.idle();
    expect([starts.length, starts.at(-1).tenant, health().ok]).toEqual([21, "quiet", true]);

    await t.clock.advance("10s");
    const loud = starts.filter(({ tenant }) => tenant === "loud");
    const byAccount = (entries) =>
      entries.toSorted((a, b) => a.account.localeCompare(b.account)).map(({ n }) => n);
    expect(byAccount(loud)).toEqual(byAccount(upTo(150).map((n) => ({ n, account: keyOf(n) }))));
    expect(loud.slice(20).filter(({ at }, index) => at - loud[index].at < 1_000)).toEqual([]);
  },
);

test.each([
  ["a key's limit", { by: () => "a" }],
  ["the limit for all", {}],
])("hundreds of requests wait for %s, and are answered", async (_, limit) => {
  const { t, health } = await mailBus(
    defineEndpoint("mail", { rateLimit: { max: 100, per: "10s", ...limit } }).answer(Quote, (n) => n),
  );
  const asked = upTo(280).map((n) => watch(t.bus.request("mail", Quote, n, { timeout: "1m" })));
  await t.idle();
  expect(health().ok).toBe(true);
  await t.clock.advance("21s");
  expect([asked.map(({ value }) => value), health().ok]).toEqual([upTo(280), true]);
});

test("requests that would fill the prefetch are refused at once, so that another key's gets in", async () => {
  const rateLimit = { max: 5, per: "1s", by: ({ headers }) => headers.tenant };
  const { t, health } = await mailBus(
    defineEndpoint("mail", { concurrency: 2, prefetch: 20, rateLimit }).answer(Quote, (n) => n),
  );
  const ask = (n, tenant) => watch(t.bus.request("mail", Quote, n, { timeout: "1m", headers: { tenant } }));
  const loud = upTo(60).map((n) => ask(n, "loud"));
  const quiet = ask(1, "quiet");
  await t.idle();
  expect([quiet.value, health().ok]).toEqual([1, true]);

  await t.clock.advance("5s");
  const outcomes = loud.map(({ value, error }) => error?.remote.name ?? typeof value);
  expect(outcomes).toEqual([...Array(23).fill("number"), ...Array(37).fill("RateLimitedError")]);
});

test.each([
  ["one ordering key", () => "account"],
  ["many ordering keys", (n) => `account-${n}`],
])("on an ordered endpoint, requests of %s are refused before they fill the prefetch", async (_, key) => {
  const Ask = defineRequest("ask", z.number(), z.number(), { key: (n) => (n < 0 ? "other" : key(n)) });
  const rateLimit = { max: 5, per: "10s", by: ({ payload }) => String(payload < 0) };
  const { t, health } = await mailBus(
    defineEndpoint("mail", { ordered: true, concurrency: 2, prefetch: 20, rateLimit }).answer(Ask, (n) => n),
  );
  const ask = (n) => watch(t.bus.request("mail", Ask, n, { timeout: "10m" }));
  const loud = [];
  for (const n of upTo(40)) {
    loud.push(ask(n));
    await t.idle();
  }
  const quiet = ask(-1);
  await t.idle();
  expect([quiet.value, health().ok]).toEqual([-1, true]);

  await t.clock.advance("1m");
  const refused = loud.filter(({ error }) => error?.remote.name === "RateLimitedError");
  expect([loud.filter(({ value }) => value >= 0).length, refused.length]).toEqual([23, 17]);
});
