import { setMaxListeners } from "node:events";
import { z } from "zod";
import { type EndpointStatus, readStatus } from "../features/parked/endpoint-status.js";
import { ErrorQueue } from "../features/parked/error-queue.js";
import type { FailedMessages } from "../features/parked/failed-messages.js";
import { LaterNames } from "../features/parked/later-names.js";
import { ParkedPasses } from "../features/parked/parked-passes.js";
import { GAVE_UP, within } from "../base/wait.js";
import type { MessageType } from "../message/message-type.js";
import { assertNoProblem, endpointNameProblem } from "../base/names.js";
import type { BusEvents, Listener } from "../base/events.js";
import { Reporter } from "../base/reporter.js";
import { Telemetry } from "../features/telemetry/telemetry.js";
import { duration, parseOptions } from "../base/options.js";
import type { Outbox } from "../features/transactions/outbox/outbox.js";
import type { SendRequest } from "../send/composer.js";
import { Publisher } from "../send/publisher.js";
import type { PublishOptions, PublishResult } from "../send/send-options.js";
import type { InFlightMessage } from "../base/health.js";
import type { RequestOptions } from "../features/requests/request-options.js";
import type { RequestType } from "../features/requests/request-type.js";
import { Requester } from "../features/requests/requester.js";
import type { SagaInstances } from "../features/sagas/saga-instances.js";
import type { Saga } from "../features/sagas/saga.js";
import type { Store } from "../seam/store.js";
import type { EndpointTopology } from "../seam/topology.js";
import type { Driver } from "../seam/transport.js";
import { sendExtensions } from "./send-extensions.js";
import { StoresPart } from "./stores-part.js";
import { TimePart } from "./time-part.js";
import { toTopology } from "./topology.js";
import type { BusPart, CloseDeadline } from "../base/part.js";
import type { Bus, BusHealth, CloseOptions, EndpointControl, OutboxBus } from "./bus.js";
import { closeDriver } from "./close-driver.js";
import { type ConnectOptions, connectOptions, type ConnectSettings } from "./connect-options.js";
import { EndpointsPart } from "./endpoints-part.js";
import { publisherPart } from "./publisher-part.js";
import { topologyPart } from "./topology-part.js";
import type { Timer } from "../base/clock.js";
import { laneOfUndelayed } from "../message/keys.js";
import { Wrappings } from "../features/bodies/wrappings.js";
import { firstNameAmong, withAliases } from "../features/renames/aliases.js";
import { AuditPart } from "../features/audit/audit-part.js";
import { progressPart } from "../features/progress/progress-part.js";

const CLOSE_TIMEOUT = 25_000;

const closeOptions = z.strictObject({ timeout: duration.optional() });

/** Connects as below, and gives a bus that also has `transaction` and `outbox`. */
export function connect<Tx>(options: ConnectOptions & { readonly outbox: Store<Tx> }): Promise<OutboxBus<Tx>>;
/**
 * Connects to a broker, and resolves once every endpoint is receiving. It waits for a broker that is down, up to
 * `connectTimeout`, and fails at once on bad credentials or a missing entity.
 */
export function connect(options: ConnectOptions): Promise<Bus>;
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

/** Puts its parts on one driver, and starts and stops them in order. */
class ConnectedBus implements OutboxBus<unknown> {
  readonly #settings: ConnectSettings;
  readonly #driver: Driver;
  readonly #reporter: Reporter;
  readonly #publisher: Publisher;
  readonly #wrappings: Wrappings;
  readonly #requester: Requester;
  readonly #stores: StoresPart;
  readonly #endpoints: EndpointsPart;
  readonly #parts: readonly BusPart[];
  readonly #passes: ParkedPasses;
  #laterNames: LaterNames | undefined;
  readonly #audit: AuditPart | undefined;
  /** Aborts when the timeout of a later call to `close` passes before that of the first. */
  readonly #overdue = new AbortController();
  #state: BusHealth["state"] = "open";
  #draining: Promise<void> | undefined;
  #closing: Promise<void> | undefined;
  #problems: readonly string[] = [];
  #startAlarm: Timer | undefined;

