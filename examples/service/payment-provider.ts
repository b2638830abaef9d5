import { setTimeout } from "node:timers/promises";
import { PermanentError } from "@ackord/core";

/** Stands in for a payment API. */
export class PaymentProvider {
  readonly #refusedOnce = new Set<string>();

  async charge(orderId: string, card: string, signal: AbortSignal): Promise<void> {
    if (card === "slow") await setTimeout(1_500, undefined, { signal });
    if ((card === "flaky" || card === "declined") && !this.#refusedOnce.has(orderId)) {
      this.#refusedOnce.add(orderId);
      throw card === "flaky"
        ? new Error("the provider timed out")
        : new PermanentError("the card was declined");
    }
  }
}
