import { defineMessage, defineSaga, inspectSagas, memoryStore } from "@ackord/core";
import { createTestBus } from "@ackord/testkit";
import * as v from "valibot";
import { expect, test } from "vitest";
import { z } from "zod";

const Step = defineMessage("step", z.string());

/** A newer process stores a state, and one with this schema takes a step. Gives what is stored then. */
async function afterOldStep(schema, stored, step, parked = []) {
  const store = memoryStore();
  const releases = [
    [z.unknown(), () => {}],
    [schema, (_, ctx) => void step(ctx.state, ctx)],
  ];
  for (const [state, handler] of releases) {
    const saga = defineSaga("flow", { store, state, initial: () => stored }).startedBy(Step, String, handler);
    await using t = await createTestBus({ endpoints: [saga] });
    await t.bus.publish(Step, "a");
    await t.idle();
    if (state === schema && parked.length > 0) await t.clock.advance("1h");
    expect(await t.bus.failed("flow").list()).toMatchObject(state === schema ? parked : []);
  }
  return (await inspectSagas(store).get("flow", "a")).state;
}

const address = z.object({ city: z.string() }).optional();
const order = z.object({ packed: z.boolean(), note: z.string().optional(), to: address, was: address });
const stored = { packed: false, note: "n", refundTo: "card-7", to: { city: "A", geo: { lat: 1 } } };
const { note: _note, ...withoutNote } = stored;
const { to, ...withoutAddress } = stored;

test.each([
  ["changes a field", (state) => (state.packed = true), { ...stored, packed: true }],
  ["deletes a field", (state) => delete state.note, withoutNote],
  ["deletes an object", (state) => delete state.to, withoutAddress],
  ["assigns a copy", (state, ctx) => (ctx.state = structuredClone(state)), stored],
  ["assigns another", (_, ctx) => (ctx.state = { packed: true }), { packed: true, refundTo: "card-7" }],
  [
    "copies an object",
    (state) => (state.to = { ...state.to, city: "B" }),
    { ...stored, to: { ...to, city: "B" } },
  ],
  [
    "moves an object",
    (state) => Object.assign(state, { was: state.to, to: { city: "B" } }),
    { ...stored, was: to, to: { city: "B" } },
  ],
  ["adds what its schema ignores", (state) => (state.to.passwordHash = "x"), stored],
])("unknown fields are kept when an old handler %s", async (_, step, expected) => {
  expect(await afterOldStep(order, stored, step)).toEqual(expected);
});

test("an old handler does not see them, under any library", async () => {
  const seen = [];
  for (const schema of [
    v.object({ to: v.object({ city: v.string() }) }),
    z.object({ to: address }).refine(async () => true),
  ]) {
    expect(await afterOldStep(schema, stored, (state) => seen.push(state))).toEqual(stored);
  }
  expect(seen).toEqual([{ to: { city: "A" } }, { to: { city: "A" } }]);
});

const lines = z.array(z.object({ qty: z.number(), sku: z.string() }));
const [a, b, c] = ["a", "b", "c"].map((sku) => ({ qty: 1, sku, gift: `for ${sku}` }));
const added = { qty: 1, sku: "d" };

test.each([
  ["reverses", (items) => items.reverse(), [c, b, a]],
  ["removes the first of", (items) => items.slice(1), [b, c]],
  ["replaces one of", (items) => items.with(0, added), [added, b, c]],
  [
    "copies, removes and adds to",
    (items) => [added, ...structuredClone(items).slice(1).reverse()],
    [added, c, b],
  ],
  [
    "rewrites",
    (items) => items.map((item) => ({ ...item, qty: 2 })),
    [a, b, c].map((item) => ({ ...item, qty: 2 })),
  ],
  ["renames one of", (items) => ((items[0].sku = "z"), items), [{ ...a, sku: "z" }, b, c]],
])("they stay with their item when it %s a list", async (_, change, items) => {
  const step = (state) => (state.items = change(state.items));
  expect(await afterOldStep(z.object({ items: lines }), { items: [a, b, c] }, step)).toEqual({ items });
});

