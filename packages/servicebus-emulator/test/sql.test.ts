import fc from "fast-check";
import rhea from "rhea";
import { describe, expect, it } from "vitest";
import { readContent } from "../src/broker/content.js";
import { MessageRow } from "../src/broker/message-row.js";
import { perform, truthOf } from "../src/sql/evaluate.js";
import { Parser } from "../src/sql/parser.js";
import { type NamedValues, SqlError } from "../src/sql/sql-value.js";

const { types } = rhea;
const ID = "0f8fad5b-d9cb-469f-a165-70867728950e";

function rowOf(properties: object) {
  const bytes = rhea.message.encode({
    body: "body",
    subject: "Order",
    message_id: 7,
    ttl: 60_000,
    application_properties: properties,
  });
  const content = readContent(bytes);
  return new MessageRow({ content, hops: 0, enqueuedAt: 0, timeToLive: Infinity, enqueueSequenceNumber: 3 });
}

const ROW = rowOf({
  n: 7,
  half: 0.5,
  s: "50% off",
  yes: true,
  nothing: null,
  early: new Date(1000),
  late: new Date(61_000),
  id: types.wrap_uuid(rhea.string_to_uuid(ID)),
  big: types.wrap_long(Buffer.from("0020000100000001", "hex")),
  bytes: Buffer.alloc(1),
  'odd ]name"': 1,
  größe: 2,
});
const PARAMETERS: NamedValues = [
  ["@n", 7],
  ["@minute", { type: "time span", value: 60_000 }],
];

const truth = (filter: string, row = ROW) => truthOf(new Parser(filter, PARAMETERS).filter(), row);
const act = (action: string) => perform(new Parser(action, PARAMETERS).action(), ROW);

