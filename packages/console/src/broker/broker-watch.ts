import {
  type Bus,
  connect,
  type Endpoint,
  type EndpointStatus,
  type Transport,
  TransportError,
} from "@ackord/core";
import { type Driver, NoManagementAddressError } from "@ackord/core/adapter";
import { assertOldestNames, definitionOf } from "@ackord/core/internal";
import type { State } from "../api.js";
import type { ConsoleSettings } from "../console-options.js";
import { isLate } from "../lateness.js";
import { Refusal } from "../refusal.js";
import { problemOf } from "../secrets.js";
import { EndpointWatch } from "./endpoint-watch.js";

/** Listing every queue costs the broker more than counting a few. */
const LISTING_INTERVAL = 60_000;
/** What the lists of the endpoints that nobody is looking at may take. */
const MAX_IDLE_BYTES = 128 * 2 ** 20;

/** The console's connection, and what it knows of each endpoint. */
export class BrokerWatch {
  readonly #settings: ConsoleSettings;
  readonly #endpoints = new Map<string, EndpointWatch>();
  /** The names that were given with no definition, until the broker has said that none is a renamed endpoint's later one. */
  #unchecked: readonly string[];
  #bus: Bus | undefined;
  #driver: Driver | undefined;
  #problem: string | undefined;
  #listingProblem: string | undefined;
  #countedAt: number | undefined;
  #listedAt = -Infinity;

  constructor(settings: ConsoleSettings) {
    this.#settings = settings;
    for (const each of settings.endpoints ?? []) this.#watch(each);
    this.#unchecked = settings.endpoints?.filter((each) => typeof each === "string") ?? [];
  }

  /** Fails on what waiting cannot mend, such as a wrong password. A broker that is down is no reason not to start. */
  async start(): Promise<void> {
    try {
      await this.#count();
    } catch (error) {
      if (!(error instanceof TransportError) || error.permanent) throw error;
      this.#noteOutage(error);
    }
  }

  async refresh(): Promise<void> {
    await this.#count().catch((error: unknown) => this.#noteOutage(error));
  }

  state(): Pick<State, "broker" | "endpoints" | "canAddEndpoints"> {
    const { transport, endpoints, refreshInterval } = this.#settings;
    const reason = this.#bus?.health().publisher.reason;
    return {
      broker: {
        title: transport.title,
        problem: this.#problem,
        sendingProblem: reason && problemOf(reason),
        listingProblem: this.#listingProblem,
        countedAt: this.#countedAt,
        isLate: isLate(this.#countedAt, refreshInterval),
      },
      endpoints: [...this.#endpoints.values()]
        .map((each) => each.state())
        .sort((a, b) => a.name.localeCompare(b.name)),
      canAddEndpoints: endpoints === undefined,
    };
  }

  /** With no list of endpoints, any that exists may be looked at. */
  async find(name: string): Promise<EndpointWatch> {
    const watch = this.#endpoints.get(name) ?? (await this.#adopt(name));
    // The last in the map is the latest to be used.
    this.#endpoints.delete(name);
    let room = MAX_IDLE_BYTES;
    for (const other of [...this.#endpoints.values()].toReversed())
      if ((room -= other.bytes) < 0) other.forget();
    this.#endpoints.set(name, watch);
    return watch;
  }

  async close(): Promise<void> {
    await this.#bus?.close({ timeout: "10s" });
  }

  async #adopt(name: string): Promise<EndpointWatch> {
    if (this.#settings.endpoints)
      throw new Refusal(404, `The console was not started for the endpoint "${name}"`);
    const bus = this.#connected();
    const parked = bus.failed(name);
    const [status] = await bus.status([name]);
    // A key that may not count may still read.
    await (status?.problem === undefined ? assertOldestNames(bus, [name]) : parked.list({ limit: 0 }));
    return this.#watch(name);
  }

  #watch(endpoint: string | Endpoint): EndpointWatch {
    const definition = typeof endpoint === "string" ? undefined : endpoint;
    // A renamed endpoint parks under its first name, which its definition has.
    const name = typeof endpoint === "string" ? endpoint : (definitionOf(endpoint) ?? endpoint).name;
    const watch =
      this.#endpoints.get(name) ??
      new EndpointWatch(name, definition, this.#settings, () => this.#connected());
    this.#endpoints.set(name, watch);
    return watch;
  }

  #connected(): Bus {
    if (this.#bus && this.#problem === undefined) return this.#bus;
    throw new Refusal(503, `The broker cannot be reached: ${this.#problem}`);
  }

  async #count(): Promise<void> {
    const { transport, connectTimeout, endpoints } = this.#settings;
    const createDriver: Transport["createDriver"] = (context) =>
      (this.#driver = transport.createDriver(context));
    // The page shows an outage, so it needs no warning.
    this.#bus ??= await connect({
      transport: Object.create(transport, { createDriver: { value: createDriver } }) as Transport,
      connectTimeout,
      keys: this.#settings.keys,
      bodyStore: this.#settings.bodyStore,
      // Replays and discards then show in traces.
      audit: this.#settings.store,
      topology: "existing",
      logger: false,
    });
    // The console seldom sends, and would not otherwise hear that the broker has blocked sending.
    this.#driver?.features.counts?.probeSending?.();
    await assertOldestNames(this.#bus, this.#unchecked);
    this.#unchecked = [];
    if (!endpoints && performance.now() - this.#listedAt > LISTING_INTERVAL) await this.#list(this.#bus);
    const askedAt = performance.now();
    for (const status of await this.#bus.status([...this.#endpoints.keys()]))
      this.#endpoints.get(status.endpoint)?.counts.record(status, askedAt);
    this.#problem = undefined;
    this.#countedAt = Date.now();
  }

  async #list(bus: Bus): Promise<void> {
    let found: readonly EndpointStatus[];
    try {
      found = await bus.status();
    } catch (error) {
      this.#listingProblem =
        error instanceof NoManagementAddressError
          ? `${error.need}, so give --management-url`
          : problemOf(error);
      if (error instanceof TransportError && error.permanent) this.#listedAt = performance.now();
      return;
    }
    for (const { endpoint } of found) this.#watch(endpoint);
    this.#listingProblem = undefined;
    // Until there is one, someone is probably waiting for the application to start.
    if (found.length > 0) this.#listedAt = performance.now();
  }

  #noteOutage(error: unknown): void {
    this.#problem = problemOf(error);
    for (const each of this.#endpoints.values()) each.counts.recordOutage();
  }
}
