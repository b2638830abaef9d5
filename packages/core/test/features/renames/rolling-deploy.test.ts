import { expect, test, vi } from "vitest";
import { z } from "zod";
import {
  connect,
  defineEndpoint,
  defineMessage,
  defineRequest,
  defineSaga,
  diffTopology,
  memory,
  memoryStore,
  PermanentError,
} from "../../../src/index.js";

const order = z.object({ id: z.string(), n: z.number().default(0) });
const key = ({ id }) => id;
const Old = defineMessage("placed", order, { key });
const New = defineMessage("created", order, { key, formerly: ["placed"] });
const Newest = defineMessage("created", order, { key, formerly: ["placed"], sendAs: "created" });
const RENAMED = { formerly: ["billing"] };
const until = (check) => vi.waitFor(check, { timeout: 10_000, interval: 5 });
const drained = (transport) =>
  until(() =>
    expect(transport.stats().queues.filter(({ ready, unsettled }) => ready + unsettled > 0)).toEqual([]),
  );

test("one send id takes effect once, whichever names it comes under and whichever process gets it", async () => {
  const [transport, transactional] = [memory(), memoryStore()];
  const seen: string[] = [];
  const handle = (_, ctx) => void seen.push(`${ctx.type} ${ctx.idempotencyKey}`);
  await using sender = await connect({ transport });
  {
    await using _old = await connect({
      transport,
      endpoints: [defineEndpoint("billing", { transactional }).on(Old, handle)],
    });
    await sender.publish(New, { id: "a" }, { sendId: "1" });
    await drained(transport);
  }
  const invoicing = defineEndpoint("invoicing", { transactional, ...RENAMED }).on(New, handle);
  await using bus = await connect({ transport, endpoints: [invoicing] });
  for (const sendId of ["1", "2"]) {
    for (const type of [Newest, Old]) {
      await sender.send("invoicing", type, { id: "a" }, { sendId });
      await sender.send("billing", type, { id: "a" }, { sendId });
      await sender.publish(type, { id: "a" }, { sendId });
    }
  }
  await drained(transport);

  expect(seen).toEqual(["placed billing:placed:1", "created billing:placed:2"]);
  expect(bus.health()).toMatchObject({ ok: true, endpoints: { invoicing: { ok: true } } });
  expect([invoicing.name, invoicing.messages]).toEqual(["invoicing", [New]]);
});

test("what was queued, delayed and parked under the old names is handled under the new", async () => {
  const transport = memory();
  await using sender = await connect({ transport });
  {
    const failing = defineEndpoint("billing").on(Old, () => Promise.reject(new PermanentError("no")));
    await using _old = await connect({ transport, endpoints: [failing], logger: false });
    await sender.publish(Old, { id: "parked" });
    await drained(transport);
  }
  await sender.publish(Old, { id: "queued" });
  await sender.send("billing", Old, { id: "delayed" }, { delay: 50 });
  const seen: string[] = [];
  const invoicing = defineEndpoint("invoicing", RENAMED).on(New, ({ id }) => void seen.push(id));
  await using bus = await connect({ transport, endpoints: [invoicing] });
  await bus.failed("invoicing").replay();

  await until(() => expect(seen.toSorted()).toEqual(["delayed", "parked", "queued"]));
});

test("a key that an old process held stays held, and what is sent to the new name waits in order", async () => {
  const [transport, transactional] = [memory(), memoryStore()];
  await using sender = await connect({ transport });
  {
    const failing = defineEndpoint("billing", { transactional, ordered: true }).on(Old, () =>
      Promise.reject(new PermanentError("no")),
    );
    await using _old = await connect({ transport, endpoints: [failing], logger: false });
    await sender.send("billing", Old, { id: "a", n: 0 });
    await drained(transport);
  }
  const seen: number[] = [];
  const invoicing = defineEndpoint("invoicing", { transactional, ordered: true, ...RENAMED }).on(
    New,
    ({ n }) => void seen.push(n),
  );
  await using bus = await connect({ transport, endpoints: [invoicing], logger: false });
  await Promise.all([1, 2, 3, 4].map((n) => sender.send("invoicing", Newest, { id: "a", n })));
  await drained(transport);
  expect(seen).toEqual([]);
  await bus.failed("invoicing").replay();

  await until(() => expect(seen).toEqual([0, 1, 2, 3, 4]));
}, 20_000);

