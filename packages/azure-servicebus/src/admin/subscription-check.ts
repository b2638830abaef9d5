import type { Clock } from "@ackord/core";
import { letsThrough, phraseFor } from "../entity.js";
import { faultOf, toTransportError } from "../faults.js";
import type { AdminClient } from "./admin-client.js";

const SUBSCRIBED_FOR = 10_000;
const MAX_CACHED_TOPICS = 1000;

/** Finds out for mandatory publishes whether a topic has a subscription. */
export class SubscriptionCheck {
  readonly #admin: AdminClient;
  readonly #clock: Clock;
  /** By topic and type: until when it counts as having a subscription, or the check that is under way. */
  readonly #subscribed = new Map<string, number | Promise<boolean>>();

  constructor(admin: AdminClient, clock: Clock) {
    this.#admin = admin;
    this.#clock = clock;
  }

  /**
   * On a shared topic, give the `type` that its rules must let through. Only a yes is cached, so that a new
   * subscriber counts at once. Rejects with a `TransportError`.
   */
  hasSubscription(topic: string, type: string | undefined): true | Promise<boolean> {
    const key = type === undefined ? topic : `${topic} ${type}`;
    const known = this.#subscribed.get(key);
    if (typeof known === "object") return known;
    if (known !== undefined && known > this.#clock.monotonic()) return true;
    if (this.#subscribed.size >= MAX_CACHED_TOPICS) this.#subscribed.clear();
    const check = this.#look(topic, type)
      .finally(() => this.#subscribed.delete(key))
      .then((found) => {
        if (found) this.#subscribed.set(key, this.#clock.monotonic() + SUBSCRIBED_FOR);
        return found;
      });
    this.#subscribed.set(key, check);
    return check;
  }

  async #look(topic: string, type: string | undefined): Promise<boolean> {
    try {
      return await this.#admin.call(async (client, options) => {
        const maxPageSize = type === undefined ? 1 : undefined;
        for await (const page of client.listSubscriptions(topic, options).byPage({ maxPageSize })) {
          for (const { subscriptionName } of page) {
            if (type === undefined) return true;
            for await (const rule of client.listRules(topic, subscriptionName, options)) {
              if (letsThrough(rule, type)) return true;
            }
          }
        }
        return false;
      });
    } catch (error) {
      if (faultOf(error) === "missing") return false;
      const right = faultOf(error) === "unauthorized" ? ", which takes the Manage right" : "";
      const action = `check that a mandatory publish has a subscriber${right}`;
      throw toTransportError(error, action, phraseFor({ kind: "topic", name: topic }));
    }
  }
}
