import { BrokerError } from "../broker-error.js";
import type { Fields, Value } from "../wire/codec.js";

/** What a correlation filter can test: the admin API's name for each, and its place in an AMQP message. */
const SYSTEM_PROPERTIES = {
  CorrelationId: 5,
  MessageId: 0,
  To: 2,
  ReplyTo: 4,
  Label: 3,
  SessionId: 10,
  ReplyToSessionId: 12,
  ContentType: 6,
} as const;

export type SystemProperty = keyof typeof SYSTEM_PROPERTIES;
export type PropertyValue = string | number | boolean | Date;

export type Filter =
  | { readonly kind: "constant"; readonly expression: string; readonly matches: boolean }
  | {
      readonly kind: "correlation";
      readonly system: readonly (readonly [SystemProperty, string])[];
      readonly application: readonly (readonly [string, PropertyValue])[];
    };

export interface Rule {
  readonly name: string;
  readonly filter: Filter;
}

export interface MessageProperties {
  readonly system: Fields;
  readonly application: ReadonlyMap<string, Value>;
}

export const DEFAULT_RULE: Rule = { name: "$Default", filter: sqlFilter("1=1") };

export function sqlFilter(expression: string): Filter {
  const compact = expression.replaceAll(/\s/g, "").toLowerCase();
  const matches = compact === "1=1" || compact === "true";
  if (matches || compact === "1=0" || compact === "false") return { kind: "constant", expression, matches };
  throw BrokerError.unsupported("SQL filters other than 1=1 and 1=0. Use a correlation filter");
}

export function correlationFilter(
  conditionOn: (property: SystemProperty) => string | undefined,
  application: readonly (readonly [string, PropertyValue])[],
): Filter {
  const system = (Object.keys(SYSTEM_PROPERTIES) as SystemProperty[]).flatMap((property) => {
    const value = conditionOn(property);
    return value ? [[property, value] as const] : [];
  });
  if (system.length + application.length > 0) return { kind: "correlation", system, application };
  throw new BrokerError("bad-argument", "A correlation filter needs at least one system or user property.");
}

/** `properties` is asked for only if the filter needs it. */
export function matches(filter: Filter, properties: () => MessageProperties): boolean {
  if (filter.kind === "constant") return filter.matches;
  const { system, application } = properties();
  return (
    filter.system.every(([property, wanted]) => system[SYSTEM_PROPERTIES[property]]?.value === wanted) &&
    filter.application.every(([key, wanted]) => {
      const actual = application.get(key)?.value;
      return wanted instanceof Date ? actual instanceof Date && +actual === +wanted : actual === wanted;
    })
  );
}
