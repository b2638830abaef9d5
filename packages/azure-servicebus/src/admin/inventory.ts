import { setMaxListeners } from "node:events";
import type { Clock } from "@ackord/core";
import type {
  BrokerEntity,
  Comparison,
  EndpointTopology,
  Inventory,
  LeftOver,
  Topology,
} from "@ackord/core/adapter";
import type { RuleProperties, SubscriptionProperties } from "@azure/service-bus";
import pLimit from "p-limit";
import { letsThrough, pathOf, phraseFor, type Subscription } from "../entity.js";
import { faultOf, toTransportError } from "../faults.js";
import { type Entity, isOwnRule, type Layout, ruleEntity } from "../layout.js";
import { retryThrottled } from "../throttling.js";
import type { AdminClient, AdminRequest } from "./admin-client.js";
import { get } from "./entity-requests.js";

/** Makes one request about `subject`, and gives `undefined` if that does not exist. */
type Ask = <Result>(subject: string, request: AdminRequest<Result>) => Promise<Result | undefined>;

const CALLS_AT_ONCE = 16;
/** A removal has a limit of its own, since one that its caller cut short could not put the rules back. */
const REMOVAL_LIMIT = 120_000;

/** Compares a namespace with a topology, through the admin API. */
export class ServiceBusInventory implements Inventory {
  readonly #admin: AdminClient;
  readonly #layout: Layout;
  readonly #clock: Clock;

  constructor(admin: AdminClient, layout: Layout, clock: Clock) {
    this.#admin = admin;
    this.#layout = layout;
    this.#clock = clock;
  }

