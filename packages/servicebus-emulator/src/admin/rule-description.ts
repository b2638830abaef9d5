import { z } from "zod";
import { BrokerError } from "../broker-error.js";
import {
  COMPATIBILITY_LEVEL,
  correlationFilter,
  type Filter,
  type Rule,
  type Sql,
  sqlAction,
  sqlFilter,
} from "../broker/rule.js";
import type { Subscription } from "../broker/subscription.js";
import { asText, type Known, type NamedValues, timeValue } from "../sql/sql-value.js";
import { childrenOf, listOf, type Resource, validate } from "./atom.js";
import { formatTimeSpan, timeSpan } from "./time-span.js";

const PAIR = "KeyValueOfstringanyType";

const optionalText = z.string().optional();
const pair = z.object({
  Key: z.string(),
  Value: z.object({ "@type": z.string(), "#text": z.string().default("") }),
});

const integer = z.coerce.bigint().pipe(z.int64());
const VALUE_TYPES = new Map<string | undefined, z.ZodType<Known>>([
  ["string", z.string()],
  ["int", integer],
  ["long", integer],
  ["double", z.coerce.number()],
  ["boolean", z.stringbool()],
  ["dateTime", z.coerce.date().transform((date) => timeValue("date", +date))],
  ["duration", timeSpan.pipe(z.number()).transform((span) => timeValue("time span", span))],
  ["guid", z.guid().transform((guid) => ({ type: "GUID", value: guid.toLowerCase() }) as const)],
]);

export function readRule(description: unknown, name: string): Rule {
  const { Filter, Action } = childrenOf(description);
  return { name, filter: readFilter(childrenOf(Filter)), action: sqlAction(readSql(childrenOf(Action), "")) };
}

function readFilter(filter: Record<string, unknown>): Filter {
  const type = filter["@type"];
  if (type === "CorrelationFilter") {
    return correlationFilter(
      (property) => validate(optionalText, filter[property]),
      readPairs(filter.Properties),
    );
  }
  return sqlFilter(readSql(filter, type === "SqlFilter" ? "" : type === "FalseFilter" ? "1=0" : "1=1"));
}

function readSql({ SqlExpression, Parameters }: Record<string, unknown>, implied: string): Sql {
  return { expression: validate(optionalText, SqlExpression) ?? implied, parameters: readPairs(Parameters) };
}

function readPairs(element: unknown): NamedValues {
  return validate(z.array(pair), listOf(element, PAIR)).map(({ Key, Value }) => {
    const schema = VALUE_TYPES.get(Value["@type"].split(":").at(-1));
    if (!schema) throw BrokerError.unsupported(`rules with values of the type ${Value["@type"]}`);
    return [Key, validate(schema, Value["#text"])];
  });
}

export function describeRule(subscription: Subscription, { name, filter, action }: Rule): Resource {
  const Action = action ? describeSql("SqlRuleAction", action) : { "@i:type": "EmptyRuleAction" };
  return {
    path: `${subscription.path}/Rules/${name}`,
    name,
    element: "RuleDescription",
    description: { Filter: describeFilter(filter), Action, Name: name },
  };
}

function describeFilter(filter: Filter): object {
  if (filter.kind === "sql") return describeSql("SqlFilter", filter);
  if (filter.kind === "constant") return describeSql(filter.matches ? "TrueFilter" : "FalseFilter", filter);
  return {
    "@i:type": "CorrelationFilter",
    ...Object.fromEntries(filter.system),
    Properties: describePairs(filter.application),
  };
}

function describeSql(type: string, { expression, parameters }: Sql): object {
  return {
    "@i:type": type,
    SqlExpression: expression,
    CompatibilityLevel: COMPATIBILITY_LEVEL,
    Parameters: describePairs(parameters),
  };
}

function describePairs(values: NamedValues): object | undefined {
  const pairs = values.map(([Key, value]) => {
    const [type, text] = describeValue(value);
    // The SDK cuts five characters off the type, so the prefix must be this long.
    const Value = {
      "@i:type": `d6p1:${type}`,
      "@xmlns:d6p1": "http://www.w3.org/2001/XMLSchema",
      "#text": text,
    };
    return { Key, Value };
  });
  return pairs.length > 0 ? { [PAIR]: pairs } : undefined;
}

function describeValue(value: Known): readonly [type: string, text: string] {
  if (typeof value === "object") {
    if (value.type === "time span") return ["duration", formatTimeSpan(value.value)];
    return [value.type === "date" ? "dateTime" : "guid", asText(value)];
  }
  if (typeof value !== "bigint") return [typeof value === "number" ? "double" : typeof value, String(value)];
  if (value === BigInt.asIntN(32, value)) return ["int", String(value)];
  // The JavaScript SDK cannot read a `long`, so that is kept for what needs it.
  return [Number.isSafeInteger(Number(value)) ? "double" : "long", String(value)];
}
