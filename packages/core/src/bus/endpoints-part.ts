import { concurrency } from "../endpoint/endpoint-options.js";
import { EndpointProcessor } from "../endpoint/endpoint-processor.js";
import type { EndpointServices } from "../endpoint/endpoint-services.js";
import type { Incoming } from "../endpoint/incoming.js";
import type { UnitOfWork } from "../endpoint/unit-of-work.js";
import { ConfigurationError } from "../errors.js";
import { parseOptions } from "../options.js";
import { type EndpointHealth, type InFlightMessage, Pump } from "../receive/pump.js";
import type { RawMessage } from "../seam/messages.js";
import type { EndpointTopology } from "../seam/topology.js";
import type { Driver } from "../seam/transport.js";
import type { BusPart, CloseDeadline } from "./bus-part.js";
import type { BusHealth, EndpointControl } from "./bus.js";
import type { ConnectSettings } from "./connect-options.js";

/** A pump for each endpoint of a bus. They connect and drain side by side. */
export class EndpointsPart implements BusPart {
  readonly #driver: Driver;
  readonly #settings: ConnectSettings;
  readonly #pumps = new Map<string, Pump<RawMessage, Incoming>>();
  readonly #units = new Map<string, UnitOfWork>();

  constructor(driver: Driver, settings: ConnectSettings) {
    this.#driver = driver;
    this.#settings = settings;
  }

  get isHandling(): boolean {
    return [...this.#pumps.values()].some((pump) => pump.running > 0);
  }

  add(services: EndpointServices, topology: EndpointTopology): void {
    const { endpoint, clock, reporter } = services;
    const { name, settings } = endpoint;
    if (endpoint.routes.size === 0 && !endpoint.otherwise) {
      const what = `Endpoint "${name}" has no handler, so it will park every message. Keep what .on() returns`;
      reporter.critical("no-handlers", name, what);
    }
    let isDeclared = true;
    const pump = new Pump({
      name,
      clock,
      reporter,
      criticalAfter: this.#settings.criticalAfter,
      tracking: settings.tracking,
      flow: { concurrency: settings.concurrency, prefetch: settings.prefetch },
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

  async drain(deadline: CloseDeadline): Promise<void> {
    await Promise.all([...this.#pumps.values()].map((pump) => pump.stop(deadline.left(), deadline.overdue)));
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

  #healthOf(name: string, health: EndpointHealth): EndpointHealth {
    const outage = health.state === "receiving" && this.#units.get(name)?.outage;
    return outage ? { ...health, ok: false, state: "down", reason: outage.message } : health;
  }
}
