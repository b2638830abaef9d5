import { concurrency, MAX_PREFETCH } from "../features/endpoints/endpoint-options.js";
import { EndpointProcessor } from "../receive/endpoint-processor.js";
import type { EndpointServices } from "../receive/endpoint-services.js";
import { answersRequests, type EndpointDefinition } from "../features/endpoints/endpoint.js";
import type { Incoming } from "../receive/attempt/incoming.js";
import type { UnitOfWork } from "../receive/attempt/unit-of-work.js";
import { ConfigurationError } from "../base/errors.js";
import { parseOptions } from "../base/options.js";
import { type EndpointHealth, type InFlightMessage, Pump } from "../receive/pump.js";
import type { Requester } from "../features/requests/requester.js";
import type { RawMessage } from "../seam/messages.js";
import type { EndpointTopology } from "../seam/topology.js";
import type { Driver } from "../seam/transport.js";
import type { BusPart, CloseDeadline } from "../base/part.js";
import type { BusHealth, EndpointControl } from "./bus.js";
import { checkEndpoint } from "./check-endpoint.js";
import type { ConnectSettings } from "./connect-options.js";

const BATCHES_AHEAD = 5;
/** A key that waits must leave room for the others. */
const ORDERED_PREFETCH = 1_000;

/** A pump for each endpoint of a bus. They connect and drain side by side. */
export class EndpointsPart implements BusPart {
  readonly #driver: Driver;
  readonly #settings: ConnectSettings;
  readonly #requester: Requester;
  readonly #answering = new Set<string>();
  readonly #pumps = new Map<string, Pump<RawMessage, Incoming>>();
  readonly #units = new Map<string, UnitOfWork>();

  constructor(driver: Driver, settings: ConnectSettings, requester: Requester) {
    this.#requester = requester;
    this.#driver = driver;
    this.#settings = settings;
  }

  get isHandling(): boolean {
    return [...this.#pumps.values()].some((pump) => pump.running > 0);
  }

  add(services: EndpointServices, topology: EndpointTopology): void {
    const { endpoint, clock, reporter } = services;
    const { name, settings } = endpoint;
    checkEndpoint(services, topology, this.#settings.transport.name, this.#driver.features);
    let isDeclared = true;
    const pump = new Pump({
      name,
      clock,
      reporter,
      criticalAfter: this.#settings.criticalAfter,
      tracking: settings.tracking,
      ordered: settings.ordered,
      flow: { concurrency: settings.concurrency, prefetch: prefetchOf(endpoint) },
      processor: new EndpointProcessor(services),
      open: async (flow, listener, signal, progress) => {
        // Whatever ended the last receiver may have taken the queue with it.
        const mustDeclare = !isDeclared && this.#settings.topology === "create";
        isDeclared = false;
        if (mustDeclare)
          await this.#driver.declare({ endpoints: [topology], publishes: [] }, signal, progress);
        signal.throwIfAborted();
        return this.#driver.openReceiver(topology, flow, listener, signal, progress);
      },
    });
    this.#pumps.set(name, pump);
    if (answersRequests(endpoint)) this.#answering.add(name);
    this.#units.set(name, services.unitOfWork);
  }

  async connect(timeout: number): Promise<void> {
    await Promise.all([...this.#pumps.values()].map((pump) => pump.connect(timeout)));
  }

  start(): void {
    for (const pump of this.#pumps.values()) pump.start();
  }

  stop(deadline: CloseDeadline): Promise<void> {
    return this.drain(deadline);
  }

  /** A running handler may wait for an endpoint of this bus to answer, so those likely to be asked stop last. */
  async drain(deadline: CloseDeadline): Promise<void> {
    for (let left = [...this.#pumps]; left.length > 0;) {
      if (left.every((each) => this.#rankInDrain(...each) > 0))
        await deadline.until(this.#requester.answeredBy(left.map(([name]) => name)));
      const ranks = left.map((each) => this.#rankInDrain(...each));
      const lowest = Math.min(...ranks);
      const next = left.filter((_, index) => ranks[index] === lowest);
      left = left.filter((_, index) => ranks[index] !== lowest);
      await Promise.all(next.map(([, pump]) => pump.stop(deadline.left(), deadline.overdue)));
    }
  }

  health(): Pick<BusHealth, "ok" | "endpoints"> {
    const endpoints = Object.fromEntries(
      [...this.#pumps].map(([name, pump]) => [name, this.#healthOf(name, pump.health())]),
    );
    return { ok: Object.values(endpoints).every((each) => each.ok), endpoints };
  }

  control(name: string): EndpointControl {
    const pump = this.#pumps.get(name);
    if (!pump) throw new ConfigurationError(`This bus has no endpoint "${name}"`);
    return {
      pause: () => pump.pause(),
      resume: () => pump.resume(),
      setConcurrency: (value) => pump.setConcurrency(parseOptions("concurrency", concurrency, value)),
    };
  }

  inFlight(): InFlightMessage[] {
    return [...this.#pumps.values()].flatMap((pump) => pump.inFlight());
  }

  /** 0 if no handler can be waiting for it. One that is busy may itself ask, and so goes before one that is idle. */
  #rankInDrain(name: string, pump: Pump<RawMessage, Incoming>): number {
    if (!this.#answering.has(name) || pump.health().state === "paused" || !this.isHandling) return 0;
    return (this.#requester.hasAsked(name) ? 3 : 1) + (pump.running > 0 ? 0 : 1);
  }

  #healthOf(name: string, health: EndpointHealth): EndpointHealth {
    const outage = health.state === "receiving" && this.#units.get(name)?.outage;
    return outage ? { ...health, ok: false, state: "down", reason: outage.message } : health;
  }
}

/** A batch must be able to fill, and by default a few do while others run. */
function prefetchOf({ routes, settings }: EndpointDefinition): number | undefined {
  const { prefetch, concurrency, ordered } = settings;
  const batched = [...routes.values()].reduce((sum, { batch }) => sum + (batch?.max ?? 0), 0);
  if (batched === 0) return prefetch;
  const ahead = batched * Math.min(concurrency + 1, BATCHES_AHEAD);
  const wanted = prefetch ?? Math.max(2 * concurrency, ahead, ordered ? ORDERED_PREFETCH : 0);
  return Math.min(Math.max(wanted, batched), MAX_PREFETCH);
}
