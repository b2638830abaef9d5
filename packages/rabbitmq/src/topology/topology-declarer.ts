import type { Topology } from "@ackord/core/adapter";
import { isPermanent } from "../connection/broker-errors.js";
import type { SideChannels } from "../connection/side-channels.js";
import { requireOrder } from "../ordering/ordered-queue.js";
import { declareCascade, declareExchangeExit, emptySink } from "./declare-delays.js";
import { declareEntities, type Declared } from "./declare-entities.js";
import { queueExit } from "./delay-cascade.js";
import { distinct, identify } from "./entities.js";
import type { Layout } from "./layout.js";

/** Declares the topologies of one driver. After an outage there is a call for each endpoint, all at once. */
export class TopologyDeclarer {
  readonly #layout: Layout;
  /** What calls that were cut short had done, by their endpoints' names. */
  readonly #unfinished = new Map<string, Declared>();
  /** Work under way that every call needs, and so joins. */
  readonly #running = new WeakMap<SideChannels, Map<string, Promise<unknown>>>();
  readonly #isOurs = new Map<string, boolean>();

  constructor(layout: Layout) {
    this.#layout = layout;
  }

  /** Whether the broker agreed that a queue has our arguments. `undefined` if we have not declared it. */
  isOurs(queue: string): boolean | undefined {
    return this.#isOurs.get(queue);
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
      // What was skipped may have been deleted since.
      if (!isResumed) throw error;
      await this.declare(side, topology, signal);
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

    const isDirect = await this.#join(side, "cascade", () => declareCascade(side));
    const entities = topology.endpoints.flatMap((endpoint) => [
      ...layout.endpointEntities(endpoint),
      ...queueExit(layout.queueOf(endpoint.name), isDirect),
    ]);
    await Promise.all([
      ...layout
        .exchangesOf(topology)
        .map((name) => this.#join(side, `exit ${name}`, () => declareExchangeExit(side, name))),
      declareEntities(side, distinct(entities), declared, signal),
    ]);
    await this.#join(side, "sink", () => emptySink(side));
    for (const endpoint of topology.endpoints) {
      const name = layout.queueOf(endpoint.name);
      const isOurs = declared.get(identify({ kind: "queue", name })) === "ours";
      if (endpoint.ordered && !isOurs) await requireOrder(side, name);
      this.#isOurs.set(name, isOurs);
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
