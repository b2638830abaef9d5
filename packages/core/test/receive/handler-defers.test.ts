import { defineEndpoint, memoryStore } from "@ackord/core";
import { expect, test, vi } from "vitest";
import { KeyedMail, Mail, mailBus, Quote, upTo } from "../support/mail.ts";
import { Done, watch } from "../support/setting.ts";

test("its writes and sends are undone, whoever catches the error", async () => {
  const written = [];
  let runs = 0;
  const endpoint = defineEndpoint("mail", { transactional: memoryStore() })
    .use(async (_, next) => {
      try {
        await next();
      } catch {
        await next().catch(() => {});
      }
    })
    .on(Mail, (_, ctx) => {
      const n = ++runs;
      ctx.tx.onCommit(() => written.push(n));
      ctx.publish(Done, { n });
      if (n === 1) ctx.defer("1h");
      if (n === 2) expect(() => ctx.defer("1h")).toThrow("deferred");
    });
  const { t, send } = await mailBus(endpoint);
  await send(1);
  await t.clock.advance("119m");
  expect([runs, written, t.published(Done)]).toEqual([2, [], []]);
  await t.clock.advance("1m");
  expect([written, t.published(Done)]).toEqual([[3], [{ n: 3 }]]);
});

test("150 deferrals spend no attempt, and a person hears of them", async () => {
  const onError = vi.fn(({ defaultAction }) => defaultAction);
  let runs = 0;
  const endpoint = defineEndpoint("mail", { retry: { immediate: 1 }, onError }).on(Mail, (_, ctx) => {
    if (++runs <= 150) ctx.defer("1s");
    throw new Error("real");
  });
  const { t, send, events } = await mailBus(endpoint);
  await send(1);
  await t.clock.advance("150s");
  expect(events.deferred.map(({ count }) => count)).toEqual(upTo(150).map((n) => n + 1));
  expect(onError.mock.calls.map(([{ attempt }]) => attempt)).toEqual([1, 2]);
  expect(events).toMatchObject({ parked: [{ attempts: 2 }], critical: [{ kind: "endless-deferral" }] });
});

test.each([
  ["on", true, "b0 a0 a1 a2"],
  ["onBatch", true, "b0 a0 a1 a2"],
  ["onBatch", false, "b0 a0 a1 a2"],
])(
  "with %s and ordered %s, it defers once, and its messages keep their order",
  async (method, ordered, expected) => {
    let runs = 0;
    const { t, send, events } = await mailBus(
      defineEndpoint("mail", { ordered })[method](KeyedMail, (_, ctx) => runs++ === 0 && ctx.defer("1m")),
    );
    await send(3, "a", KeyedMail);
    await t.clock.advance("1s");
    await send(1, "b", KeyedMail);
    await t.clock.advance("2m");
    expect(
      t
        .handled(KeyedMail)
        .map(({ tenant, n }) => tenant + n)
        .join(" "),
    ).toBe(expected);
    expect([runs, events.retried]).toEqual([method === "on" ? 5 : 3, []]);
  },
);

test("a request waits if its deadline allows, and otherwise its caller is told", async () => {
  const seen = new Set();
  const { t } = await mailBus(
    defineEndpoint("mail").answer(Quote, (delay, ctx) =>
      seen.has(delay) ? delay : (seen.add(delay), ctx.defer(delay)),
    ),
  );
  const [soon, late] = [1_000, 9_000].map((delay) =>
    watch(t.bus.request("mail", Quote, delay, { timeout: "5s" })),
  );
  await t.clock.advance("1s");
  expect([soon.value, late.error.remote.name]).toEqual([1_000, "DeferralError"]);
});

test("a delay that is none fails the attempt by name", async () => {
  const { send, events } = await mailBus(
    defineEndpoint("mail", { retry: {} }).on(Mail, (_, ctx) => ctx.defer("later")),
  );
  await send(1);
  expect(events.parked[0].error.message).toMatch(/Invalid delay for ctx.defer/);
});
