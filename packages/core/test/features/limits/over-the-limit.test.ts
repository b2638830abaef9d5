import { defineEndpoint, memory, memoryStore } from "@ackord/core";
import { describe, expect, test } from "vitest";
import { KeyedMail, Mail, mailBus, peak, Quote, upTo } from "../../support/mail.ts";
import { start, watch } from "../../support/setting.ts";

describe.each([
  ["of this process", () => ({})],
  ["in a store", () => ({ store: memoryStore() })],
])("a limit %s", (_, where) => {
  test("lets max start in any span, counts retries, and spends no slot, attempt or delivery on waiting", async () => {
    const starts = [];
    const rateLimit = { max: 10, per: "1s", ...where() };
    const endpoint = defineEndpoint("mail", { rateLimit }).on(Mail, ({ n }, ctx) => {
      starts.push(ctx.now().getTime());
      if (n % 3 === 0 && ctx.attempt === 1) throw new Error("once");
    });
    const { t, events, send, health } = await mailBus(endpoint);
    await send(3);
    await t.clock.advance(900);
    await send(42, "b");
    expect(health()).toMatchObject({ ok: true, running: 0 });
    await t.clock.advance(5_000);
    expect(starts).toHaveLength(60);
    expect(peak(starts, 1_000)).toBe(10);
    expect(events.received).toHaveLength(45);
    expect(events.retried.map(({ attempt }) => attempt)).toEqual(upTo(15).fill(1));
  });

  test("counts from the handler's own start, however late that is", async () => {
    const starts = [];
    let waits = 0;
    const endpoint = defineEndpoint("mail", { rateLimit: { max: 2, per: "1s", ...where() } })
      .use(async (_, next) => {
        await clock.sleep(waits++ < 2 ? 8_000 : 0);
        await next();
      })
      .on(Mail, (_, ctx) => starts.push(ctx.now().getTime()));
    const { bus, clock, advance } = await start({ transport: memory(), endpoints: [endpoint] });
    await Promise.all(upTo(6).map((n) => bus.publish(Mail, { n })));
    await advance("10s");
    expect([starts.length, peak(starts, 1_000)]).toEqual([6, 2]);
  });

  test("keeps each key's order on an ordered endpoint, with no second delivery", async () => {
    const rateLimit = { max: 2, per: "1s", by: ({ key }) => key, ...where() };
    const { t, events, send } = await mailBus(
      defineEndpoint("mail", { ordered: true, rateLimit }).on(KeyedMail, () => {}),
    );
    await send(7, "a", KeyedMail);
    await send(1, "b", KeyedMail);
    const handled = () =>
      t
        .handled(KeyedMail)
        .map(({ tenant, n }) => tenant + n)
        .join(" ");
    expect(handled()).toBe("a0 a1 b0");
    await t.clock.advance("3s");
    expect(handled()).toBe("a0 a1 b0 a2 a3 a4 a5 a6");
    expect(events.received).toHaveLength(8);
  });
});

test("a batch is one start", async () => {
  const sizes = [];
  const endpoint = defineEndpoint("mail", { rateLimit: { max: 1, per: "1s" } });
  const { t, send } = await mailBus(endpoint.onBatch(Mail, (items) => sizes.push(items.length), { max: 10 }));
  await send(30);
  expect(sizes).toEqual([10]);
  await t.clock.advance("2s");
  expect(sizes).toEqual([10, 10, 10]);
});

test("a request waits if it can start by its deadline, and otherwise its caller is told at once", async () => {
  const { t } = await mailBus(
    defineEndpoint("mail", { rateLimit: { max: 1, per: "10s" } }).answer(Quote, (n) => n),
  );
  const asked = [];
  for (const timeout of ["5s", "5s", "15s"]) {
    asked.push(watch(t.bus.request("mail", Quote, 1, { timeout })));
    await t.idle();
  }
  expect(asked.map(({ outcome }) => outcome)).toEqual(["confirmed", "failed", "pending"]);
  expect(asked[1].error.remote.name).toBe("RateLimitedError");
  await t.clock.advance("10s");
  expect(asked[2].value).toBe(1);
});

test("a drain gives back what waits, with no need of the clock", async () => {
  const { t, send } = await mailBus(
    defineEndpoint("mail", { rateLimit: { max: 1, per: "1h" } }).on(Mail, () => {}),
  );
  await send(5);
  await t.bus.drain();
  expect(await t.bus.status(["mail"])).toMatchObject([{ waiting: 4, parked: 0 }]);
});

test.each([
  [{ rateLimit: { max: 0, per: "1s" } }, /rateLimit\[0\]\.max/],
  [
    {
      rateLimit: [
        { max: 1, per: "1s" },
        { max: 1, per: "soon" },
      ],
    },
    /rateLimit\[1\]\.per/,
  ],
  [{ rateLimit: { max: 1, per: "1s", by: "tenant" } }, /by: must be a function/],
  [{ pauseOn: { failures: 1, probeEvery: 0 } }, /pauseOn\.probeEvery/],
])("the options %j are refused by name", (options, problem) => {
  expect(() => defineEndpoint("mail", options)).toThrow(problem);
});
