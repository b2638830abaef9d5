import {
  asCloudEvent,
  defineEndpoint,
  defineMessage,
  defineRequest,
  defineSaga,
  memoryStore,
} from "@ackord/core";
import { expect, test } from "vitest";
import { z } from "zod";
import { compareContracts } from "../src/asyncapi/check/compare-contracts.js";
import { readContract } from "../src/asyncapi/check/contract.js";
import { asyncApiDocument } from "../src/asyncapi/document.js";

/** Each finding as its change and path. A warning has a question mark. */
function changes(before, after) {
  const contractOf = (exported) => {
    const all = [exported].flat();
    const application = {
      endpoints: all.filter((each) => each.name),
      publishes: all.filter((each) => each.type),
      wrapping: {},
    };
    return readContract(
      JSON.parse(JSON.stringify(asyncApiDocument(application, { title: "", version: "" }, () => {}))),
    );
  };
  const found = compareContracts(contractOf(before), contractOf(after));
  return found
    .map(({ breaking, change, path }) => `${change}${breaking ? "" : "?"} ${path ?? ""}`.trim())
    .join(", ");
}

const [o, n, s] = [z.object, z.number(), z.string()];
const tree = (leaf) => {
  const node = o({
    leaf,
    get children() {
      return z.array(node);
    },
  });
  return node;
};
const named = (id, cents) => o({ cents }).meta({ id });
const payment = (...more) => z.discriminatedUnion("by", [o({ by: z.literal("cash") }), ...more]);
const card = (fields) => o({ by: z.literal("card"), ...fields });

test.each<[string, z.ZodType, z.ZodType]>([
  ["renamed discount", o({ discount: n.default(0) }), o({ rebate: n.default(0) })],
  ["renamed a", o({ a: s }), o({ b: s })],
  ["removed a", o({ a: s.optional(), b: n }), o({ b: n })],
  ["removed a", o({ a: s }), o({})],
  ["required a", o({ a: s.optional() }), o({ a: s })],
  ["required a", o({ a: n.default(1) }), o({ a: n })],
  ["required b", o({ a: s }), o({ a: s, b: n })],
  ["default a", o({ a: n.default(1) }), o({ a: n.default(2) })],
  ["default a", o({ a: n.default(1) }), o({ a: n.optional() })],
  [
    "renamed a[].b.c",
    o({ a: z.array(o({ b: o({ c: n.default(0) }) })) }),
    o({ a: z.array(o({ b: o({ d: n.default(0) }) })) }),
  ],
  ["narrowed", s, n],
  ["narrowed", s.nullable(), s],
  ["narrowed", n, z.int()],
  ["narrowed", n.min(0), n.positive()],
  ["narrowed", n.max(10), n.max(9)],
  ["narrowed", z.int().multipleOf(2), z.int().multipleOf(4)],
  ["narrowed", s.max(5), s.max(4)],
  ["narrowed", s, s.regex(/a/)],
  ["narrowed", s.regex(/a/), s.regex(/a/).regex(/b/)],
  ["narrowed", s, z.enum(["a"])],
  ["narrowed", z.enum(["a", "b"]), z.enum(["a", "c"])],
  ["narrowed", z.boolean(), z.literal(true)],
  ["narrowed", z.array(s), z.array(s).min(1)],
  ["narrowed [1]", z.tuple([s, n]), z.tuple([s, s])],
  ["narrowed *", z.record(s, n), z.record(s, n.min(0))],
  ["narrowed (keys)", z.record(s, n), z.record(s.max(3), n)],
  ["narrowed *", z.looseObject({ a: s }), z.strictObject({ a: s })],
  ["narrowed a", o({ a: z.unknown() }), o({ a: s })],
  ["narrowed", payment(card({})), payment()],
  ["renamed last", payment(card({ last: s.default("") })), payment(card({ digits: s.default("") }))],
  ["narrowed a.cents", o({ a: named("A", n) }), o({ a: named("B", n.min(0)) })],
  ["narrowed leaf", tree(n), tree(n.min(0))],
  ["removed b", o({ a: s }).and(o({ b: s })), o({ a: s })],
  ["widened?", z.enum(["a"]), z.enum(["a", "b"])],
  ["widened?", z.enum(["a", "b"]), s.max(1)],
  ["widened?", z.int().min(1), n.positive()],
  ["widened? a", o({ a: s }), o({ a: s.optional() })],
  ["widened? b", z.strictObject({ a: s }), z.strictObject({ a: s, b: s.optional() })],
  ["widened?", payment(), payment(card({}))],
  ["", o({ a: s }), o({ b: n.default(0), a: s.describe("A"), c: s.optional() })],
  ["", z.int().min(1), z.int().positive()],
  ["", z.enum(["a", "b"]), z.union([z.literal("b"), z.literal("a")])],
  ["", o({ a: named("C", n) }), o({ a: o({ cents: n }) })],
  ["", o({ a: s }).and(o({ b: s })), o({ a: s, b: s })],
  ["", tree(z.json()), tree(z.json())],
  ["", o({ constructor: z.unknown(), at: z.email() }), o({ constructor: z.unknown(), at: z.email() })],
])("a schema's change %# is reported as '%s'", (expected, before, after) => {
  expect(changes(defineMessage("t", before), defineMessage("t", after))).toBe(expected);
});

