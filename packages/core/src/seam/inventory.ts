import type { BrokerEntity, Topology } from "./topology.js";

/** Tells how a broker differs from a topology. */
export interface Inventory {
  /**
   * Only reads, and must work on a broker that has none of it yet. Call `progress` as `declare` does. If it cannot
   * look, it rejects with a permanent error that gives the remedy: a `NoAccessError`, if a setting is missing.
   */
  compare(topology: Topology, signal: AbortSignal, progress: () => void): Promise<Comparison>;
}

/** What {@link Inventory.compare} found. */
export interface Comparison {
  /** As `describe` gives them. One that exists and cannot keep the order that is asked of it counts as missing. */
  readonly missing: readonly BrokerEntity[];
  readonly leftOver: readonly LeftOver[];
}

/** Something that brings one of the topology's endpoints messages that it did not ask for. */
export interface LeftOver {
  readonly endpoint: string;
  readonly entity: BrokerEntity;
  /** Removes it, or leaves it as it was and says why. It must never remove a message. */
  remove(signal: AbortSignal): Promise<string | undefined>;
}
