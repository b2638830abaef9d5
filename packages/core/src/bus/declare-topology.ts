import type { Clock } from "../clock.js";
import { Reconnector } from "../flow/reconnector.js";
import type { Topology } from "../seam/topology.js";
import type { Driver } from "../seam/transport.js";

/** Declares, trying again through an outage, until `timeout` milliseconds have passed. */
export async function declareTopology(
  driver: Driver,
  topology: Topology,
  clock: Clock,
  timeout: number,
): Promise<void> {
  const attempts = new Reconnector({
    clock,
    criticalAfter: Infinity,
    observer: undefined,
    create: () => ({ open: async (signal) => driver.declare(topology, signal), retire: () => {} }),
  });
  await attempts.connect(timeout);
  attempts.stop();
}