const type = (options = {}, name = "t") => defineMessage(name, o({ a: s, b: s }), options);
const same = (old) => old;
const handling = (name, types, options = {}) =>
  types.reduce((each, one) => each.on(one, () => {}), defineEndpoint(name, options));
const saga = (state, timeout) =>
  defineSaga("s", { store: memoryStore(), state, initial: same }).onTimeout(timeout, () => {});

test.each<[string, unknown, unknown]>([
  ["version?", type(), defineMessage("t", n, { version: 2, upcast: { 1: same } })],
  ["upcast, version?", type(), type({ version: 3, upcast: { 2: same } })],
  ["upcast", type({ version: 2, upcast: { 1: same } }), type({ version: 2 })],
  ["version", type({ version: 2 }), type()],
  ["key", type({ key: ({ a }) => a }), type({ key: ({ b }) => b })],
  ["key", type({ key: ({ a, b }) => `${a}:${b}` }), type({ key: ({ a, b }) => `${a}/${b}` })],
  ["key", type({ key: ({ a }) => a }), type({ key: ({ a }) => a.toLowerCase() })],
  ["key", type({ key: ({ a }) => a }), type()],
  ["", type({ key: ({ a }) => a }), type({ key: (payload) => String(payload.a) })],
  ["topic", type(), type({ topic: "u" })],
  ["encryption", type(), type({ encrypted: true })],
  ["encryption", type({ encrypted: true }), type()],
  ["encryption?", type(), type({ encrypted: "accept-clear" })],
  ["content-type", defineMessage("t", s), defineMessage("t", s, { codec: "text" })],
  [
    "format",
    type({ format: asCloudEvent({ source: "/a" }) }),
    type({ format: asCloudEvent({ source: "/b" }) }),
  ],
  ["removed", type(), type({}, "u")],
  ["", type(), type({ formerly: ["t"] }, "u")],
  ["name", type(), type({ formerly: ["t"], sendAs: "u" }, "u")],
  ["name?", type({ formerly: ["t"] }, "u"), type({ formerly: ["t"], sendAs: "u" }, "u")],
  ["formerly, name?", type({ formerly: ["t"] }, "u"), type({}, "u")],
  ["narrowed", defineRequest("r", s, n), defineRequest("r", s, s)],
  ["removed", handling("e", [type()]), handling("f", [type()])],
  ["", handling("e", [type()]), handling("f", [type({ formerly: ["t"] }, "u")], { formerly: ["e"] })],
  ["handler", handling("e", [type()]), [handling("e", []), type()]],
  ["ordered", handling("e", []), handling("e", [], { ordered: true })],
  [
    "narrowed, renamed a",
    saga(o({ a: n.default(0) }), defineMessage("t", n)),
    saga(o({ b: n.default(0) }), defineMessage("t", s)),
  ],
])("a definition's change %# is reported as '%s'", (expected, before, after) => {
  expect(changes(before, after)).toBe(expected);
});