  constructor(settings: ConnectSettings) {
    const { transport, endpoints, clock } = settings;
    const topology = toTopology(endpoints, settings.publishes);
    const driver = transport.createDriver({
      clock,
      topology: settings.topology,
      misconfigured: (problems) => this.#misconfigured(problems),
    });
    const reporter = new Reporter(settings);
    const telemetry = Telemetry.ifRegistered(transport, driver.system, clock, reporter);
    const wrappings = new Wrappings({ settings, driver, reporter });
    const publisher = new Publisher({
      driver,
      topology,
      settings: settings.publish,
      headerSources: settings,
      criticalAfter: settings.criticalAfter,
      clock,
      reporter,
      laneOf: laneOfUndelayed,
      extensions: sendExtensions(clock, wrappings, telemetry),
    });
    this.#settings = settings;
    this.#driver = driver;
    this.#reporter = reporter;
    this.#publisher = publisher;
    this.#wrappings = wrappings;
    this.#passes = new ParkedPasses(driver, clock, publisher.closed);
    const audit = (this.#audit =
      settings.audit && new AuditPart(settings.audit, { settings, reporter, telemetry }));
    this.#stores = new StoresPart({ settings, driver, publisher, reporter, telemetry });
    this.#requester = new Requester({
      settings,
      replies: driver.features.replies,
      publisher,
      reporter,
      wrappings,
    });
    this.#endpoints = new EndpointsPart(driver, settings, this.#requester);
    const { criticalAfter, outbox } = settings;
    const flow = { criticalAfter, outbox, linkOf: (store: Store) => this.#stores.servicesOf(store).link };
    withAliases(endpoints).forEach((endpoint, index) => {
      const transactional = this.#stores.unitOfWork(endpoint);
      const services = {
        wrappings,
        audit,
        ...flow,
        endpoint,
        transactional,
        publisher,
        clock,
        reporter,
        telemetry,
      };
      this.#endpoints.add(services, topology.endpoints[index] as EndpointTopology);
    });
    this.#parts = [
      ...(audit ? [audit] : []),
      wrappings,
      publisherPart(publisher, telemetry),
      // Every queue must exist before any handler runs, since one may send to another.
      ...(settings.topology === "create" ? [topologyPart(driver, topology, clock)] : []),
      this.#stores,
      new TimePart({ settings, stores: this.#stores, publisher, reporter, telemetry }),
      this.#passes,
      this.#requester,
      this.#endpoints,
      progressPart(
        driver.features.counts,
        endpoints.map(({ name }) => name),
        (name) => this.#endpoints.vitals(name),
      ),
    ];
    // Every wait listens, and each removes its listener.
    setMaxListeners(0, this.#overdue.signal);
  }

  async start(): Promise<void> {
    for (const part of this.#parts) await part.connect?.(this.#settings.connectTimeout);
    const { startAfter, clock, criticalAfter } = this.#settings;
    const startParts = (): void => {
      this.#startAlarm?.cancel();
      if (!this.#closing && !this.#draining) for (const part of this.#parts) part.start?.();
    };
    if (!startAfter) return startParts();
    const what =
      "The bus is still waiting to start, so no handler has run and nothing is relayed (startAfter)";
    this.#startAlarm = clock.setTimer(criticalAfter, () =>
      this.#reporter.critical("not-started", undefined, what),
    );
    // An application that failed to start must not keep the messages that its endpoints have prefetched.
    startAfter.then(startParts, () => void this.drain());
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

  request<Input, Reply>(
    endpoint: string,
    type: RequestType<Input, unknown, unknown, Reply>,
    payload: Input,
    options?: RequestOptions,
  ): Promise<Reply> {
    const call: SendRequest = { route: "send", endpoint, type, payload, options };
    return this.#requester.request(call, this.#isOpen) as Promise<Reply>;
  }

  async transaction<Result>(
    work: (tx: unknown, outbox: Outbox) => Result | Promise<Result>,
  ): Promise<Result> {
    return this.#stores.writer.transaction(work);
  }

  outbox(tx: unknown): Outbox {
    return this.#stores.writer.outbox(tx);
  }

  saga<State, Context>(saga: Saga<State, Context>): SagaInstances<State> {
    return this.#stores.instances(saga);
  }

  failed(endpoint: string): FailedMessages {
    assertNoProblem(endpointNameProblem(endpoint));
    const { clock, endpoints, publishes } = this.#settings;
    const services = { passes: this.#passes, publisher: this.#publisher, reporter: this.#reporter, clock };
    const name = firstNameAmong(endpoints, endpoint);
    const isDefined = endpoints.some((each) => each.name === name);
    return new ErrorQueue(name, {
      ...services,
      laterNames: isDefined ? undefined : (this.#laterNames ??= new LaterNames(this.#passes, clock)),
      wrappings: this.#wrappings,
      schemas: [...endpoints, ...publishes],
      removing: this.#audit?.removing.bind(this.#audit, name),
    });
  }

  status(endpoints?: readonly string[]): Promise<EndpointStatus[]> {
    const { clock, endpoints: own } = this.#settings;
    const names = Array.isArray(endpoints)
      ? endpoints.map((name: string) => firstNameAmong(own, name))
      : endpoints;
    return readStatus(this.#driver, clock, this.#publisher.closed, names);
  }

  endpoint(name: string): EndpointControl {
    return this.#endpoints.control(firstNameAmong(this.#settings.endpoints, name));
  }

  health(): BusHealth {
    const shares: Partial<BusHealth>[] = this.#parts.flatMap((part) => part.health?.() ?? []);
    if (this.#problems.length > 0) shares.push({ ok: false, problems: this.#problems });
    const ok = this.#state === "open" && shares.every((share) => share.ok);
    return Object.assign({ ok, state: this.#state }, ...shares, { ok }) as BusHealth;
  }

  inFlight(): InFlightMessage[] {
    return this.#endpoints.inFlight();
  }

  on<Name extends keyof BusEvents>(name: Name, listener: Listener<Name>): () => void {
    return this.#reporter.on(name, listener);
  }

  async drain(options: CloseOptions = {}): Promise<void> {
    const { timeout = CLOSE_TIMEOUT } = parseOptions("options for drain", closeOptions, options);
    await (this.#closing ?? (this.#draining ??= this.#eachPart("drain", this.#deadline(timeout))));
  }

  async close(options: CloseOptions = {}): Promise<void> {
    const { timeout } = parseOptions("options for close", closeOptions, options);
    const earlier = this.#closing ?? this.#draining;
    this.#closing ??= this.#shutDown(this.#deadline(timeout ?? CLOSE_TIMEOUT));
    if (earlier && timeout !== undefined) {
      if ((await within(this.#settings.clock, timeout, earlier)) === GAVE_UP) this.#overdue.abort();
    }
    await this.#closing;
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  #misconfigured(problems: readonly string[]): void {
    const news = problems.filter((problem) => !this.#problems.includes(problem));
    this.#problems = problems;
    for (const problem of news) this.#reporter.critical("broker-settings", undefined, problem);
  }

  /** A handler that is being drained may publish through the bus, and its calls look like anyone's. */
  get #isOpen(): boolean {
    return this.#state === "open" || this.#endpoints.isHandling;
  }

  #submit<Context>(request: SendRequest): Promise<PublishResult<Context>> {
    return this.#publisher.publish(request, this.#isOpen) as Promise<PublishResult<Context>>;
  }

  #deadline(timeout: number): CloseDeadline {
    const { clock } = this.#settings;
    const end = clock.monotonic() + timeout;
    const overdue = this.#overdue.signal;
    const left = (): number => end - clock.monotonic();
    return { left, overdue, until: (work) => within(clock, left(), work, overdue) };
  }

  async #eachPart(step: "drain" | "close", deadline: CloseDeadline): Promise<void> {
    this.#startAlarm?.cancel();
    for (const part of this.#parts.toReversed()) await part[step]?.(deadline);
  }

  /** Each step may fail or hang, as when the broker has gone, and the next must happen all the same. */
  async #shutDown(deadline: CloseDeadline): Promise<void> {
    this.#state = "draining";
    await this.#eachPart("close", deadline);
    await closeDriver(this.#driver, this.#settings.clock, deadline.left(), deadline.overdue);
    this.#state = "closed";
  }
}
