import type { Clock } from "@ackord/core";
import { type Counts, NoAccessError, type QueueCounts } from "@ackord/core/adapter";
import pLimit from "p-limit";
import { pathOf, phraseFor } from "../entity.js";
import type { Source } from "../entity.js";
import { faultOf, toTransportError } from "../faults.js";
import type { Layout } from "../layout.js";
import { retryThrottled } from "../throttling.js";
import type { AdminClient, AdminRequest } from "./admin-client.js";

interface Held {
  readonly activeMessageCount: number;
  readonly deadLetterMessageCount: number;
}

/** Finding an ordered endpoint's subscriptions takes a request for every topic, so the answer is kept a while. */
const FOUND_LASTS = 60_000;
const MAX_FOUND = 1000;
const CALLS_AT_ONCE = 8;

/** Counts through the admin API, which does not tell how many receivers an entity has. */
export class EntityCounts implements Counts {
  readonly #admin: AdminClient;
  readonly #layout: Layout;
  readonly #mapped: readonly string[];
  readonly #clock: Clock;
  readonly #found = new Map<string, { readonly sources: readonly Source[]; readonly until: number }>();

  /** `mapped` names the endpoints that have settings of their own. */
  constructor(admin: AdminClient, layout: Layout, mapped: Iterable<string>, clock: Clock) {
    this.#clock = clock;
    this.#admin = admin;
    this.#layout = layout;
    this.#mapped = [...mapped];
  }

  async of(endpoint: string, signal: AbortSignal): Promise<QueueCounts> {
    const layout = this.#layout;
    const errors = await this.#held(layout.errorQueue(endpoint), signal);
    const sources = [layout.queue(endpoint), ...(await this.#subscriptionsOf(endpoint, signal))];
    const held = await Promise.all(sources.map((source) => this.#held(source, signal)));
    const waiting = held.reduce((sum, each) => sum + each.activeMessageCount, 0);
    return {
      waiting,
      // A pass reads the dead letters of them all.
      parked: [errors, ...held].reduce(
        (sum, each) => sum + each.deadLetterMessageCount,
        errors.activeMessageCount,
      ),
      consumers: undefined,
      // Locked messages count as active, and nothing tells them apart or says for how long they have been locked.
      heldUp: waiting > 0 ? "unknown" : undefined,
    };
  }

  async discover(signal: AbortSignal): Promise<string[]> {
    const list: AdminRequest<string[]> = (client, options) => namesIn(client.listQueues(options));
    const queues = await this.#ask("list the queues", "the namespace", list, signal);
    // Azure ignores case, and lists names in lower case.
    const existing = new Set(queues.map((name) => name.toLowerCase()));
    const candidates = new Map([...queues, ...this.#mapped].map((name) => [name.toLowerCase(), name]));
    return [...candidates.values()].filter((name) =>
      [this.#layout.queue(name), this.#layout.errorQueue(name)].every((queue) =>
        existing.has(queue.toLowerCase()),
      ),
    );
  }

  /** An ordered endpoint's messages wait in subscriptions of its own, and its name does not say of which topics. */
  async #subscriptionsOf(endpoint: string, signal: AbortSignal): Promise<readonly Source[]> {
    const known = this.#found.get(endpoint);
    if (known && known.until > this.#clock.monotonic()) return known.sources;
    const ask = <Result>(source: Source, request: AdminRequest<Result>): Promise<Result> =>
      this.#ask("count messages", phraseFor(source), request, signal);
    const queue = this.#layout.queue(endpoint);
    const subscription = this.#layout.subscriptionName(endpoint);
    const sources = new Map(this.#layout.subscriptions(endpoint).map((at) => [pathOf(at).toLowerCase(), at]));
    if ((await ask(queue, (client, options) => client.getQueue(queue, options))).requiresSession) {
      const topics = await ask(queue, (client, options) => namesIn(client.listTopics(options)));
      const look = async (topic: string): Promise<void> => {
        const at = { topic, subscription };
        const found = await ask(at, (client, options) =>
          client.getSubscription(topic, subscription, options).catch((error: unknown) => {
            if (faultOf(error) !== "missing") throw error;
          }),
        );
        if (found?.requiresSession) sources.set(pathOf(at).toLowerCase(), at);
      };
      const limit = pLimit(CALLS_AT_ONCE);
      await Promise.all(topics.map((topic) => limit(look, topic)));
    }
    if (this.#found.size >= MAX_FOUND) this.#found.clear();
    this.#found.set(endpoint, {
      sources: [...sources.values()],
      until: this.#clock.monotonic() + FOUND_LASTS,
    });
    return [...sources.values()];
  }

  #held(source: Source, signal: AbortSignal): Promise<Held> {
    const read: AdminRequest<Held> = (client, options) =>
      typeof source === "string"
        ? client.getQueueRuntimeProperties(source, options)
        : client.getSubscriptionRuntimeProperties(source.topic, source.subscription, options);
    return this.#ask("count messages", phraseFor(source), read, signal);
  }

  async #ask<Result>(
    action: string,
    entity: string,
    request: AdminRequest<Result>,
    signal: AbortSignal,
  ): Promise<Result> {
    try {
      return await retryThrottled({ clock: this.#clock, signal }, () => this.#admin.call(request, signal));
    } catch (error) {
      if (faultOf(error) !== "unauthorized") throw toTransportError(error, action, entity);
      const { message, cause } = toTransportError(error, `${action}, which takes the Manage right`, entity);
      throw new NoAccessError(message, cause === undefined ? {} : { cause });
    }
  }
}

export async function namesIn(entities: AsyncIterable<{ readonly name: string }>): Promise<string[]> {
  const names: string[] = [];
  for await (const { name } of entities) names.push(name);
  return names;
}
