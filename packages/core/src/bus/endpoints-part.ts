import { ConfigurationError } from "../base/errors.js";
import type { EndpointHealth, InFlightMessage } from "../base/health.js";
import { parseOptions } from "../base/options.js";
import type { BusPart, CloseDeadline } from "../base/part.js";
import type { Vitals } from "../features/progress/progress.js";
import { answersRequests } from "../features/requests/request-type.js";
import type { Requester } from "../features/requests/requester.js";
import type { Incoming } from "../receive/attempt/incoming.js";
import { NO_TRANSACTION, type UnitOfWork } from "../receive/attempt/unit-of-work.js";
import { concurrency, stuckAfterOf } from "../receive/endpoint-definition.js";
import { EndpointProcessor } from "../receive/endpoint-processor.js";
import { Pump } from "../receive/pump.js";
import type { RawMessage } from "../seam/messages.js";
import type { EndpointTopology } from "../seam/topology.js";
import type { Driver } from "../seam/transport.js";
import type { BusHealth, EndpointControl } from "./bus.js";
import { checkEndpoint, checkPrefetch } from "./check-endpoint.js";
import type { ConnectSettings } from "./connect-options.js";
import { extensionsOf, type FeatureServices, prefetchOf } from "./endpoint-extensions.js";
import { type Order, orderOf, skip } from "./endpoint-order.js";
import { currentNameOf } from "../features/endpoints/endpoint.js";

/** A pump for each endpoint of a bus. They connect and drain side by side. */
export class EndpointsPart implements BusPart {
  readonly #driver: Driver;
  readonly #settings: ConnectSettings;
  readonly #requester: Requester;
  readonly #answering = new Set<string>();
  readonly #pumps = new Map<string, Pump<RawMessage, Incoming>>();
  readonly #orders = new Map<string, Order>();
  readonly #units = new Map<string, UnitOfWork>();

  constructor(driver: Driver, settings: ConnectSettings, requester: Requester) {
    this.#requester = requester;
    this.#driver = driver;
    this.#settings = settings;
  }

  get isHandling(): boolean {
    return [...this.#pumps.values()].some((pump) => pump.running > 0);
  }

  add(services: FeatureServices, topology: EndpointTopology): void {
    const { endpoint, clock, reporter } = services;
    const { name, settings } = endpoint;
    checkEndpoint(endpoint, reporter, topology, this.#settings.transport.name, this.#driver.features);
    const unitOfWork = services.transactional ?? NO_TRANSACTION;
    const order = orderOf(services);
    const extensions = extensionsOf(services, order);
    let isDeclared = true;
    let hasOpened = false;
    const pump = new Pump({
      name,
      clock,
      reporter,
      criticalAfter: this.#settings.criticalAfter,
      tracking: settings.tracking,
      extensions,
      stuckAfter: stuckAfterOf(settings),
      flow: { concurrency: settings.concurrency, prefetch: prefetchOf(endpoint) },
      processor: new EndpointProcessor({ ...services, unitOfWork, extensions }),
      open: async (flow, listener, signal, progress) => {
        // Whatever ended the last receiver may have taken the queue with it.
        const mustDeclare = !isDeclared && this.#settings.topology === "create";
        isDeclared = false;
        if (mustDeclare)
          await this.#driver.declare({ endpoints: [topology], publishes: [] }, signal, progress);
        signal.throwIfAborted();
        const receiver = await this.#driver.openReceiver(topology, flow, listener, signal, progress);
        if (!hasOpened) checkPrefetch(endpoint, reporter, flow, receiver);
        hasOpened = true;
        return order?.holds ? order.holds.drainer.attach(receiver, listener) : receiver;
      },
    });
    this.#pumps.set(name, pump);
    if (order) this.#orders.set(name, order);
    if (answersRequests(endpoint) || this.#answering.has(topology.aliasOf ?? "")) this.#answering.add(name);
    this.#units.set(name, unitOfWork);
  }

  async connect(timeout: number): Promise<void> {
    await Promise.all([...this.#pumps.values()].map((pump) => pump.connect(timeout)));
  }

  start(): void {
    for (const pump of this.#pumps.values()) pump.start();
  }

  close(deadline: CloseDeadline): Promise<void> {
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
      this.#settings.endpoints.map((endpoint) => {
        // An alias shows only when it is what holds the endpoint's messages up.
        const all = [endpoint.name, ...endpoint.laterNames].map((name) => this.#healthOf(name));
        return [currentNameOf(endpoint), (all.find(({ ok }) => !ok) ?? all[0]) as EndpointHealth];
      }),
    );
    return { ok: Object.values(endpoints).every((each) => each.ok), endpoints };
  }

  /** One for each of the endpoint's names. */
  vitals(name: string): Vitals[] {
    const { laterNames = [] } = this.#settings.endpoints.find((each) => each.name === name) ?? {};
    return [name, ...laterNames].map((each) => {
      const { hasStuckAttempt, heldFor } = this.#pumps.get(each) as Pump<RawMessage, Incoming>;
      return { health: this.#healthOf(each), hasStuckAttempt, heldFor };
    });
  }

  control(name: string): EndpointControl {
    const pump = this.#pumps.get(name);
    if (!pump) throw new ConfigurationError(`This bus has no endpoint "${name}"`);
    return {
      pause: () => pump.pause(),
      resume: () => pump.resume(),
      skip: (key) => skip(name, this.#orders.get(name), key),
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

  #healthOf(name: string): EndpointHealth {
    const health = (this.#pumps.get(name) as Pump<RawMessage, Incoming>).health();
    const outage = ["receiving", "stuck"].includes(health.state) && this.#units.get(name)?.outage;
    return outage ? { ...health, ok: false, state: "down", reason: outage.message } : health;
  }
}
