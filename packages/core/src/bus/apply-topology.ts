import { z } from "zod";
import { type Clock, systemClock } from "../clock.js";
import { type Link, Reconnector } from "../flow/reconnector.js";
import { type Duration, parseOptions } from "../options.js";
import type { Topology } from "../seam/topology.js";
import type { Driver } from "../seam/transport.js";
import { type TopologyOptions, topologyOptions, toTopology } from "../topology.js";
import type { BusPart } from "./bus-part.js";
import { closeDriver } from "./close-driver.js";
import { connectTimeout } from "./connect-options.js";

/** Options for {@link applyTopology}. */
export interface ApplyTopologyOptions extends TopologyOptions {
  /** How long to wait for a broker that is down. Default `"1m"`. */
  readonly connectTimeout?: Duration;
}

const CLOSE_TIMEOUT = 5_000;

const applyOptions = z.strictObject({ ...topologyOptions, connectTimeout });

/** Creates what these endpoints and published types need on the broker, and receives nothing. */
export async function applyTopology(options: ApplyTopologyOptions): Promise<void> {
  const { transport, endpoints, publishes, connectTimeout } = parseOptions("options", applyOptions, options);
  const topology = { ...toTopology(endpoints, publishes), inFull: true };
  const driver = transport.createDriver({ clock: systemClock, topology: "create" });
  try {
    await topologyPart(driver, topology, systemClock).connect(connectTimeout);
  } finally {
    await closeDriver(driver, systemClock, CLOSE_TIMEOUT);
  }
}

/** Declares when it connects, and tries again through an outage. */
export function topologyPart(driver: Driver, topology: Topology, clock: Clock): BusPart {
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
