import { setTimeout as sleep } from "node:timers/promises";
import {
  type Bus,
  type BusEvents,
  connect,
  type ConnectOptions,
  defineEndpoint,
  defineMessage,
  type Endpoint,
  type EndpointOptions,
  type FailedMessage,
  type Handler,
  type MessageType,
} from "@ackord/core";
import { type DriverFeatures, systemClock } from "@ackord/core/adapter";
import { z } from "zod";
import { type Gate, gate } from "./gate.js";
import type { BrokerControls, ConformanceBroker } from "./harness.js";

const POLL_INTERVAL = 20;
const LATE_LOOKS = 5;
const RECORDED = [
  "received",
  "handled",
  "parked",
  "discarded",
  "suppressed",
  "expired",
  "down",
  "critical",
] as const;

/** The harness, or the driver, lacks something that a scenario needs. */
export class MissingControlError extends Error {
  readonly control: keyof BrokerControls | keyof DriverFeatures;

  constructor(control: keyof BrokerControls | keyof DriverFeatures, owner: string = "harness") {
    super(`the ${owner} has no "${control}"`);
    this.control = control;
  }
}

/** One scenario's broker, names and buses. Most scenarios need one endpoint, `orders`, and one type, `Order`. */
export class Stage {
  readonly broker: ConformanceBroker;
  readonly orders: string;
  /** Its payload is a number, by which a scenario knows each message. */
  readonly Order: MessageType<number>;
  /** What all of the scenario's buses have reported. */
  readonly events: { readonly [Name in (typeof RECORDED)[number]]: BusEvents[Name][] } = {
    received: [],
    handled: [],
    parked: [],
    discarded: [],
    suppressed: [],
    expired: [],
    down: [],
    critical: [],
  };
  readonly #tag: string;
  readonly #patience: number;
  readonly #endpoints = new Set<string>();
  readonly #buses: Promise<Bus>[] = [];
  readonly #gates: Gate[] = [];

  constructor(broker: ConformanceBroker, tag: string, patience: number) {
    this.broker = broker;
    this.#tag = tag;
    this.#patience = patience;
    this.orders = this.endpointName("orders");
    this.Order = this.numberType("order");
  }

  /** Skips the scenario if the harness lacks the control, so call it first. */
  need<Name extends keyof BrokerControls>(name: Name): BrokerControls[Name] {
    const control: Partial<BrokerControls>[Name] = this.broker[name];
    if (control === undefined) throw new MissingControlError(name);
    return control as BrokerControls[Name];
  }

  /** Skips the scenario if the driver lacks the feature. A driver that has done nothing holds nothing. */
  needFeature(name: keyof DriverFeatures): void {
    const { features } = this.broker.transport.createDriver({
      clock: systemClock,
      topology: "create",
      misconfigured() {},
    });
    if (!features[name]) throw new MissingControlError(name, "driver");
  }

  endpointName(label: string): string {
    const name = `${label}-${this.#tag}`;
    this.#endpoints.add(name);
    return name;
  }

  typeName(label: string): string {
    return `${label}.${this.#tag}`;
  }

  numberType(label: string): MessageType<number> {
    return defineMessage(this.typeName(label), z.number());
  }

  /** An endpoint that handles `Order`. It parks at the first failure, unless `options` say otherwise. */
  endpoint(handler: Handler<number>, options: EndpointOptions = {}, name: string = this.orders): Endpoint {
    return defineEndpoint(name, { retry: {}, ...options }).on(this.Order, handler);
  }

