import { defineEndpoint } from "@ackord/core";
import { expect, test } from "vitest";
import { KeyedMail, mailBus, Quote, upTo } from "../../support/mail.ts";
import { watch } from "../../support/setting.ts";

const stuck = { ok: false, state: "stuck", reason: expect.stringMatching(/a key is over its rate limit/) };

test("an ordered endpoint is not ok until other keys get in again", async () => {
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
  ["a key's limit is not ok", { by: () => "a" }, stuck],
  ["the limit for all is ok", {}, { ok: true }],
])("a prefetch full of requests that wait for %s", async (_, limit, expected) => {
  const { t, health } = await mailBus(
    defineEndpoint("mail", { rateLimit: { max: 100, per: "10s", ...limit } }).answer(Quote, (n) => n),
  );
  const asked = upTo(280).map((n) => watch(t.bus.request("mail", Quote, n, { timeout: "1m" })));
  await t.idle();
  expect(health()).toMatchObject(expected);
  await t.clock.advance("21s");
  expect([asked.map(({ value }) => value), health().ok]).toEqual([upTo(280), true]);
});
