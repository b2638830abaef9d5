import { BrokerError } from "../broker-error.js";
import type { Node } from "../broker/namespace.js";
import {
  correlationFilter,
  COMPATIBILITY_LEVEL,
  type Filter,
  type Sql,
  sqlAction,
  sqlFilter,
  type TextProperty,
} from "../broker/rule.js";
import { Subscription } from "../broker/subscription.js";
import { fromAmqp, toAmqp } from "../sql/convert.js";
import { isKnown, typeOf } from "../sql/sql-value.js";
import { composite, entriesOf, numberOf, textOf, types, type Value } from "../wire/codec.js";
import type { Body, Reply } from "./request.js";

/** Microsoft's AMQP vendor number, 0x137, is the high half of each. */
const Descriptor = {
  rule: 0x137_0000_0004,
  emptyAction: 0x137_0000_0005,
  sqlAction: 0x137_0000_0006,
  // These four really do have a zero less.
  sqlFilter: 0x13_7000_0006,
  trueFilter: 0x13_7000_0007,
  falseFilter: 0x13_7000_0008,
  correlationFilter: 0x13_7000_0009,
} as const;

/** In the order of an encoded correlation filter's fields. */
const KEYS: Record<TextProperty, string> = {
  CorrelationId: "correlation-id",
  MessageId: "message-id",
  To: "to",
  ReplyTo: "reply-to",
  Label: "label",
  SessionId: "session-id",
  ReplyToSessionId: "reply-to-session-id",
  ContentType: "content-type",
};

export function addRule(node: Node, body: Body): Reply {
  const description = entriesOf(body.get("rule-description"));
  const action = readSql(description.get("sql-rule-action"));
  subscriptionOf(node).addRule({
    name: textOf(body.get("rule-name")) ?? "",
    filter: readFilter(description),
    action: action && sqlAction(action),
  });
  return { status: 200 };
}

export function removeRule(node: Node, body: Body): Reply {
  subscriptionOf(node).removeRule(textOf(body.get("rule-name")) ?? "");
  return { status: 200 };
}

export function enumerateRules(node: Node, body: Body): Reply {
  const page = subscriptionOf(node)
    .rules.sorted()
    .slice(numberOf(body.get("skip")))
    .slice(0, numberOf(body.get("top")));
  const rules = page.map(({ name, filter, action }) => ({
    "rule-description": composite(Descriptor.rule, [
      filterValue(filter),
      action ? sqlValue(Descriptor.sqlAction, action) : composite(Descriptor.emptyAction, []),
      types.wrap_string(name),
    ]),
  }));
  return { status: 200, body: { rules } };
}

function subscriptionOf({ entity }: Node): Subscription {
  if (entity instanceof Subscription) return entity;
  throw new BrokerError("not-allowed", "Only a subscription has rules.");
}

function readSql(map: Value | undefined): Sql | undefined {
  const expression = textOf(entriesOf(map).get("expression"));
  return expression === undefined ? undefined : { expression, parameters: [] };
}

function readFilter(description: Body): Filter {
  const sql = readSql(description.get("sql-filter"));
  if (sql) return sqlFilter(sql);
  const conditions = entriesOf(description.get("correlation-filter"));
  const application = [...entriesOf(conditions.get("properties"))].map(([key, field]) => {
    const value = fromAmqp(field);
    if (isKnown(value) && typeOf(value) !== "opaque value") return [key, value] as const;
    throw new BrokerError("bad-argument", `The filter's '${key}' must be a string, number, boolean or date.`);
  });
  return correlationFilter((property) => textOf(conditions.get(KEYS[property])), application);
}

function sqlValue(descriptor: number, { expression }: Sql): Value {
  return composite(descriptor, [types.wrap_string(expression), types.wrap_int(COMPATIBILITY_LEVEL)]);
}

function filterValue(filter: Filter): Value {
  if (filter.kind === "sql") return sqlValue(Descriptor.sqlFilter, filter);
  if (filter.kind === "constant") {
    return composite(filter.matches ? Descriptor.trueFilter : Descriptor.falseFilter, []);
  }
  const system = new Map<string, string>(filter.system);
  return composite(Descriptor.correlationFilter, [
    ...Object.keys(KEYS).map((property) => types.wrap(system.get(property))),
    types.Map32(filter.application.flatMap(([key, value]) => [types.wrap_string(key), toAmqp(value)])),
  ]);
}