  /** Connects a bus, which stands for one process. */
  connect(endpoints: readonly Endpoint[] = [], options: Partial<ConnectOptions> = {}): Promise<Bus> {
    const recorders = RECORDED.map((name) => [name, (event: never) => this.events[name].push(event)]);
    const bus = connect({
      transport: this.broker.transport,
      endpoints,
      connectTimeout: this.#patience,
      logger: false,
      on: Object.fromEntries(recorders),
      ...options,
      publish: { timeout: this.#patience, ...options.publish },
    });
    this.#buses.push(bus);
    return bus;
  }

  /** Creates an endpoint's entities, and leaves nothing receiving. */
  async declare(endpoint: Endpoint = this.endpoint(() => {})): Promise<void> {
    await (await this.connect([endpoint])).close();
  }

  /** Sends an `Order` to `orders` for each number, all at once. */
  async send(bus: Bus, numbers: readonly number[]): Promise<void> {
    await Promise.all(numbers.map((number) => bus.send(this.orders, this.Order, number)));
  }

  /** Holds handlers until the scenario lets them go, or ends. */
  gate(): Gate {
    const made = gate();
    this.#gates.push(made);
    return made;
  }

  /** On some brokers a lock outlives its connection. This saves waiting for such locks to run out. */
  async endLocks(): Promise<void> {
    await this.broker.expireLocks?.();
  }

  /** Gives the first answer that is not `false` or `undefined`. `what` ends the sentence "Gave up waiting until". */
  async until<Value>(
    what: string,
    look: () => Value | false | undefined | Promise<Value | false | undefined>,
  ): Promise<Value> {
    const deadline = performance.now() + this.#patience;
    for (let lateLooks = 0; ;) {
      const value = await look();
      if (value !== false && value !== undefined) return value;
      // One long pause of the machine must not end the wait, so the transport gets a few more turns.
      if (performance.now() > deadline && ++lateLooks > LATE_LOOKS)
        throw new Error(`Gave up waiting until ${what}. ${this.#account()}`);
      await sleep(POLL_INTERVAL);
    }
  }

  /** Waits until the buses have reported an event `count` times in all. */
  async seen(event: keyof Stage["events"], count: number): Promise<void> {
    await this.until(`"${event}" was reported ${count} times`, () => this.events[event].length >= count);
  }

  /** Waits until at least `count` messages are parked, and gives all that are. */
  parked(bus: Bus, count: number, endpoint: string = this.orders): Promise<FailedMessage[]> {
    return this.until(`${count} messages were in the error queue`, async () => {
      if (this.events.parked.length < count) return undefined;
      const parked = await bus.failed(endpoint).list();
      return parked.length >= count && parked;
    });
  }

  /**
   * Closes every bus, and waits until the queue holds `count` messages. With 0, whatever was going to run has
   * run, so a scenario can then be sure of what did not happen.
   */
  async closeLeaving(count: number, endpoint: string = this.orders): Promise<void> {
    await this.#closeBuses(this.#patience);
    await this.until(
      `the queue held ${count} messages`,
      async () => (await this.broker.count(endpoint)) === count,
    );
  }

  /** Lets `bus` work through what is in `orders`, duplicates included, and then closes with nothing left. */
  async catchUp(bus: Bus): Promise<void> {
    // A count may miss what is on its way to the endpoint. This comes behind all that, and no handler takes it.
    const { id } = await bus.send(this.orders, this.numberType("marker"), 0);
    await this.until("the last message had come", () => this.events.parked.some((event) => event.id === id));
    await this.until("the endpoint had emptied its queue", async () => {
      const isIdle = bus.health().ok && bus.inFlight().length === 0;
      return isIdle && (await this.broker.count(this.orders)) === 0 && bus.inFlight().length === 0;
    });
    await this.closeLeaving(0);
  }

  async close(): Promise<void> {
    this.broker.network?.restore();
    for (const gate of this.#gates) gate.open();
    await this.#closeBuses(POLL_INTERVAL);
    await this.broker.close?.([...this.#endpoints]);
  }

  async #closeBuses(timeout: number): Promise<void> {
    // The scenario has already heard of a bus that failed to connect.
    const buses = await Promise.all(this.#buses.map((bus) => bus.catch(() => undefined)));
    await Promise.all(buses.map(async (bus) => bus?.close({ timeout })));
  }

  #account(): string {
    const counts = RECORDED.map((name) => `${name} ${this.events[name].length}`).join(", ");
    const { critical, down, parked } = this.events;
    const error = (critical.at(-1) ?? down.at(-1) ?? parked.at(-1))?.error;
    return `Events: ${counts}.${error ? ` Last error: ${error.message}` : ""}`;
  }
}
