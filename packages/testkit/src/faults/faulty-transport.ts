import { memory, type MemoryOptions, type MemoryStats, type MemoryTransport } from "@ackord/core";
import type {
  BrokerProfile,
  Driver,
  DriverContext,
  Topology,
  TopologyDescription,
  Whereabouts,
} from "@ackord/core/adapter";
import { BrokerName } from "./broker-names.js";
import { FaultState, type TransportObserver } from "./fault-state.js";
import { FaultyDriver } from "./faulty-driver.js";

/** Options for a {@link FaultyTransport}. */
export interface FaultyTransportOptions {
  /** By default leases never run out, and a lost ack is silent. */
  readonly like?: BrokerProfile;
  readonly memory?: MemoryOptions;
  readonly observer?: TransportObserver;
}

/**
 * An in-memory broker with faults, on any clock. Each fault takes effect before its call returns, on every bus that
 * shares the transport, and a bus recovers from it with no time passing. An armed fault strikes once for each call.
 */
export class FaultyTransport implements MemoryTransport {
  readonly name: string = "memory";
  readonly title: string = "Memory";
  readonly #inner: MemoryTransport;
  readonly #faults: FaultState;
  readonly #brokerName = new BrokerName();
  readonly #drivers = new Set<FaultyDriver>();

  constructor(options: FaultyTransportOptions = {}) {
    this.#inner = memory({ maxBodyBytes: Number.MAX_SAFE_INTEGER, ...options.memory });
    this.#faults = new FaultState(options.like ?? memory.profile({}), options.observer ?? {});
  }

  describe(topology: Topology): TopologyDescription {
    return this.#inner.describe(topology);
  }

  createDriver(context: DriverContext): Driver {
    const inner = this.#inner.createDriver(context);
    const whereabouts: Whereabouts = {
      transient: true,
      identify: async (known) => this.#brokerName.take(known),
    };
    const driver: FaultyDriver = new FaultyDriver(inner, context.clock, this.#faults, whereabouts, () => {
      this.#drivers.delete(driver);
      if (this.#drivers.size === 0) this.#brokerName.free();
    });
    this.#drivers.add(driver);
    return driver;
  }

  stats(): MemoryStats {
    return this.#inner.stats();
  }

  /** The next final settlement does not reach the broker, which delivers the message again. */
  loseNextAck(): void {
    this.#faults.arm("loseNextAck");
  }

  /** The next message that is written and stored gets no confirm, so the bus sends it again. */
  loseNextConfirm(): void {
    this.#faults.arm("loseNextConfirm");
  }

  /** The next write is `rejected`, and nothing is stored. */
  rejectNextPublish(): void {
    this.#faults.arm("rejectNextPublish");
  }

  /** The next delivery is held back until `deliverDelayed`, with those that must not overtake it. */
  delayNextDelivery(): void {
    this.#faults.arm("delayNextDelivery");
  }

  /** Says whether any delivery was held back. */
  deliverDelayed(): boolean {
    return [...this.#drivers].filter((driver) => driver.deliverDelayed()).length > 0;
  }

  /** Every delivery that is held loses its lease, and is delivered again. */
  expireLocks(): void {
    for (const driver of this.#drivers) driver.expireLocks();
  }

  /** Every link is lost, with its unanswered writes and unsettled deliveries. */
  disconnect(): void {
    for (const driver of this.#drivers) driver.disconnect();
  }

  /** The buses that exist now can never ack or send again. Close them with `{ timeout: 0 }`. */
  crash(): void {
    for (const driver of this.#drivers) driver.crash();
  }
}