test("a renamed saga keeps its instances, and cancels or gets the timeouts that were set under old names", async () => {
  const [transport, store] = [memory(), memoryStore()];
  const Paid = defineMessage("paid", order);
  const fired: string[] = [];
  const saga = (name, Late, options = {}) =>
    defineSaga(name, { store, state: z.object({ n: z.number() }), initial: () => ({ n: 7 }), ...options })
      .startedBy(Old, key, ({ id, n }, ctx) => ctx.timeout(Late, { id }, n))
      .on(Paid, key, (_, ctx) => ctx.cancelTimeout(Late))
      .onTimeout(Late, (_, ctx) => void fired.push(`${ctx.sagaKey} ${ctx.type} ${ctx.state.n}`));
  {
    await using old = await connect({
      transport,
      endpoints: [saga("checkout", defineMessage("late", order))],
    });
    await old.publish(Old, { id: "cancelled", n: 600 });
    await old.publish(Old, { id: "kept", n: 700 });
    await drained(transport);
  }
  const purchase = saga("purchase", defineMessage("overdue", order, { formerly: ["late"] }), {
    formerly: ["checkout"],
  });
  await using bus = await connect({ transport, endpoints: [purchase] });
  await bus.send("purchase", Paid, { id: "cancelled" });

  await until(() => expect(fired).toEqual(["kept overdue 7"]));
  expect(await bus.saga(purchase).get("cancelled")).toMatchObject({ state: { n: 7 } });
});

test("a request to either name is answered, and a repeat of it too", async () => {
  const transport = memory();
  const Quote = defineRequest("quote", z.number(), z.number());
  const Price = defineRequest("price", z.number(), z.number(), { formerly: ["quote"] });
  let runs = 0;
  await using _bus = await connect({
    transport,
    endpoints: [defineEndpoint("invoicing", RENAMED).answer(Price, () => ++runs)],
  });
  await using caller = await connect({ transport });
  const answers: number[] = [];
  for (const [name, type] of [
    ["invoicing", Price],
    ["invoicing", Price],
    ["billing", Quote],
  ] as const)
    answers.push(await caller.request(name, type, 0, { sendId: "1" }));
  expect(answers).toEqual([1, 1, 1]);
});

test("a handler's sends have the same ids before and after a rename", async () => {
  const ids = async (name, type, options = {}) => {
    const transport = memory();
    const Start = defineMessage("start", order);
    const seen: string[] = [];
    const endpoint = defineEndpoint(name, options)
      .on(Start, (payload, ctx) => (ctx.publish(type, payload), ctx.send(name, type, payload)))
      .on(type, (_, ctx) => void seen.push(ctx.idempotencyKey));
    await using bus = await connect({ transport, endpoints: [endpoint] });
    await bus.publish(Start, { id: "a" }, { sendId: "1" });
    await until(() => expect(seen).toHaveLength(2));
    return seen.sort();
  };
  expect(await ids("invoicing", Newest, RENAMED)).toEqual(await ids("billing", Old));
});

test("no subscription to an old name counts as left over, until formerly goes", async () => {
  const transport = memory();
  const endpoints = [defineEndpoint("invoicing", RENAMED).on(New, () => {})];
  await (await connect({ transport, endpoints })).close();
  expect(await diffTopology({ transport, endpoints })).toEqual({ missing: [], leftOver: [], pruned: [] });
  const before = [defineEndpoint("billing").on(Old, () => {})];
  expect(await diffTopology({ transport, endpoints: before, prune: true })).toMatchObject({
    pruned: [{ name: "created -> billing" }],
  });
  expect(await diffTopology({ transport, endpoints })).toMatchObject({
    missing: [{ name: "created -> billing" }],
  });
});

test("names that clash are refused", async () => {
  expect(() => defineMessage("a", order, { formerly: ["a"] })).toThrow('repeats the name "a"');
  expect(() => defineMessage("a", order, { formerly: "b" as never })).toThrow("must be a list");
  expect(() => defineMessage("a", order, { formerly: ["b"], sendAs: "c" })).toThrow("sendAs");
  expect(() => defineEndpoint("a", { formerly: ["b.error"] })).toThrow("Invalid name");
  expect(() =>
    defineEndpoint("a")
      .on(Old, () => {})
      .on(New, () => {}),
  ).toThrow('already handles "placed"');
  const endpoints = [defineEndpoint("billing"), defineEndpoint("invoicing", RENAMED)];
  await expect(connect({ transport: memory(), endpoints })).rejects.toThrow(
    'Two endpoints are named "billing"',
  );
});
