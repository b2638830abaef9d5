import { TransportError } from "@ackord/core";
import type { EndpointTopology, Topology } from "@ackord/core/adapter";
import { ACCESS_REFUSED, codeOf, isPermanent, missingEntity } from "../connection/broker-errors.js";
import type { SideChannels } from "../connection/side-channels.js";
import { requireOrder } from "../ordering/ordered-queue.js";
import { lowerPrefetch } from "../ordering/prefetch-records.js";
import { declarePartitions, partitionQueues } from "../partitions/partition-queues.js";
import { declareDelays } from "./declare-delays.js";
import { declareEntities, type Declared, type Found } from "./declare-entities.js";
import { distinct, identify } from "./entities.js";
import type { Layout } from "./layout.js";

/** Declares the topologies of one driver. After an outage there is a call for each endpoint, all at once. */
export class TopologyDeclarer {
  readonly #layout: Layout;
  /** What each interrupted call had declared, by its endpoints' names, so that the next call can skip that. */
  readonly #unfinished = new Map<string, Declared>();
  /** The running declarations of shared entities. A call that needs the same entities waits for the running one. */
  readonly #running = new WeakMap<SideChannels, Map<string, Promise<unknown>>>();
  readonly #found = new Map<string, Found>();

  constructor(layout: Layout) {
    this.#layout = layout;
  }

  /** What the declaration of an endpoint's queue found. `undefined` if we have not declared it. */
  found(queue: string): Found | undefined {
    return this.#found.get(queue);
  }

  async declare(side: SideChannels, topology: Topology, signal: AbortSignal): Promise<void> {
    const key = JSON.stringify(topology.endpoints.map(({ name }) => name));
    const declared: Declared = this.#unfinished.get(key) ?? new Map();
    const isResumed = declared.size > 0;
    this.#unfinished.set(key, declared);
    try {
      await this.#declare(side, topology, declared, signal);
      this.#unfinished.delete(key);
    } catch (error) {
      if (!isPermanent(error)) throw error;
      this.#unfinished.delete(key);
      const missing = isResumed && missingEntity(error);
      if (!missing) throw error;
      // An entity that this call skipped may have been deleted since. Core's next call starts from the beginning.
      throw new TransportError(`Could not declare the topology: ${missing}`, { cause: error });
    }
  }

  async #declare(
    side: SideChannels,
    topology: Topology,
    declared: Declared,
    signal: AbortSignal,
  ): Promise<void> {
    const layout = this.#layout;
    await this.#join(side, "own", () => declareEntities(side, [layout.ownExchange]));
    // A process that only publishes leaves the delay queues to its first delay.
    if (topology.endpoints.length === 0 && !topology.inFull) return;

    const exchanges = layout.exchangesOf(topology);
    await this.#join(side, JSON.stringify(exchanges), () => declareDelays(side, exchanges));
    const entities = topology.endpoints.flatMap((endpoint) => layout.endpointEntities(endpoint));
    await declareEntities(side, distinct(entities), declared, signal);
    for (const endpoint of topology.endpoints) {
      const name = layout.queueOf(endpoint.name);
      const note = async (queue: string): Promise<void> => {
        const found = declared.get(identify({ kind: "queue", name: queue })) ?? "foreign";
        if (endpoint.ordered && found === "foreign") await requireOrder(side, queue);
        this.#found.set(queue, found);
      };
      await note(name);
      const { partitions } = endpoint;
      if (!partitions) continue;
      await declarePartitions(side, name, partitions, layout.partitionsOf(endpoint), declared, signal);
      for (const partition of partitionQueues(name, partitions)) await note(partition);
    }
    await this.#record(side, topology.endpoints, declared, signal).catch((error: unknown) => {
      // A bus that makes its own subscriptions works without the records, and its user may have no right to them.
      if (topology.inFull || codeOf(error) !== ACCESS_REFUSED) throw error;
    });
  }

  async #record(
    side: SideChannels,
    endpoints: readonly EndpointTopology[],
    declared: Declared,
    signal: AbortSignal,
  ): Promise<void> {
    const records = endpoints.flatMap((endpoint) => this.#layout.recordsOf(endpoint));
    await declareEntities(side, distinct(records), declared, signal);
    for (const endpoint of endpoints.filter(({ ordered }) => ordered)) {
      const queue = this.#layout.queueOf(endpoint.name);
      await lowerPrefetch(side, queue, partitionQueues(queue, endpoint.partitions ?? 0), endpoint);
    }
  }

  #join<Result>(side: SideChannels, key: string, start: () => Promise<Result>): Promise<Result> {
    const running = this.#running.get(side) ?? new Map<string, Promise<unknown>>();
    this.#running.set(side, running);
    if (!running.has(key))
      running.set(
        key,
        start().finally(() => running.delete(key)),
      );
    return running.get(key) as Promise<Result>;
  }
}
