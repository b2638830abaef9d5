import { setMaxListeners } from "node:events";
import { z } from "zod";
import { concurrency } from "../endpoint/endpoint-options.js";
import { EndpointProcessor } from "../endpoint/endpoint-processor.js";
import type { EndpointDefinition } from "../endpoint/endpoint.js";
import type { Incoming } from "../endpoint/incoming.js";
import { AckordError, ConfigurationError } from "../errors.js";
import { ErrorQueue, type FailedMessages } from "../failed/failed-messages.js";
import { ParkedPasses } from "../failed/parked-passes.js";
import { GAVE_UP, within } from "../flow/wait.js";
import type { MessageType } from "../message/message-type.js";
import { assertNoProblem, endpointNameProblem } from "../names.js";
import type { BusEvents, Listener } from "../observe/events.js";
import { Reporter } from "../observe/reporter.js";
import { Telemetry } from "../observe/telemetry.js";
import { duration, parseOptions } from "../options.js";
import type { SendRequest } from "../publish/composer.js";
import { Publisher } from "../publish/publisher.js";
import type { PublishOptions, PublishResult } from "../publish/send-options.js";
import { type InFlightMessage, Pump } from "../receive/pump.js";
import type { RawMessage } from "../seam/messages.js";
import type { EndpointTopology, Topology } from "../seam/topology.js";
import type { Driver } from "../seam/transport.js";
import { toTopology } from "../topology.js";
import { declareTopology } from "./apply-topology.js";
import type { Bus, BusHealth, CloseOptions, EndpointControl } from "./bus.js";
import { closeDriver } from "./close-driver.js";
import { type ConnectOptions, connectOptions, type ConnectSettings } from "./connect-options.js";

const CLOSED = "the bus is closed";

const CLOSE_TIMEOUT = 25_000;

const closeOptions = z.strictObject({ timeout: duration.optional() });

/**
 * Connects to a broker, and resolves once every endpoint is receiving. It waits for a broker that is down, up to
 * `connectTimeout`, and fails at once on bad credentials or a missing entity.
 */
export async function connect(options: ConnectOptions): Promise<Bus> {
  const bus = new ConnectedBus(parseOptions("options for connect", connectOptions, options));
  try {
    await bus.start();
    return bus;
  } catch (error) {
    await bus.close({ timeout: 0 });
    throw error;
  }
}

/** Puts one publisher and a pump for each endpoint on one driver, and starts and stops them in order. */
class ConnectedBus implements Bus {
  readonly #settings: ConnectSettings;
  readonly #topology: Topology;
  readonly #driver: Driver;
  readonly #reporter: Reporter;
  readonly #telemetry: Telemetry | undefined;
  readonly #publisher: Publisher;
  readonly #passes: ParkedPasses;
  readonly #pumps = new Map<string, Pump<RawMessage, Incoming>>();
  readonly #closed = new AbortController();
  /** Aborts when the timeout of a later call to `close` passes before that of the first. */
  readonly #overdue = new AbortController();
  #state: BusHealth["state"] = "open";
  #closing: Promise<void> | undefined;

