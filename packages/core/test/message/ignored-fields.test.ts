import { randomUUID } from "node:crypto";
import { deserialize, serialize } from "node:v8";
import { defineMessage } from "@ackord/core";
import fc from "fast-check";
import * as v from "valibot";
import { describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { start } from "../support/setting.ts";

const v8 = { contentType: "application/x-v8", encode: serialize, decode: deserialize };

/** What a publish puts on the wire. */
async function sent(schema, payload, codec = "json") {
  const { bus, broker } = await start();
  await bus.publish(defineMessage("thing", schema, { codec }), payload);
  const { body } = broker.written[0];
  return codec === "json" ? JSON.parse(body) : codec.decode(body);
}

function frozen(value) {
  for (const part of Object.values(value)) if (typeof part === "object" && part) frozen(part);
  return Object.freeze(value);
}

class Sealed {
  #value;
  constructor(value) {
    this.#value = value;
  }
  get value() {
    return this.#value;
  }
}

const secret = "hunter2";
const card = z.object({ last4: z.string() });
const byCard = z.object({ by: z.literal("card"), pan: z.string(), tags: z.array(z.string()).optional() });
const byCash = z.object({ by: z.literal("cash") });
const payments = [
  { by: "card", pan: "1" },
  { by: "cash", pan: secret, tags: [secret] },
];
const leanPayments = [{ by: "card", pan: "1" }, { by: "cash" }];
const row = { id: "1", passwordHash: secret, cards: [{ last4: "4242", pan: secret }] };
const leanRow = { id: "1", cards: [{ last4: "4242" }] };
const rowSchema = z.object({ id: z.string(), cards: z.array(card) });

const CASES = [
  ["an object", rowSchema, row, leanRow],
  [
    "Valibot's object",
    v.object({ id: v.string(), cards: v.array(v.object({ last4: v.string() })) }),
    row,
    leanRow,
  ],
  ["Valibot's tuple", v.tuple([v.string()]), ["a", secret], ["a"]],
  ["a loose object", z.looseObject({ cards: z.array(card) }), row, { ...row, cards: leanRow.cards }],
  ["anything", z.unknown(), row, row],
  ["a record", z.record(z.string(), card), { a: { last4: "1", secret } }, { a: { last4: "1" } }],
  ["a union", z.array(z.union([byCard, byCash])), payments, leanPayments],
  ["a discriminated union", z.array(z.discriminatedUnion("by", [byCard, byCash])), payments, leanPayments],
  [
    "a union that is transformed",
    z.array(z.union([byCard, byCash])).transform((all) => all.length),
    payments,
    leanPayments,
  ],
  ["an intersection", z.object({ id: z.string() }).and(z.object({ cards: z.array(card) })), row, leanRow],
  [
    "defaults and coercions",
    z.object({
      id: z.string().default(randomUUID),
      n: z.coerce.number(),
      at: z.coerce.date(),
      s: z.string().trim(),
    }),
    { n: "1", at: "2026-01-01", s: " s ", secret },
    { n: "1", at: "2026-01-01", s: " s " },
  ],
  ["a renaming", rowSchema.transform(({ id, cards }) => ({ key: id, all: cards })), row, leanRow],
  ["a transform to text", rowSchema.transform((each) => JSON.stringify(each)), row, leanRow],
  ["a transform that makes an id up", rowSchema.transform(() => randomUUID()), row, leanRow],
  [
    "a transform that writes an ignored name",
    rowSchema.transform((each) => ({ ...each, passwordHash: "" })),
    row,
    leanRow,
  ],
  ["a step that copies the input", z.preprocess((each) => ({ ...each }), rowSchema), row, leanRow],
  [
    "named fields that make no difference",
    z
      .object({ note: z.string().optional(), n: z.number().default(0), on: z.coerce.boolean() })
      .transform(({ on }) => on),
    { note: "n", n: 0, on: true, secret },
    { note: "n", n: 0, on: true },
  ],
  [
    "a loose part that is renamed",
    z
      .object({ meta: z.unknown(), text: z.unknown() })
      .transform(({ meta, text }) => [meta, JSON.stringify(text)]),
    { meta: row, text: row, secret },
    { meta: row, text: row },
  ],
  [
    "a field that becomes a sealed object",
    z.object({ n: z.number().transform((n) => new Sealed(n)) }),
    { n: 1, secret },
    { n: 1 },
  ],
  ["a list that is filtered", z.array(card).transform(() => []), row.cards, leanRow.cards],
];

describe.each([
  ["JSON", "json"],
  ["a codec of one's own", v8],
])("with %s", (_, codec) => {
  test.each(CASES)(
    "only what %s takes is sent, as it was given",
    async (_name, schema, payload, expected) => {
      const later = {
        "~standard": {
          version: 1,
          vendor: "test",
          validate: async (value) => schema["~standard"].validate(value),
        },
      };
      for (const each of [schema, later]) {
        expect(await sent(each, frozen(expected), codec)).toEqual(expected);
        expect(await sent(each, frozen(payload), codec)).toEqual(expected);
      }
    },
  );

  test("an instance, a getter and toJSON hide nothing", async () => {
    class Entity {
      constructor(fields) {
        Object.assign(this, fields);
      }
    }
    const cyclic = new Entity({ ...row, big: 1n });
    cyclic.owner = { cyclic };
    const getters = Object.defineProperties(
      {},
      Object.fromEntries(Object.keys(row).map((name) => [name, { enumerable: true, get: () => row[name] }])),
    );
    const withToJson = Object.assign(Object.create({ toJSON: () => row }), leanRow);
    for (const payload of [
      new Entity(row),
      cyclic,
      getters,
      withToJson,
      Object.assign(Object.create(null), row),
    ])
      expect(await sent(rowSchema, payload, codec)).toStrictEqual(leanRow);
  });

  test("a transform that could hide a field is refused, and the fields are named", async () => {
    const schema = z.custom().transform((value) => new Sealed(value));
    const error = await sent(schema, row, codec).catch((thrown) => thrown);
    expect(error).toMatchObject({
      outcome: "not-sent",
      message: expect.stringContaining("id, passwordHash, cards"),
    });
    expect(error.message).not.toContain(secret);
    const named = rowSchema.transform((value) => new Sealed(value));
    await expect(sent(named, row, codec)).rejects.toThrow("passwordHash, cards[0].pan");
    expect(await sent(named, leanRow, codec)).toEqual(leanRow);
  });

  test("a change to the payload while its schema has not answered is not sent", async () => {
    const { bus, broker } = await start();
    const payload = structuredClone(row);
    const type = defineMessage(
      "thing",
      rowSchema.refine(async () => true),
      { codec },
    );
    const call = bus.publish(type, payload);
    payload.cards[0].last4 = "0000";
    await call;
    expect(type.codec.decode(broker.written[0].body)).toEqual(leanRow);
  });
});

test("a codec that keeps maps, dates and classes gets them", async () => {
  const at = new Date(0);
  const schema = z.object({ at: z.date(), cards: z.map(z.string(), card), all: z.set(card) });
  const [[full], [lean]] = [row.cards, leanRow.cards];
  expect(await sent(schema, { at, cards: new Map([["a", full]]), all: new Set([full]), secret }, v8)).toEqual(
    {
      at,
      cards: new Map([["a", lean]]),
      all: new Set([lean]),
    },
  );
  const text = {
    contentType: "text/plain",
    encode: ({ price, ...rest }) => Buffer.from([price.value, ...Object.keys(rest)].join()),
    decode: String,
  };
  for (const price of [z.instanceof(Sealed), z.instanceof(Sealed).transform(({ value }) => ({ value }))])
    expect(await sent(z.object({ price }), { price: new Sealed(5), secret }, text)).toBe("5");
});

test("a long list of unions is sorted out item by item", async () => {
  const schema = z.array(z.union([byCard, byCash])).transform((all) => ({ all }));
  const times = (list) => Array(500).fill(list).flat();
  expect(await sent(schema, times(payments))).toEqual(times(leanPayments));
});

test.each([
  ["converts values", v.object({ id: v.pipe(v.string(), v.transform(Number)), cards: v.unknown() })],
  ["renames fields", rowSchema.nullable().transform(({ id }) => ({ key: id }))],
])("a payload with nothing extra is validated once by a schema that %s", async (_, schema) => {
  const validate = vi.fn(schema["~standard"].validate);
  const counted = { "~standard": { ...schema["~standard"], validate } };
  await sent(counted, leanRow);
  validate.mockClear();
  await sent(counted, leanRow);
  expect(validate).toHaveBeenCalledTimes(1);
});

test("whatever is added beside the fields of a schema, just those fields are sent", async () => {
  const { bus, broker } = await start();
  const schema = z.object({ free: z.unknown(), items: z.array(z.object({ n: z.number() })) });
  const types = [schema, schema.transform(({ free, items }) => [free, items.length])].map((each) =>
    defineMessage("thing", each),
  );
  const extras = fc.dictionary(fc.string(), fc.jsonValue());
  const check = async (type, free, outer, inner) => {
    await bus.publish(type, { ...outer, free, items: inner.map((extra, n) => ({ ...extra, n })) });
    const expected = JSON.stringify({ free, items: inner.map((_, n) => ({ n })) });
    expect(JSON.parse(broker.written.at(-1).body)).toEqual(JSON.parse(expected));
  };
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...types), fc.jsonValue(), extras, fc.array(extras), check),
    {
      seed: 1,
      numRuns: 150,
    },
  );
});

test("a default that differs each time does not hide what a union ignores", async () => {
  const schema = z.object({ id: z.string().default(randomUUID), pay: z.union([byCard, byCash]).array() });
  const pay = [{ pan: secret, by: "cash" }];
  expect(await sent(schema, { pay })).toEqual({ pay: [{ by: "cash" }] });
});

test("a step that clones the input does not count as using every field", async () => {
  const schema = z.preprocess(
    (input) => structuredClone(input),
    z.object({ id: z.string(), cards: card.array() }),
  );
  expect(await sent(schema, row)).toEqual(leanRow);
});
