import { z } from "zod";
import { BrokerError } from "../broker-error.js";
import { correlationFilter, type Filter, type PropertyValue, type Rule, sqlFilter } from "../broker/rule.js";
import type { Subscription } from "../broker/subscription.js";
import { childrenOf, type Resource, validate } from "./atom.js";

const optionalText = z.string().optional();
const pair = z.object({
  Key: z.string(),
  Value: z.object({ "@type": z.string(), "#text": z.string().default("") }),
});

const number = z.coerce.number();
const VALUE_TYPES = new Map<string | undefined, z.ZodType<PropertyValue>>([
  ["string", z.string()],
  ["int", number],
  ["long", number],
  ["double", number],
  ["boolean", z.stringbool()],
  ["dateTime", z.coerce.date()],
]);

export function readRule(description: unknown, name: string): Rule {
  const { Filter, Action } = childrenOf(description);
  if (childrenOf(Action).SqlExpression) throw BrokerError.unsupported("rule actions");
  return { name, filter: readFilter(childrenOf(Filter)) };
}

function readFilter(filter: Record<string, unknown>): Filter {
  if (filter["@type"] !== "CorrelationFilter") {
    const implied = filter["@type"] === "FalseFilter" ? "1=0" : "1=1";
    return sqlFilter(validate(optionalText, filter.SqlExpression) ?? implied);
  }
  const pairs = validate(z.array(pair), [childrenOf(filter.Properties).KeyValueOfstringanyType ?? []].flat());
  const application = pairs.map(({ Key, Value }) => {
    const schema = VALUE_TYPES.get(Value["@type"].split(":").at(-1));
    if (!schema) throw BrokerError.unsupported(`filters on values of the type ${Value["@type"]}`);
    return [Key, validate(schema, Value["#text"])] as const;
  });
  return correlationFilter((property) => validate(optionalText, filter[property]), application);
}

export function describeRule(subscription: Subscription, { name, filter }: Rule): Resource {
  return {
    path: `${subscription.path}/Rules/${name}`,
    name,
    element: "RuleDescription",
    description: { Filter: describeFilter(filter), Action: { "@i:type": "EmptyRuleAction" }, Name: name },
  };
}

function describeFilter(filter: Filter): object {
  if (filter.kind === "constant") {
    const type = filter.matches ? "TrueFilter" : "FalseFilter";
    return { "@i:type": type, SqlExpression: filter.expression, CompatibilityLevel: 20 };
  }
  const pairs = filter.application.map(([Key, value]) => ({
    Key,
    Value: {
      // The SDK cuts five characters off the type, so the prefix must be this long.
      "@i:type": `d6p1:${typeOf(value)}`,
      "@xmlns:d6p1": "http://www.w3.org/2001/XMLSchema",
      "#text": value instanceof Date ? value.toISOString() : String(value),
    },
  }));
  return {
    "@i:type": "CorrelationFilter",
    ...Object.fromEntries(filter.system),
    ...(pairs.length > 0 && { Properties: { KeyValueOfstringanyType: pairs } }),
  };
}

function typeOf(value: PropertyValue): string {
  if (value instanceof Date) return "dateTime";
  return typeof value === "number" ? "double" : typeof value;
}