  constructor(settings: ConnectSettings) {
    const { transport, endpoints, clock, criticalAfter } = settings;
    const topology = toTopology(endpoints, settings.publishes);
    const driver = transport.createDriver({ clock, topology: settings.topology });
    const reporter = new Reporter(settings);
    const telemetry = Telemetry.ifRegistered(driver.system, clock, reporter);
    this.#settings = settings;
    this.#topology = topology;
    this.#driver = driver;
    this.#reporter = reporter;
    this.#telemetry = telemetry;
    this.#publisher = new Publisher({
      driver,
      topology,
      settings: settings.publish,
      criticalAfter,
      clock,
      reporter,
      telemetry,
    });
    this.#passes = new ParkedPasses(driver, clock, this.#closed.signal);
    // Every wait listens, and each removes its listener.
    setMaxListeners(0, this.#closed.signal, this.#overdue.signal);
    endpoints.forEach((endpoint, index) =>
      this.#addPump(endpoint, topology.endpoints[index] as EndpointTopology),
    );
  }

  async start(): Promise<void> {
    const { clock, connectTimeout, topology } = this.#settings;
    const { window } = this.#publisher;
    const deadline = clock.monotonic() + connectTimeout;
    const left = (): number => deadline - clock.monotonic();
    await window.connect(left());
    // Every queue must exist before any handler runs, since one may send to another.
    if (topology === "create") await declareTopology(this.#driver, this.#topology, clock, left());
    await Promise.all([...this.#pumps.values()].map((pump) => pump.connect(left())));
    for (const pump of this.#pumps.values()) pump.start();
    const unwatch = this.#telemetry?.instruments.watchOutstanding(() => window.outstanding);
    if (unwatch) this.#closed.signal.addEventListener("abort", unwatch);
  }

  publish<Input, Context>(
    type: MessageType<Input, unknown>,
    payload: Input,
    options?: PublishOptions<Context>,
  ): Promise<PublishResult<Context>> {
    return this.#submit({ route: "publish", endpoint: undefined, type, payload, options });
  }

  send<Input, Context>(
    endpoint: string,
    type: MessageType<Input, unknown>,
    payload: Input,
    options?: PublishOptions<Context>,
  ): Promise<PublishResult<Context>> {
    return this.#submit({ route: "send", endpoint, type, payload, options });
  }

  failed(endpoint: string): FailedMessages {
    assertNoProblem(endpointNameProblem(endpoint));
    return new ErrorQueue(endpoint, this.#passes, this.#publisher);
  }

  endpoint(name: string): EndpointControl {
    const pump = this.#pumps.get(name);
    if (!pump) throw new ConfigurationError(`This bus has no endpoint "${name}"`);
    return {
      pause: () => pump.pause(),
      resume: () => pump.resume(),
      setConcurrency: (value) => pump.setConcurrency(parseOptions("concurrency", concurrency, value)),
    };
  }

  health(): BusHealth {
    const publisher = this.#publisher.health();
    const endpoints = Object.fromEntries([...this.#pumps].map(([name, pump]) => [name, pump.health()]));
    const ok = this.#state === "open" && publisher.ok && Object.values(endpoints).every((each) => each.ok);
    return { ok, state: this.#state, publisher, endpoints };
  }

  inFlight(): InFlightMessage[] {
    return [...this.#pumps.values()].flatMap((pump) => pump.inFlight());
  }

  on<Name extends keyof BusEvents>(name: Name, listener: Listener<Name>): () => void {
    return this.#reporter.on(name, listener);
  }

  async close(options: CloseOptions = {}): Promise<void> {
    const { timeout } = parseOptions("options for close", closeOptions, options);
    if (this.#closing && timeout !== undefined) {
      if ((await within(this.#settings.clock, timeout, this.#closing)) === GAVE_UP) this.#overdue.abort();
    }
    await (this.#closing ??= this.#shutDown(timeout ?? CLOSE_TIMEOUT));
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  #submit<Context>(request: SendRequest): Promise<PublishResult<Context>> {
    // A handler that is being drained may publish through the bus, and its calls look like anyone's.
    const isOpen = this.#state === "open" || [...this.#pumps.values()].some((pump) => pump.running > 0);
    return this.#publisher.publish(request, isOpen ? undefined : CLOSED) as Promise<PublishResult<Context>>;
  }

  #addPump(endpoint: EndpointDefinition, topology: EndpointTopology): void {
    const { name, settings } = endpoint;
    const { clock, criticalAfter } = this.#settings;
    const reporter = this.#reporter;
    if (endpoint.routes.size === 0 && !endpoint.otherwise) {
      const what = `Endpoint "${name}" has no handler, so it will park every message. Keep what .on() returns`;
      reporter.critical("no-handlers", name, what);
    }
    let isDeclared = true;
    const services = { endpoint, publisher: this.#publisher, clock, reporter, telemetry: this.#telemetry };
    const pump = new Pump({
      name,
      clock,
      reporter,
      criticalAfter,
      tracking: settings.tracking,
      flow: { concurrency: settings.concurrency, prefetch: settings.prefetch },
      processor: new EndpointProcessor(services),
      open: async (flow, listener, signal) => {
        // Whatever ended the last receiver may have taken the queue with it.
        const mustDeclare = !isDeclared && this.#settings.topology === "create";
        isDeclared = false;
        if (mustDeclare) await this.#driver.declare({ endpoints: [topology], publishes: [] }, signal);
        signal.throwIfAborted();
        return this.#driver.openReceiver(topology, flow, listener, signal);
      },
    });
    this.#pumps.set(name, pump);
  }

  /** Each step may fail or hang, as when the broker has gone, and the next must happen all the same. */
  async #shutDown(timeout: number): Promise<void> {
    const { clock } = this.#settings;
    const { window } = this.#publisher;
    const deadline = clock.monotonic() + timeout;
    const overdue = this.#overdue.signal;
    const until = (work: Promise<unknown>): Promise<unknown> =>
      within(clock, deadline - clock.monotonic(), work, overdue);
    this.#state = "draining";
    await Promise.all([...this.#pumps.values()].map((pump) => pump.stop(timeout, overdue)));
    await until(window.drain());
    this.#closed.abort(new AckordError("closed", "The bus is closed"));
    await until(window.close(CLOSED));
    await closeDriver(this.#driver, clock, deadline - clock.monotonic(), overdue);
    this.#state = "closed";
  }
}
