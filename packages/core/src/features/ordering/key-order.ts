import type { CurrentLink, PumpExtension } from "../../receive/extension.js";
import type { Flow } from "../../seam/receiver.js";
import { KeyGate } from "./key-gate.js";

/** Makes a pump run the deliveries of each key one at a time. Its receivers must do as `OrderedReceiver` says. */
export function keyOrder(gate: KeyGate = new KeyGate()): PumpExtension {
  return {
    gate,
    settled: (job) => gate.leave(job),
    // A new link, or another prefetch, would let keys change hands.
    resize: (concurrency, receiver) => receiver?.ordered?.setConcurrency(concurrency),
    health(health, link, flow) {
      const prefetch = prefetchIfFull(link, flow);
      const stuckKey = prefetch === undefined ? undefined : gate.keyHolding(prefetch / 2);
      return stuckKey === undefined ? health : { ...health, stuckKey };
    },
  };
}

export function prefetchIfFull(link: CurrentLink | undefined, flow: Flow): number | undefined {
  const prefetch = link?.receiver?.ordered?.prefetch ?? flow.prefetch ?? Infinity;
  return link && link.unsettled >= prefetch ? prefetch : undefined;
}
