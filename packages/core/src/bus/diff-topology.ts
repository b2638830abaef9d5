import { z } from "zod";
import { systemClock } from "../base/clock.js";
import { ConfigurationError } from "../base/errors.js";
import { parseOptions } from "../base/options.js";
import type { LeftOver } from "../seam/inventory.js";
import type { BrokerEntity } from "../seam/topology.js";
import type { ApplyTopologyOptions } from "./apply-topology.js";
import { closeDriver } from "./close-driver.js";
import { connectTimeout } from "./connect-options.js";
import { throughOutages } from "./topology-part.js";
import { topologyOptions, toTopology } from "./topology.js";

/** Options for {@link diffTopology}. */
export interface DiffTopologyOptions extends ApplyTopologyOptions {
  /** Removes the subscriptions that are left over, and never a message. Default false. */
  readonly prune?: boolean;
}

/** How a broker differs from what an application needs. */
export interface TopologyDiff {
  /** What the broker lacks. */
  readonly missing: readonly BrokerEntity[];
  /** Subscriptions that its endpoints have, and have no handler for. */
  readonly leftOver: readonly LeftOverEntity[];
  /** Those that `prune` removed. */
  readonly pruned: readonly LeftOverEntity[];
}

/** A subscription that no handler needs. */
export interface LeftOverEntity extends BrokerEntity {
  /** The endpoint that it feeds. */
  readonly endpoint: string;
  /** Why `prune` left it. */
  readonly kept?: string;
}

const CLOSE_TIMEOUT = 5_000;

const diffOptions = z.strictObject({ ...topologyOptions, connectTimeout, prune: z.boolean().default(false) });

/** Compares the broker with what these endpoints and published types need. It creates nothing, and receives nothing. */
export async function diffTopology(options: DiffTopologyOptions): Promise<TopologyDiff> {
  const { transport, endpoints, publishes, connectTimeout, prune } = parseOptions(
    "options",
    diffOptions,
    options,
  );
  const topology = { ...toTopology(endpoints, publishes), inFull: true };
  const driver = transport.createDriver({
    clock: systemClock,
    topology: "existing",
    misconfigured: () => {},
  });
  try {
    const { inventory } = driver.features;
    if (!inventory)
      throw new ConfigurationError(`The transport "${transport.name}" lacks the feature "inventory"`);
    const { missing, leftOver } = await throughOutages(systemClock, connectTimeout, (signal, progress) =>
      inventory.compare(topology, signal, progress),
    );
    const remove = (each: LeftOver): Promise<string | undefined> =>
      throughOutages(systemClock, connectTimeout, (signal) => each.remove(signal));
    const [left, pruned]: [LeftOverEntity[], LeftOverEntity[]] = [[], []];
    for (const each of leftOver) {
      const kept = prune ? await remove(each) : undefined;
      const entity = { ...each.entity, endpoint: each.endpoint, ...(kept !== undefined && { kept }) };
      (prune && kept === undefined ? pruned : left).push(entity);
    }
    return { missing, leftOver: left, pruned };
  } finally {
    await closeDriver(driver, systemClock, CLOSE_TIMEOUT);
  }
}
