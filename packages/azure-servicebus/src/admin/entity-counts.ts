import type { Counts, QueueCounts } from "@ackord/core/adapter";
import { phraseFor } from "../entity.js";
import type { Source } from "../entity.js";
import { faultOf, toTransportError } from "../faults.js";
import type { Layout } from "../layout.js";
import type { AdminClient, AdminRequest } from "./admin-client.js";

interface Held {
  readonly activeMessageCount: number;
  readonly deadLetterMessageCount: number;
}

/** Counts through the admin API, which does not tell how many receivers an entity has. */
export class EntityCounts implements Counts {
  readonly #admin: AdminClient;
  readonly #layout: Layout;
  readonly #mapped: readonly string[];

  /** `mapped` names the endpoints that have settings of their own. */
  constructor(admin: AdminClient, layout: Layout, mapped: Iterable<string>) {
    this.#admin = admin;
    this.#layout = layout;
    this.#mapped = [...mapped];
  }

  async of(endpoint: string, signal: AbortSignal): Promise<QueueCounts> {
    const layout = this.#layout;
    const errors = await this.#held(layout.errorQueue(endpoint), signal);
    const sources = [layout.queue(endpoint), ...layout.subscriptions(endpoint)];
    const held = await Promise.all(sources.map((source) => this.#held(source, signal)));
    return {
      waiting: held.reduce((sum, each) => sum + each.activeMessageCount, 0),
      // A pass reads the dead letters of them all.
      parked: [errors, ...held].reduce(
        (sum, each) => sum + each.deadLetterMessageCount,
        errors.activeMessageCount,
      ),
      consumers: undefined,
    };
  }

  async discover(signal: AbortSignal): Promise<string[]> {
    const list: AdminRequest<string[]> = async (client, options) => {
      const names: string[] = [];
      for await (const { name } of client.listQueues(options)) names.push(name);
      return names;
    };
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
      return await this.#admin.call(request, signal);
    } catch (error) {
      const right = faultOf(error) === "unauthorized" ? ", which takes the Manage right" : "";
      throw toTransportError(error, `${action}${right}`, entity);
    }
  }
}
