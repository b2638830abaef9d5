import { z } from "zod";
import { systemClock } from "../base/clock.js";
import { type Duration, parseOptions } from "../base/options.js";
import { type TopologyOptions, topologyOptions, toTopology } from "./topology.js";
import { closeDriver } from "./close-driver.js";
import { connectTimeout } from "./connect-options.js";
import { topologyPart } from "./topology-part.js";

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
  const driver = transport.createDriver({ clock: systemClock, topology: "create", misconfigured: () => {} });
  try {
    await topologyPart(driver, topology, systemClock).connect(connectTimeout);
  } finally {
    await closeDriver(driver, systemClock, CLOSE_TIMEOUT);
  }
}
