import { pathOf } from "./entity.js";
import type { Entity } from "./layout.js";

const NAMESPACES = "Microsoft.ServiceBus/namespaces";
const API_VERSION = "2021-11-01";
const TYPES = {
  queue: "queues",
  topic: "topics",
  subscription: "topics/subscriptions",
  rule: "topics/subscriptions/rules",
} as const;

/** No type has this name. */
const NO_TYPE = "(none)";

const HEADER = `// Written by "ackord topology --format bicep".

@description('The Service Bus namespace, which must exist.')
param namespaceName string

resource serviceBus '${NAMESPACES}@${API_VERSION}' existing = {
  name: namespaceName
}
`;

/** A Bicep file that creates `entities`, each of which refers only to those before it. */
export function toBicep(entities: readonly Entity[]): string {
  const symbols = new Map<string, string>();
  const taken = new Set<string>();
  const symbolOf = (kind: Entity["kind"], name: string): string => {
    const id = `${kind} ${name.toLowerCase()}`;
    const stem = `${kind}_${name.replace(/\W/g, "_")}`.slice(0, 200);
    for (let count = 1; !symbols.has(id); count++) {
      const symbol = count === 1 ? stem : `${stem}_${count}`;
      if (!taken.has(symbol.toLowerCase())) symbols.set(id, symbol);
      taken.add(symbol.toLowerCase());
    }
    return symbols.get(id) as string;
  };
  const resource = (
    { kind, name: path }: Pick<Entity, "kind" | "name">,
    parent: string,
    name: string,
    properties: object,
    dependsOn: readonly string[] = [],
  ): string =>
    [
      `resource ${symbolOf(kind, path)} '${NAMESPACES}/${TYPES[kind]}@${API_VERSION}' = {`,
      `  parent: ${parent}`,
      // A slash would start a child resource, so Resource Manager takes a tilde in its place.
      `  name: ${literal(name.replaceAll("/", "~"))}`,
      `  properties: ${literal(properties, "  ")}`,
      ...(dependsOn.length > 0
        ? ["  dependsOn: [", ...dependsOn.map((symbol) => `    ${symbol}`), "  ]"]
        : []),
      "}\n",
    ].join("\n");
  const targetsOf = (settings: { forwardTo?: string; forwardDeadLetteredMessagesTo?: string }): string[] =>
    [settings.forwardTo, settings.forwardDeadLetteredMessagesTo].flatMap((queue) =>
      queue ? [symbolOf("queue", queue)] : [],
    );

  const resources = entities.flatMap((entity): string[] => {
    if (entity.kind === "topic") return [resource(entity, "serviceBus", entity.name, entity.properties)];
    if (entity.kind === "queue")
      return [resource(entity, "serviceBus", entity.name, entity.properties, targetsOf(entity.properties))];
    const { at } = entity;
    const subscription = symbolOf("subscription", pathOf(at));
    if (entity.kind === "rule")
      return [
        resource(entity, subscription, entity.properties.name, ruleFor(entity.properties.filter.subject)),
      ];
    const { defaultRuleOptions, ...settings } = entity.properties;
    const own = resource(entity, symbolOf("topic", at.topic), at.subscription, settings, targetsOf(settings));
    if (!defaultRuleOptions) return [own];
    // A subscription starts with a rule that takes everything. A template cannot delete that, so it makes it take nothing.
    const rules = entities.filter((each) => each.kind === "rule" && pathOf(each.at) === pathOf(at));
    const dependsOn = rules.map(({ name }) => symbolOf("rule", name));
    return [
      own,
      resource(
        { kind: "rule", name: `${entity.name}/Rules/Default` },
        subscription,
        "$Default",
        ruleFor(NO_TYPE),
        dependsOn,
      ),
    ];
  });
  return [HEADER, ...resources].join("\n");
}

/** Resource Manager calls the subject a label. */
function ruleFor(type: string): object {
  return { filterType: "CorrelationFilter", correlationFilter: { label: type } };
}

/** The names that Ackord accepts hold nothing that a Bicep string must escape. */
function literal(value: unknown, indent = ""): string {
  if (typeof value === "string") return `'${value}'`;
  if (typeof value !== "object" || value === null) return String(value);
  const lines = Object.entries(value).map(
    ([name, each]) => `${indent}  ${name}: ${literal(each, `${indent}  `)}\n`,
  );
  return lines.length === 0 ? "{}" : `{\n${lines.join("")}${indent}}`;
}
