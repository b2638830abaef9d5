import { BrokerError } from "../broker-error.js";
import type { Node } from "../broker/namespace.js";
import {
  correlationFilter,
  type Filter,
  type PropertyValue,
  sqlFilter,
  type SystemProperty,
} from "../broker/rule.js";
import { Subscription } from "../broker/subscription.js";
import { composite, entriesOf, numberOf, textOf, types, type Value } from "../wire/codec.js";
import type { Body, Reply } from "./request.js";

/** Microsoft's AMQP vendor number, 0x137, is the high half of each. */
const Descriptor = {
  rule: 0x137_0000_0004,
  emptyAction: 0x137_0000_0005,
  // These three really do have a zero less.
  trueFilter: 0x13_7000_0007,
  falseFilter: 0x13_7000_0008,
  correlationFilter: 0x13_7000_0009,
} as const;

/** In the order of an encoded correlation filter's fields. */
const KEYS: Record<SystemProperty, string> = {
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
  if (textOf(entriesOf(description.get("sql-rule-action")).get("expression"))) {
    throw BrokerError.unsupported("rule actions");
  }
  subscriptionOf(node).addRule({
    name: textOf(body.get("rule-name")) ?? "",
    filter: readFilter(description),
  });
  return { status: 200 };
}

export function removeRule(node: Node, body: Body): Reply {
  subscriptionOf(node).rules.remove(textOf(body.get("rule-name")) ?? "");
  return { status: 200 };
}

export function enumerateRules(node: Node, body: Body): Reply {
  const page = subscriptionOf(node)
    .rules.sorted()
    .slice(numberOf(body.get("skip")))
    .slice(0, numberOf(body.get("top")));
  const rules = page.map(({ name, filter }) => ({
    "rule-description": composite(Descriptor.rule, [
      filterValue(filter),
      composite(Descriptor.emptyAction, []),
      types.wrap_string(name),
    ]),
  }));
  return { status: 200, body: { rules } };
}

function subscriptionOf({ entity }: Node): Subscription {
  if (entity instanceof Subscription) return entity;
  throw new BrokerError("not-allowed", "Only a subscription has rules.");
}

function readFilter(description: Body): Filter {
  const expression = textOf(entriesOf(description.get("sql-filter")).get("expression"));
  if (expression !== undefined) return sqlFilter(expression);
  const conditions = entriesOf(description.get("correlation-filter"));
  const application = [...entriesOf(conditions.get("properties"))].map(([key, { value }]) => {
    if (["string", "number", "boolean"].includes(typeof value) || (value instanceof Date && !isNaN(+value))) {
      return [key, value as PropertyValue] as const;
    }
    throw new BrokerError("bad-argument", `The filter's '${key}' must be a string, number, boolean or date.`);
  });
  return correlationFilter((property) => textOf(conditions.get(KEYS[property])), application);
}

function filterValue(filter: Filter): Value {
  if (filter.kind === "constant") {
    return composite(filter.matches ? Descriptor.trueFilter : Descriptor.falseFilter, []);
  }
  const system = new Map<string, string>(filter.system);
  return composite(Descriptor.correlationFilter, [
    ...Object.keys(KEYS).map((property) => types.wrap(system.get(property))),
    types.wrap(new Map(filter.application)),
  ]);
}