describe("a filter", () => {
  it.each([
    "n = 7 AND N = 7.0 and user.n = 0.7E1 AND n = @N",
    "n <> 8 AND n != 8 AND n < 8 AND n <= 7 AND n > half AND n >= 7",
    "1 + 2 * 3 = 7 AND (1 + 2) * 3 = 9 AND 10 - 2 - 3 = 5 AND - -n = +n",
    "n / 2 = 3 AND n / 2.0 = 3.5 AND -n % 4 = -3 AND n / 0.0 > 1E308",
    "big = 9007203549708289 AND big <> 9007203549708288 AND -9223372036854775808 < 0",
    "1 = 1 OR 1 = 0 AND 1 = 0",
    "NOT 1 = 0 AND NOT (1 = 1 AND 1 = 0) AND ((n)) = 7 AND (TRUE)",
    "s + '!' = '50% off!' AND 'it''s' LIKE 'it_s' AND 'n' + n = 'n7' AND s > '5'",
    "s LIKE '50!%%' ESCAPE '!' AND s NOT LIKE '50!%' ESCAPE '!' AND s NOT LIKE '%OFF' AND '.' NOT LIKE '.*'",
    "n IN (1, 3 + 4) AND s NOT IN ('a') AND n IN (missing, 7)",
    "yes = TRUE AND yes <> false",
    "missing IS NULL AND nothing IS NULL AND n IS NOT NULL AND sys.To IS NULL",
    "EXISTS(nothing) AND EXISTS(bytes) AND NOT EXISTS(missing) AND EXISTS(sys.Label) AND NOT EXISTS(sys.To)",
    '[odd ]]name"] = 1 AND user."odd ]name""" = 1 AND GRÖßE = 2',
    "property('N') = 7 AND p('ha' + 'lf') = .5 AND p IS NULL",
    "sys.label = 'Order' AND SYS.MessageId = '7' AND sys.SequenceNumber = 3 AND sys.Size > 0",
    "late > early AND late - early = @minute AND early + @minute = late",
    "sys.TimeToLive = @minute AND sys.ExpiresAtUtc - sys.EnqueuedTimeUtc = @minute",
    "id = id AND newid() <> newid()",
    "missing = 1 OR n = 7",
    "NOT (missing = 1 AND n = 0)",
    "\tn\r\n=\u00a07 ",
  ])("%s is true", (filter) => expect(truth(filter)).toBe(true));

  it.each([
    "missing = 1",
    "NOT missing = 1",
    "nothing <> 1",
    "n = NULL",
    "-missing + 1 > 0",
    "missing NOT IN (1)",
    "n NOT IN (1, missing)",
    "missing NOT LIKE 'a'",
    "s LIKE '%' ESCAPE missing",
    "missing = 1 AND n = 7",
    "missing = 1 OR n = 0",
  ])("%s is unknown", (filter) => expect(truth(filter)).toBeUndefined());

  it.each([
    ["n / 0 = 1", "Division by zero"],
    ["s = 1", "'=' cannot be applied to string and number"],
    ["yes > FALSE", "boolean and boolean"],
    ["-s = 1", "cannot be applied to string"],
    ["bytes = bytes", "opaque value"],
    ["n LIKE '7'", "must be a string"],
    ["p(n) = 1", "must be a string"],
    ["sys.Colour = 1", "no system property 'Colour'"],
  ])("%s fails on the message", (filter, problem) => {
    const predicate = new Parser(filter, []).filter();
    expect(() => truthOf(predicate, ROW)).toThrow(problem);
  });

  it.each([
    ["", "Expected a value at character 1, and found the end"],
    ["n", "Expected a comparison"],
    ["n AND TRUE", "Expected a comparison at character 3"],
    ["n == 1", "character 4"],
    ["n = 1 = 1", "Expected AND, OR or the end"],
    ["(n = 1", "Expected ')'"],
    ["(n = 1) + 1 = 2", "cannot be used as a value"],
    ["s = 'open", "never closed at character 5"],
    ["s = ‘curly’", "Nothing valid starts at character 5"],
    ["n = 1x", "Nothing valid starts"],
    ["n = 9223372036854775808", "out of range"],
    ["n IN ()", "Expected a value"],
    ["n NOT 1", "IN or LIKE"],
    ["1 IS NULL", "takes a property"],
    ["EXISTS(1)", "takes a property"],
    ["app.name = 1", "neither sys nor user"],
    ["len(s) = 1", "no function 'len'"],
    ["n = @other", "'@other' has no value"],
    ["s LIKE 1", "must be a string"],
    ["s LIKE 'a' ESCAPE 'ab'", "one character"],
    ["s LIKE 'a!' ESCAPE '!'", "cannot end with"],
    ["n = 1".padEnd(1025), "longer than 1024"],
    [`${"(".repeat(129)}n = 1${")".repeat(129)}`, "more than 128 levels"],
    [`${"-".repeat(200)}n = 1`, "more than 128 levels"],
  ])("is refused, case %#", (filter, problem) => {
    expect(() => new Parser(filter, PARAMETERS).filter()).toThrow(problem);
  });

  it("matches a pattern that would stall a regular expression", () => {
    expect(truth(`s LIKE '${"%a".repeat(400)}b'`, rowOf({ s: "a".repeat(30_000) }))).toBe(false);
  });
});

describe("an action", () => {
  it.each([
    ["SET a = 1; SET b = a + 1 SET c = b * 2, SET N = c;", "c = 4 AND n = 4"],
    ["REMOVE N REMOVE missing", "NOT EXISTS(n)"],
    ["SET n = NULL", "EXISTS(n) AND n IS NULL"],
    ["SET n = missing SET a = missing", "n = 7 AND NOT EXISTS(a)"],
    ["SET half = 1", "half / 2 = 0.5"],
    ["SET a = bytes SET b = big + 2", "EXISTS(a) AND b = 9007203549708291"],
    ["SET late = '1970-01-01T00:00:01'", "late = early"],
    [`SET a = id SET id = newid() SET id = '${ID.toUpperCase()}'`, "id = a"],
    ["SET sys.Label = sys.Label + n SET sys.SessionId = n", "sys.Label = 'Order7' AND sys.SessionId = '7'"],
    ["SET sys.Label = NULL", "sys.Label IS NULL AND sys.MessageId = '7'"],
    ["SET sys.TimeToLive = '00:02:00' SET a = sys.TimeToLive", "a = @minute + @minute"],
  ])("%s makes it true that %s", (action, filter) => expect(truth(filter, act(action))).toBe(true));

  it.each([
    ["a = 1", "Expected SET or REMOVE"],
    ["SET a = 1 AND b = 2", "Expected SET or REMOVE"],
    ["REMOVE sys.Label", "cannot be removed"],
    ["SET a=1;".repeat(33), "over 32 statements"],
    ["SET sys.Size = 1", "cannot be set"],
    ["SET sys.TimeToLive = 'soon'", "time span is invalid"],
    ["SET late = 'tomorrow'", "date is invalid"],
    [`SET sys.SessionId = '${"x".repeat(129)}'`, "exceeds 128"],
    ["SET s = s + s;".repeat(32), "at most 32768"],
  ])("is refused or fails, case %#", (action, problem) => expect(() => act(action)).toThrow(problem));
});

