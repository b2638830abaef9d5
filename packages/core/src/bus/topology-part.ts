import type { Clock } from "../base/clock.js";
import { type Link, Reconnector } from "../base/reconnector.js";
import type { Topology } from "../seam/topology.js";
import type { Driver } from "../seam/transport.js";
import type { BusPart } from "../base/part.js";

/** Declares when it connects, and tries again through an outage. */
export function topologyPart(
  driver: Driver,
  topology: Topology,
  clock: Clock,
): Required<Pick<BusPart, "connect">> {
  const tries = new Reconnector<Link>({
    clock,
    criticalAfter: Infinity,
    observer: undefined,
    create: () => ({
      open: async (signal, progress) => driver.declare(topology, signal, progress),
      retire: () => {},
    }),
  });
  return {
    async connect(timeout) {
      await tries.connect(timeout);
      tries.stop();
    },
  };
}
