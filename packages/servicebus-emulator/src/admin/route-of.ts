import { BrokerError } from "../broker-error.js";
import type { Entity } from "../broker/entity.js";
import type { Namespace } from "../broker/namespace.js";
import { DEFAULT_RULE } from "../broker/rule.js";
import type { Subscription } from "../broker/subscription.js";
import type { Topic } from "../broker/topic.js";
import { childrenOf, type Resource } from "./atom.js";
import { describeEntity, readSettings } from "./entity-description.js";
import { describeRule, readRule } from "./rule-description.js";

type Entry = Record<string, unknown>;

/** One resource. Only `get` is always there. */
export interface ItemRoute {
  /** Nothing for a missing queue or topic, which Azure answers with an empty feed instead of 404. */
  get(): Resource | undefined;
  create?(entry: Entry): void;
  update?(entry: Entry): void;
  delete?(): void;
}

export interface ListRoute {
  /** Describes only the items from `start` up to `end`. */
  list(start: number, end: number): Resource[];
}

/** What an admin path names. Throws if its topic or subscription is missing. */
export function routeOf(namespace: Namespace, path: string, host: string): ItemRoute | ListRoute {
  const describe = (entity: Entity): Resource => describeEntity(entity, host);
  if (path.toLowerCase() === "$namespaceinfo") return { get: () => describeNamespace(namespace) };
  const kind = /^\$resources\/(queue|topic)s$/i.exec(path)?.[1]?.toLowerCase();
  if (kind) {
    return listRoute(
      namespace.entities.sorted().filter((entity) => entity.kind.toLowerCase() === kind),
      describe,
    );
  }
  const child = /^(.+?)\/subscriptions(?:\/([^/]+)(\/rules(?:\/([^/]+))?)?)?$/i.exec(path);
  if (!child) return entityRoute(namespace, path, describe);

  const [, topicName = "", subscriptionName, rules, ruleName] = child;
  const topic = namespace.topic(topicName);
  if (!subscriptionName) return listRoute(topic.subscriptions.sorted(), describe);
  if (!rules) return subscriptionRoute(namespace, topic, subscriptionName, describe);
  const subscription = topic.subscriptions.get(subscriptionName);
  if (ruleName) return ruleRoute(subscription, ruleName);
  return listRoute(subscription.rules.sorted(), (rule) => describeRule(subscription, rule));
}

function listRoute<Item>(items: readonly Item[], describe: (item: Item) => Resource): ListRoute {
  return { list: (start, end) => items.slice(start, end).map(describe) };
}

function entityRoute(namespace: Namespace, name: string, describe: (entity: Entity) => Resource): ItemRoute {
  return {
    get() {
      const entity = namespace.entities.find(name);
      return entity && describe(entity);
    },
    create(entry) {
      if ("TopicDescription" in entry) namespace.createTopic(name, readSettings(entry.TopicDescription));
      else namespace.createQueue(name, readSettings(descriptionIn(entry, "Queue")));
    },
    update: (entry) => update(namespace, namespace.entities.get(name), entry),
    delete: () => namespace.delete(namespace.entities.get(name)),
  };
}

function subscriptionRoute(
  namespace: Namespace,
  topic: Topic,
  name: string,
  describe: (entity: Entity) => Resource,
): ItemRoute {
  return {
    get: () => describe(topic.subscriptions.get(name)),
    create(entry) {
      const description = descriptionIn(entry, "Subscription");
      const first = childrenOf(description).DefaultRuleDescription;
      const ruleName = childrenOf(first).Name;
      const rule = readRule(first, typeof ruleName === "string" ? ruleName : DEFAULT_RULE.name);
      namespace.createSubscription(topic, name, readSettings(description), rule);
    },
    update: (entry) => update(namespace, topic.subscriptions.get(name), entry),
    delete: () => namespace.delete(topic.subscriptions.get(name)),
  };
}

function ruleRoute(subscription: Subscription, name: string): ItemRoute {
  return {
    get: () => describeRule(subscription, subscription.rules.get(name)),
    create: (entry) => subscription.addRule(readRule(descriptionIn(entry, "Rule"), name)),
    update: (entry) =>
      subscription.replaceRule(readRule(descriptionIn(entry, "Rule"), subscription.rules.get(name).name)),
    delete: () => subscription.removeRule(name),
  };
}

function update(namespace: Namespace, entity: Entity, entry: Entry): void {
  const settings = readSettings(descriptionIn(entry, entity.kind));
  // A client sends back the size that it was told, which for a partitioned entity is not the one that it gave.
  const { MaxSizeInMegabytes } =
    settings.MaxSizeInMegabytes === entity.megabytes ? entity.settings : settings;
  namespace.update(entity, { ...settings, MaxSizeInMegabytes });
}

function descriptionIn(entry: Entry, kind: string): unknown {
  const description = entry[`${kind}Description`];
  if (description === undefined) throw new BrokerError("bad-argument", `Expected a ${kind}Description.`);
  return description;
}

function describeNamespace({ createdAt, tier }: Namespace): Resource {
  const time = new Date(createdAt).toISOString();
  const name = "emulator";
  return {
    path: "$namespaceinfo",
    name,
    element: "NamespaceInfo",
    description: {
      CreatedTime: time,
      MessagingSKU: tier.sku,
      ...(tier.sku === "Premium" && { MessagingUnits: 1 }),
      ModifiedTime: time,
      Name: name,
      NamespaceType: "Messaging",
    },
  };
}
