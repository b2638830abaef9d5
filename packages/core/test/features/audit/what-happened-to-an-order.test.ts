import { randomBytes } from "node:crypto";
import {
  defineEndpoint,
  defineMessage,
  defineRequest,
  defineSaga,
  inspectAudit,
  memoryStore,
  PermanentError,
} from "@ackord/core";
import { createTestBus } from "@ackord/testkit";
import { expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { outline } from "./outline.ts";

const order = z.object({ order: z.string(), card: z.string().optional() });
const [Placed, Charge, Charged, Late, Remind] = ["placed", "charge", "charged", "late", "remind"].map(
  (type) => defineMessage(type, order),
);
const orderOf = (payload) => payload.order;
const checkout = (store, Start = Placed) =>
  defineSaga("checkout", { store, state: z.object({}), initial: () => ({}) })
    .startedBy(Start, orderOf, (placed, ctx) => {
      ctx.timeout(Late, { order: "" }, "1d");
      ctx.send("billing", Charge, { order: placed.card ? "" : placed.order });
    })
    .on(Charged, orderOf, (_, ctx) => ctx.complete())
    .onTimeout(Late, () => {});

async function setUp(endpoints, options = {}) {
  const audit = options.audit ?? memoryStore();
  const t = await createTestBus({ endpoints, audit, logger: false, ...options });
  onTestFinished(() => t.close());
  const trace = async (term) => (await t.idle(), inspectAudit(audit, { clock: t.clock }).trace(term));
  const written = async (term) => (
    await t.idle(),
    audit.createDriver({ clock: t.clock }).audit.find([term], 100)
  );
  return { t, trace, written, lines: async (term) => outline((await trace(term)).messages) };
}

test.each(["the audit's store", "another store"])(
  "a saga on %s, its retries, a replay and its timeout",
  async (where) => {
    const audit = memoryStore();
    let isDown = true;
    const billing = defineEndpoint("billing", { retry: { immediate: 1, delayed: ["1m"] } }).on(
      Charge,
      (charge, ctx) => {
        if (isDown) throw new TypeError("gateway is down");
        ctx.publish(Charged, charge);
      },
    );
    const mail = defineEndpoint("mail").on(Placed, () => {});
    const saga = checkout(where === "another store" ? memoryStore() : audit);
    const { t, trace, lines } = await setUp([saga, billing, mail], { audit });
    await t.bus.publish(Placed, { order: "17" }, { id: "order-17" });
    await t.bus.publish(Placed, { order: "18" }, { id: "order-18" });
    await t.clock.advance("2m");
    const [parked] = await t.bus.failed("billing").list({ correlationId: "order-17" });
    expect(
      (await trace(parked.id)).messages[0].handlings.flatMap(({ sent }) => sent)[1].handlings,
    ).toMatchObject([
      {
        outcome: "parked",
        steps: [
          { attempt: 1, error: { name: "TypeError", message: "gateway is down" } },
          { attempt: 2, delay: 60_000 },
          { attempt: 3 },
        ],
      },
    ]);
    isDown = false;
    await t.bus.failed("billing").replay({ refs: [parked.ref] });
    await t.bus.failed("billing").discard({ all: true });
    await t.clock.advance("2d");

    for (const term of ["order-17", "17", parked.id]) {
      expect((await lines(term)).filter((line) => !line.includes("mail"))).toEqual([
        "placed at checkout: handled",
        "  late (timeout) cancelled",
        "  charge at billing: retried retried parked replayed handled",
        "    charged at checkout: handled",
      ]);
    }
    expect((await lines("18")).sort()).toEqual([
      "  charge at billing: retried retried parked deleted",
      "  late (timeout) at checkout: handled",
      "placed at checkout: handled",
      "placed at mail: handled",
    ]);
    const { messages, gaps, truncated } = await trace("17");
    expect(messages[0].handlings.find(({ endpoint }) => endpoint === "checkout").steps[0].saga).toEqual({
      key: "17",
      started: true,
      completed: false,
    });
    expect([gaps, truncated]).toEqual([[], false]);
  },
);

test("deferrals, discards, expiry, duplicates and requests", async () => {
  const Ask = defineRequest("ask", z.boolean(), z.number());
  let deferrals = 0;
  const work = defineEndpoint("work", { onError: () => "discard" })
    .on(Placed, (_, ctx) =>
      deferrals++ === 0
        ? ctx.defer("1m")
        : ctx.send("work", Late, { order: "" }, { delay: "1h", expiresIn: "2h" }),
    )
    .on(Late, () => Promise.reject(new Error("no")))
    .on(Remind, (_, ctx) => ctx.defer("1h"))
    .answer(Ask, (works) => (works ? 1 : Promise.reject(new PermanentError("no"))));
  const { t, lines } = await setUp([work]);
  const options = { correlationId: "c" };
  await t.bus.publish(Placed, { order: "1" }, options);
  await t.clock.advance("3h");
  await t.bus.publish(Remind, { order: "1" }, { ...options, expiresIn: "1m" });
  await t.clock.advance("3h");
  await t.bus.request("work", Ask, true, { ...options, sendId: "once" });
  await t.bus.request("work", Ask, true, { ...options, sendId: "once" });
  await t.clock.advance("1s");
  await expect(t.bus.request("work", Ask, false, options)).rejects.toThrow();
  expect(await lines("c")).toEqual([
    "placed at work: deferred handled",
    "  late at work: discarded",
    "remind at work: deferred expired",
    "ask at work: handled skipped",
    expect.stringMatching(/^ {2}\S+ \(reply\)$/),
    "ask at work: failed",
  ]);
});

test("a timer that is cancelled or replaced says so", async () => {
  const audit = memoryStore();
  const Keyed = defineMessage("keyed", order, { key: orderOf });
  const work = defineEndpoint("work", { transactional: audit }).on(Keyed, async ({ card }, ctx) => {
    if (card) await ctx.cancel("remind");
    else ctx.publish(Remind, { order: "" }, { delay: "1h", timer: "remind" });
  });
  const { t, lines } = await setUp([work], { audit });
  for (const card of [undefined, undefined, "stop", undefined]) {
    await t.bus.publish(Keyed, { order: "k", card });
    await t.clock.advance("1s");
  }
  expect((await lines("k")).filter((line) => line.includes("timer"))).toEqual([
    "  remind (timer) cancelled",
    "  remind (timer) cancelled",
    "  remind (timer)",
  ]);
});

test("a batch's sends go under the member that they are for, or else under each", async () => {
  const batch = defineEndpoint("batch").onBatch(Placed, (items, ctx) => {
    for (const { id, payload } of items) ctx.send("end", Charge, payload, { correlationId: id });
    ctx.send("end", Remind, { order: "all" });
  });
  const { t, lines } = await setUp([
    batch,
    defineEndpoint("end")
      .on(Charge, () => {})
      .on(Remind, () => {}),
  ]);
  await Promise.all(["a", "b", "c"].map((id) => t.bus.publish(Placed, { order: id }, { id })));
  await t.clock.advance("1s");
  for (const id of ["a", "c"])
    expect(await lines(id)).toEqual([
      "placed at batch: handled",
      "  charge at end: handled",
      "  remind at end: handled",
    ]);
});

test("a flow that another started shows its cause, and not its 59 siblings", async () => {
  const nightly = defineEndpoint("nightly").on(Remind, (_, ctx) => {
    for (let n = 0; n < 60; n++)
      ctx.send("billing", Charge, { order: `${n}` }, { correlationId: `order-${n}` });
  });
  const { t, trace, lines } = await setUp([nightly, defineEndpoint("billing").on(Charge, () => {})]);
  await t.bus.publish(Remind, { order: "" }, { id: "tonight" });
  for (const id of ["order-3", "order-55"])
    expect(await lines(id)).toEqual(["remind at nightly: handled", "  charge at billing: handled"]);
  const [{ sent, unlisted }] = (await trace("tonight")).messages[0].handlings;
  expect([sent.filter(({ handlings }) => handlings.length === 1).length, unlisted]).toEqual([50, 10]);
});

test("no record has a body, nor any text from an encrypted one", async () => {
  const audit = memoryStore();
  const Secret = defineMessage("secret", order, { encrypted: true });
  const fails = defineEndpoint("fails", { retry: { immediate: 1, delayed: [] } }).on(Secret, ({ card }) => {
    throw new RangeError(`${card} was declined`);
  });
  const times = defineEndpoint("times", { transactional: audit }).on(Secret, async ({ card }, ctx) => {
    await ctx.cancel(`old-${card}`);
    ctx.publish(Remind, { order: card }, { delay: "1h", timer: card });
  });
  const key = randomBytes(32);
  const keys = { current: "k", get: async () => key };
  const { t, written } = await setUp(
    [checkout(audit, Secret), fails, times, defineEndpoint("billing").on(Charge, () => {})],
    { audit, keys },
  );
  await t.bus.publish(Secret, { order: "private order", card: "private card" }, { id: "s" });
  const records = await written("s");
  expect(records).toHaveLength(5);
  expect(records.join()).toContain("RangeError");
  expect(records.join()).not.toContain("private");
});

test("a renamed type, and a timeout that an operator fired, stay in their flow", async () => {
  const audit = memoryStore();
  const Renamed = defineMessage("collect", order, { formerly: ["charge"] });
  const saga = checkout(audit);
  const { t, trace } = await setUp([saga, defineEndpoint("billing").on(Renamed, () => {})], { audit });
  await t.bus.publish(Placed, { order: "17" });
  await t.idle();
  await t.bus.saga(saga).fire("17");
  const { messages, gaps } = await trace("17");
  expect([outline(messages), gaps]).toEqual([
    [
      "placed at checkout: handled",
      "  late (timeout)",
      "  collect at billing: handled",
      "  late at checkout: handled",
    ],
    [],
  ]);
});

test("records end with the audit's retention", async () => {
  const { t, lines } = await setUp([defineEndpoint("mail").on(Placed, () => {})], {
    audit: memoryStore({ auditRetention: "30d" }),
  });
  await t.bus.publish(Placed, { order: "17" }, { id: "order-17" });
  await t.clock.advance("29d");
  expect(await lines("order-17")).toEqual(["placed at mail: handled"]);
  await t.clock.advance("1d");
  expect(await lines("order-17")).toEqual([]);
});

test("a long error shows that it was cut", async () => {
  const billing = defineEndpoint("billing").on(Charge, () => {
    throw new PermanentError("declined ".repeat(1_000));
  });
  const { t, trace } = await setUp([billing]);
  await t.bus.publish(Charge, { order: "17" }, { id: "charge-17" });
  const { messages } = await trace("charge-17");
  expect(messages[0].handlings[0].steps[0].error.message).toMatch(/^declined .*… \[cut\]$/);
});