  async compare(topology: Topology, signal: AbortSignal, progress: () => void): Promise<Comparison> {
    const ask = this.#asker(signal, progress);
    const lacks = async (entity: Entity): Promise<BrokerEntity[]> => {
      const found = (await ask(`the ${entity.kind} "${entity.name}"`, get(entity))) as
        | { requiresSession?: boolean }
        | undefined;
      const needsSessions = "requiresSession" in entity.properties && entity.properties.requiresSession;
      return found && (found.requiresSession || !needsSessions) ? [] : [plain(entity)];
    };
    // A rule of any name may let a type through, so rules are judged with their subscription.
    const entities = this.#layout
      .stages(topology)
      .flat()
      .filter(({ kind }) => kind !== "rule");
    const missing = (await Promise.all(entities.map(lacks))).flat();
    const theirs = topology.endpoints.flatMap(({ name }) => this.#layout.subscriptions(name));
    for (const at of theirs) {
      if (
        !(await ask(phraseFor(at), (client, options) =>
          client.getSubscription(at.topic, at.subscription, options),
        ))
      )
        missing.push({ kind: "subscription", name: pathOf(at), properties: { existing: true } });
    }

    const leftOver: LeftOver[] = [];
    const topics = (await ask("the namespace", (client, options) => all(client.listTopics(options)))) ?? [];
    const subscriptions = await Promise.all(
      topics.map(async ({ name: topic }) => {
        const found = await ask(`the topic "${topic}"`, (client, options) =>
          all(client.listSubscriptions(topic, options)),
        );
        return (found ?? []).map((properties) => ({
          at: { topic, subscription: properties.subscriptionName },
          properties,
        }));
      }),
    );
    const inspect = async (endpoint: EndpointTopology, at: Subscription): Promise<void> => {
      const routes = this.#layout.routes(endpoint).filter((route) => same(pathOf(route.at), pathOf(at)));
      if (routes.length === 0) {
        const entity = { kind: "subscription", name: pathOf(at), properties: {} };
        leftOver.push({
          endpoint: endpoint.name,
          entity,
          remove: () => removeSubscription(this.#asker(AbortSignal.timeout(REMOVAL_LIMIT)), at),
        });
        return;
      }
      const rules = await rulesOf(ask, at);
      const blocked = routes.filter(({ type }) => !rules.some((rule) => letsThrough(rule, type)));
      missing.push(...blocked.map(ruleEntity).map(plain));
      for (const rule of rules) {
        if (!isOwnRule(rule.name) || routes.some(({ type }) => letsThrough(rule, type))) continue;
        const properties = {
          filter: { subject: "subject" in rule.filter ? rule.filter.subject : undefined },
        };
        leftOver.push({
          endpoint: endpoint.name,
          entity: { kind: "rule", name: `${pathOf(at)}/Rules/${rule.name}`, properties },
          remove: (stop) => removeRule(this.#asker(stop), at, rule),
        });
      }
    };
    await Promise.all(
      topology.endpoints.flatMap((endpoint) =>
        subscriptions
          .flat()
          .filter(({ at, properties }) => this.#isOwn(endpoint, at, properties))
          .map(({ at }) => inspect(endpoint, at)),
      ),
    );
    return {
      missing,
      leftOver: leftOver.sort((one, other) => (one.entity.name < other.entity.name ? -1 : 1)),
    };
  }

  /** Another application may have a subscription of the same name, but it would not lead to this endpoint's queues. */
  #isOwn(endpoint: EndpointTopology, at: Subscription, found: SubscriptionProperties): boolean {
    const layout = this.#layout;
    const { name } = endpoint;
    const isHere = (other: Subscription): boolean => same(pathOf(other), pathOf(at));
    if (layout.subscriptions(name).some(isHere)) return false;
    if (layout.routes(endpoint).some((route) => isHere(route.at))) return true;
    return (
      same(at.subscription, layout.subscriptionName(name)) &&
      (leadsTo(found.forwardTo, layout.queue(name)) ||
        leadsTo(found.forwardDeadLetteredMessagesTo, layout.errorQueue(name)))
    );
  }

  #asker(signal: AbortSignal, progress?: () => void): Ask {
    setMaxListeners(0, signal);
    const limit = pLimit(CALLS_AT_ONCE);
    return async (subject, request) => {
      try {
        const call = (): ReturnType<typeof request> => this.#admin.call(request, signal);
        return await limit(() => retryThrottled({ clock: this.#clock, signal }, call).finally(progress));
      } catch (error) {
        if (faultOf(error) === "missing") return undefined;
        const right = faultOf(error) === "unauthorized" ? ", which takes the Manage right" : "";
        throw toTransportError(error, `compare or prune the topology${right}`, subject);
      }
    };
  }
}

/**
 * Deleting a subscription deletes what it holds. So its rules go first, after which nothing can enter, and only then
 * does a count of 0 show that it is safe. One that stays gets its rules back, since a later deploy may need it again.
 */
async function removeSubscription(ask: Ask, at: Subscription): Promise<string | undefined> {
  const { topic, subscription } = at;
  const subject = phraseFor(at);
  const holdsMessages = async (): Promise<string | undefined> => {
    const counts = await ask(subject, (client, options) =>
      client.getSubscriptionRuntimeProperties(topic, subscription, options),
    );
    if (!counts) return undefined;
    const {
      totalMessageCount,
      activeMessageCount,
      deadLetterMessageCount,
      transferMessageCount,
      transferDeadLetterMessageCount,
    } = counts;
    const held = Math.max(
      totalMessageCount,
      activeMessageCount + deadLetterMessageCount + transferMessageCount + transferDeadLetterMessageCount,
    );
    return held > 0
      ? `it holds messages (${held}), which would go with it. Let the old handler take them, and prune again`
      : undefined;
  };
  const before = await holdsMessages();
  if (before !== undefined) return before;
  const removed: RuleProperties[] = [];
  try {
    for (const rule of await rulesOf(ask, at)) {
      await removeRule(ask, at, rule);
      removed.push(rule);
    }
    const after = await holdsMessages();
    if (after !== undefined) return after;
    await ask(subject, (client, options) => client.deleteSubscription(topic, subscription, options));
    removed.length = 0;
    return undefined;
  } finally {
    for (const { name, filter, action } of removed)
      await ask(subject, (client, options) =>
        client.createRule(topic, subscription, name, filter, action, options),
      );
  }
}

async function removeRule(ask: Ask, at: Subscription, { name }: RuleProperties): Promise<undefined> {
  await ask(phraseFor(at), (client, options) => client.deleteRule(at.topic, at.subscription, name, options));
}

async function rulesOf(ask: Ask, at: Subscription): Promise<RuleProperties[]> {
  return (
    (await ask(phraseFor(at), (client, options) =>
      all(client.listRules(at.topic, at.subscription, options)),
    )) ?? []
  );
}

async function all<Item>(items: AsyncIterable<Item>): Promise<Item[]> {
  const list: Item[] = [];
  for await (const item of items) list.push(item);
  return list;
}

function plain({ kind, name, properties }: Entity): BrokerEntity {
  return { kind, name, properties: { ...properties } };
}

/** Service Bus ignores case. */
function same(one: string, other: string): boolean {
  return one.toLowerCase() === other.toLowerCase();
}

/** The broker gives a forwarding target as a name, or as a URL. */
function leadsTo(target: string | undefined, queue: string): boolean {
  return same(target?.replace(/^\w+:\/\/[^/]*\//, "") ?? "", queue);
}