describe("the parser", () => {
  /** Text, with how tightly it binds and what it should come to. Unknown is a half, so AND is the minimum. */
  type Term = { text: string; binding: number; value: number | undefined };
  const within = (binding: number, term: Term) => (term.binding < binding ? `(${term.text})` : term.text);
  const OPERATORS: Record<string, [binding: number, apply: (a: number, b: number) => number | boolean]> = {
    OR: [1, Math.max],
    AND: [2, Math.min],
    "<": [4, (a, b) => a < b],
    ">=": [4, (a, b) => a >= b],
    "<>": [4, (a, b) => a !== b],
    "+": [5, (a, b) => a + b],
    "-": [5, (a, b) => a - b],
    "*": [6, (a, b) => a * b],
  };
  const joined = (side: fc.Arbitrary<Term>, ...operators: string[]) =>
    fc.tuple(side, fc.constantFrom(...operators), side).map(([a, operator, b]): Term => {
      const [binding, apply] = OPERATORS[operator]!;
      const unknown = binding === 4 ? 0.5 : undefined;
      const value = a.value === undefined || b.value === undefined ? unknown : +apply(a.value, b.value);
      return { text: `${within(binding, a)} ${operator} ${within(binding + 1, b)}`, binding, value };
    });
  const leaves = Object.entries({ 0: 0, 2: 2, "-3": -3, n: 7, "user.[N]": 7, missing: undefined });
  const { predicate } = fc.letrec<{ expression: Term; predicate: Term }>((tie) => ({
    expression: fc.oneof(
      { maxDepth: 2 },
      fc.constantFrom(...leaves.map(([text, value]) => ({ text, value, binding: 7 }))),
      joined(tie("expression"), "+", "-", "*"),
    ),
    predicate: fc.oneof(
      { maxDepth: 4 },
      joined(tie("expression"), "<", ">=", "<>"),
      joined(tie("predicate"), "AND", "OR"),
      tie("predicate").map((term) => ({
        text: `NOT ${within(3, term)}`,
        binding: 3,
        value: 1 - term.value!,
      })),
    ),
  }));

  it("agrees with a model of precedence and of three-valued logic", () => {
    const property = fc.property(predicate, ({ text, value }) => {
      expect(Number(truth(text) ?? 0.5)).toBe(value);
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });

  it("reads any text back from its quotes", () => {
    const property = fc.property(
      fc.string({ minLength: 1, unit: fc.constantFrom(..."a '\"[]\\é%\n".split("")) }),
      (text) => {
        const names = [`[${text.replaceAll("]", "]]")}]`, `"${text.replaceAll('"', '""')}"`];
        const filter = names.map((name) => `${name} = '${text.replaceAll("'", "''")}'`).join(" AND ");
        expect(truth(filter, rowOf({ [text]: text }))).toBe(true);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  it("agrees with a regular expression about LIKE", () => {
    const word = (letters: string) =>
      fc.string({ unit: fc.constantFrom(...letters.split("")), maxLength: 6 });
    const property = fc.property(word("ab"), word("ab%_"), (text, pattern) => {
      const expected = new RegExp(`^${pattern.replaceAll("%", ".*").replaceAll("_", ".")}$`).test(text);
      expect(truth(`'${text}' LIKE '${pattern}'`)).toBe(expected);
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });

  it("throws only its own error at a damaged filter", () => {
    const scrap = fc.constantFrom("", ..."()'[.,@e/".split(""), " LIKE ", " IN ", " IS ", " late ", " s ");
    const property = fc.property(predicate, fc.nat(), fc.nat(3), scrap, ({ text }, place, cut, insert) => {
      const at = place % text.length;
      let outcome: unknown;
      try {
        outcome = truth(text.slice(0, at) + insert + text.slice(at + cut));
      } catch (error) {
        outcome = error instanceof SqlError || error;
      }
      expect([true, false, undefined]).toContain(outcome);
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });
});
