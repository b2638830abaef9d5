import type { Clock } from "@ackord/core";
import { phraseFor } from "../entity.js";
import { faultOf, toTransportError } from "../faults.js";
import type { AdminClient } from "./admin-client.js";

const SUBSCRIBED_FOR = 10_000;
const MAX_CACHED_TOPICS = 1000;

/** Finds out for mandatory publishes whether a topic has a subscription. */
export class SubscriptionCheck {
  readonly #admin: AdminClient;
  readonly #clock: Clock;
  /** By topic: until when it counts as having a subscription, or the check that is under way. */
  readonly #subscribed = new Map<string, number | Promise<boolean>>();

  constructor(admin: AdminClient, clock: Clock) {
    this.#admin = admin;
    this.#clock = clock;
  }

  /** Only a yes is cached, so that a new subscriber counts at once. Rejects with a `TransportError`. */
  hasSubscription(topic: string): true | Promise<boolean> {
    const known = this.#subscribed.get(topic);
    if (typeof known === "object") return known;
    if (known !== undefined && known > this.#clock.monotonic()) return true;
    if (this.#subscribed.size >= MAX_CACHED_TOPICS) this.#subscribed.clear();
    const check = this.#look(topic)
      .finally(() => this.#subscribed.delete(topic))
      .then((found) => {
        if (found) this.#subscribed.set(topic, this.#clock.monotonic() + SUBSCRIBED_FOR);
        return found;
      });
    this.#subscribed.set(topic, check);
    return check;
  }

  async #look(topic: string): Promise<boolean> {
    try {
      const page = await this.#admin.call((client, options) =>
        client.listSubscriptions(topic, options).byPage({ maxPageSize: 1 }).next(),
      );
      return page.done !== true && page.value.length > 0;
    } catch (error) {
      if (faultOf(error) === "missing") return false;
      const right = faultOf(error) === "unauthorized" ? ", which takes the Manage right" : "";
      const action = `check that a mandatory publish has a subscriber${right}`;
      throw toTransportError(error, action, phraseFor({ kind: "topic", name: topic }));
    }
  }
}
