import type { EndpointServices } from "../../receive/endpoint-services.js";
import type { Incoming } from "../../receive/attempt/incoming.js";
import type { Run } from "../../receive/processor.js";
import type { Delivery } from "../../seam/receiver.js";
import { fingerprint } from "../ordering/in-place-retries.js";
import { renew } from "./renewal.js";

/** Tells a message that keeps crashing its process from one that the broker has only counted beside it. */
export class DeliveryLimit {
  readonly #services: EndpointServices;
  /** How many deliveries in a row have come over `maxDeliveries`. */
  #exceededInARow = 0;

  constructor(services: EndpointServices) {
    this.#services = services;
  }

  isExceeded({ deliveryCount }: Delivery): boolean {
    const isExceeded = deliveryCount > this.#services.endpoint.settings.maxDeliveries;
    this.#exceededInARow = isExceeded ? this.#exceededInARow + 1 : 0;
    return isExceeded;
  }

  /** Says what becomes of a delivery that exceeds the limit. One that is `"renewed"` has a fresh copy in the queue. */
  async judge(delivery: Delivery, incoming: Incoming, run: Run): Promise<"run" | "park" | "renewed"> {
    const { ordered, concurrency } = this.#services.endpoint.settings;
    if (ordered) {
      // A copy would lose its place, so every handover counts against it. Only a mark shows that it ever ran.
      const hasCrashed = await delivery.markRun?.(fingerprint(incoming)).catch(() => false);
      return hasCrashed ? "park" : "run";
    }
    // A crash loop counts against everything that was prefetched, though only the first few can have run.
    const isBystander = this.#exceededInARow > concurrency;
    return isBystander && (await renew(this.#services, incoming, run)) ? "renewed" : "park";
  }
}
