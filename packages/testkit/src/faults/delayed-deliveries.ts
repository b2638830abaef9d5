import type { Delivery, EndpointTopology } from "@ackord/core/adapter";
import type { FaultState, Place } from "./fault-state.js";

/** Holds deliveries back so that later ones overtake them, as far as the endpoint's promise of order allows. */
export class DelayedDeliveries {
  readonly #endpoint: EndpointTopology;
  readonly #faults: FaultState;
  /** Its publishes come by several ways, so here they never keep their order by luck. */
  readonly #hasSeveralTopics: boolean;
  readonly #held: { readonly delivery: Delivery; readonly place: Place | undefined }[] = [];

  constructor(endpoint: EndpointTopology, faults: FaultState) {
    const { ordered = false, types, topics } = endpoint;
    this.#endpoint = endpoint;
    this.#faults = faults;
    this.#hasSeveralTopics = ordered && new Set(types.map((type) => topics?.get(type) ?? type)).size > 1;
  }

  /** Says whether it has kept the delivery. */
  hold(delivery: Delivery): boolean {
    const faults = this.#faults;
    const { name, ordered } = this.#endpoint;
    const place = ordered ? faults.places.get(delivery.message.sendId) : undefined;
    const sameKey = place ? this.#held.filter((held) => held.place?.key === place.key) : [];
    const mustFollow = sameKey.some((held) => held.place?.way === place?.way);
    if (!mustFollow) {
      faults.observer.delivering?.(name, delivery.message);
      if (faults.take("delayNextDelivery")) faults.observer.struck?.("delayNextDelivery", delivery.message);
      else if (!this.#hasSeveralTopics || sameKey.length > 0) return false;
    }
    if (this.#held.push({ delivery, place }) === 1) faults.observer.delayed?.();
    return true;
  }

  takeAll(): Delivery[] {
    return this.#held.splice(0).map(({ delivery }) => delivery);
  }
}