test("they stay with their item in a list that the schema sorts, or that has no ids", async () => {
  const sorted = lines.transform((items) => items.toSorted((x, y) => x.sku.localeCompare(y.sku)));
  expect(await afterOldStep(sorted, [c, a, b], () => {})).toEqual([a, b, c]);
  const double = (state, ctx) => (ctx.state = state.map(({ qty }) => ({ qty: qty * 2 })));
  expect(await afterOldStep(z.array(z.object({ qty: z.number() })), [a, b], double)).toEqual([
    { ...a, qty: 2 },
    { ...b, qty: 2 },
  ]);
});

const parts = z.array(
  z.object({ amount: z.number(), status: z.string().optional(), paid: z.boolean().optional() }),
);
const [ten, twenty] = [10, 20].map((amount) => ({ amount, iban: `for ${amount}` }));
const copies = (items, change = () => ({})) => items.map((item, at) => ({ ...item, ...change(item, at) }));

test.each([
  ["reverses copies", (items) => copies(items).reverse(), [twenty, ten]],
  ["removes one and adds one", (items) => [items[1], { amount: 30 }], [twenty, { amount: 30 }]],
  ["copies all but the first", (items) => copies(items).slice(1), [twenty]],
  [
    "flags and reverses copies",
    (items) => copies(items, () => ({ paid: true })).reverse(),
    copies([twenty, ten], () => ({ paid: true })),
  ],
  [
    "gives copies a status",
    (items) => copies(items, () => ({ status: "sent" })),
    copies([ten, twenty], () => ({ status: "sent" })),
  ],
])("they stay with an item that has no id when it %s", async (_, change, expected) => {
  expect(await afterOldStep(parts, [ten, twenty], (state, ctx) => (ctx.state = change(state)))).toEqual(
    expected,
  );
});

const inTurn = [
  { ...ten, status: "next" },
  { ...twenty, status: "later" },
];

test.each([
  ["adds ten to copies", [ten, twenty], (items) => copies(items, ({ amount }) => ({ amount: amount + 10 }))],
  ["puts another in one's place", [ten, twenty], (items) => items.with(0, { amount: 30 })],
  ["moves the statuses on", inTurn, (items) => copies(items, (_, at) => ({ status: ["now", "next"][at] }))],
  ["swaps the statuses", inTurn, (items) => copies(items, (_, at) => ({ status: ["later", "next"][at] }))],
  ["changes the status of the only one", [inTurn[0]], (items) => copies(items, () => ({ status: "now" }))],
])("the message is kept for a newer process when an old handler %s", async (_, items, change) => {
  const parked = [{ error: { message: expect.stringContaining("cannot be told apart") } }];
  expect(await afterOldStep(parts, items, (state, ctx) => (ctx.state = change(state)), parked)).toEqual(
    items,
  );
});

test("an entry of a record that it deletes stays deleted", async () => {
  const schema = z.record(z.string(), lines.element);
  expect(await afterOldStep(schema, { a, b }, (state) => delete state.a)).toEqual({ b });
});

test("a field does not come back to a branch of a union that knows its name, or from a migration", async () => {
  const payment = z.discriminatedUnion("by", [
    z.object({ by: z.literal("cash") }),
    z.object({ by: z.literal("card"), fee: z.number().optional() }),
  ]);
  expect(
    await afterOldStep(payment, { by: "cash", fee: 5, till: 2 }, (state) => (state.by = "card")),
  ).toEqual({
    by: "card",
    till: 2,
  });
  const migrating = z
    .object({ paid: z.boolean().optional(), status: z.string().optional() })
    .transform(({ paid, status }) => ({ status: paid ? "paid" : status }));
  expect(
    await afterOldStep(migrating, { paid: true, till: 2 }, (state) => (state.status = "shipped")),
  ).toEqual({
    status: "shipped",
    till: 2,
  });
});

test("big integers keep their digits, known or not", async () => {
  const big = { id: 9007199254740993n, small: 5n, size: 2 ** 64, other: -(2n ** 63n) - 1n };
  const schema = z.object({ id: z.bigint(), small: z.bigint(), size: z.number() });
  expect(await afterOldStep(schema, big, (state) => (state.id += state.small + 1n))).toEqual({
    ...big,
    id: 9007199254740999n,
    small: 5,
    size: 18446744073709552000n,
  });
});
