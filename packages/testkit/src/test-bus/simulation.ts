import { randomUUID } from "node:crypto";
import {
  applyTopology,
  type Bus,
  type BusEvents,
  ConfigurationError,
  connect,
  type ConnectOptions,
  type Endpoint,
  type Listeners,
} from "@ackord/core";
import type { BrokerProfile } from "@ackord/core/adapter";
import {
  definitionOf,
  objectWith,
  parseOptions,
  positiveDuration,
  Reporter,
  reporterOptions,
} from "@ackord/core/internal";
import { z } from "zod";
import { quiet } from "../event-loop.js";
import { profileOf } from "../faults/broker-profile.js";
import type { TransportObserver } from "../faults/fault-state.js";
import { FaultyTransport } from "../faults/faulty-transport.js";
import type { BusProcess } from "./bus-process.js";
import { describeWrite, FaultPoints, type PointListener } from "./fault-points.js";
import { outsideHandlers } from "./handler-run.js";
import { HandlerWatch } from "./handler-watch.js";
import { IdleWatch } from "./idle-watch.js";
import { isolateRun } from "./isolate-run.js";
import { MessageLog } from "./message-log.js";
import { RestartableBus } from "./restartable-bus.js";
import { StoreWatch } from "./store-watch.js";
import type { Faults, TestBus, TestBusOptions } from "./test-bus.js";
import { TestClock } from "./test-clock.js";
import { brief, EVENT_NAMES, span, Timeline } from "./timeline.js";

const SUBJECT = "options for the test bus";
const SHUTDOWN_STEP = 25_000;

const ownOption = z.never("the test bus brings its own").optional();

/** `connect` and the transport check the rest. */
const simulationOptions = z.looseObject({
  ...reporterOptions,
  now: z.date().optional(),
  idleTimeout: positiveDuration.default(4_000),
  blockedAfter: positiveDuration.default(250),
  transport: ownOption,
  clock: ownOption,
  wrapStore: ownOption,
  // The relay is told of every commit, and each poll would slow `clock.advance` down.
  relay: z.looseObject({ pollInterval: positiveDuration.prefault("30d") }).prefault({}),
});

const endpointsOption = z.object({ endpoints: z.array(objectWith<Endpoint>("on", "use")).default([]) });

/** Puts the parts of a test bus together. */
export class Simulation {
  readonly testBus: TestBus;
  readonly #timeline = new Timeline(() => this.#clock.monotonic());
  readonly #log = new MessageLog();
  readonly #connectOptions: Partial<ConnectOptions>;
  readonly #reporter: Reporter;
  readonly #points: FaultPoints | undefined;
  readonly #handlers: HandlerWatch;
  readonly #stores: StoreWatch;
  readonly #run = randomUUID();
  readonly #idle: IdleWatch;
  readonly #clock: TestClock;
  readonly #transport: FaultyTransport;
  readonly #bus: RestartableBus;
  #endpoints: readonly Endpoint[] = [];
  #closing: Promise<void> | undefined;

  static async create(
    { like, ...options }: Omit<TestBusOptions, "endpoints">,
    onPoint?: PointListener,
  ): Promise<Simulation> {
    return new Simulation(options, await profileOf(like), onPoint);
  }

  private constructor(options: object, like: BrokerProfile, onPoint: PointListener | undefined) {
    const settings = parseOptions(SUBJECT, simulationOptions, options);
    const { now, idleTimeout, blockedAfter, logger, on, ...connectOptions } = settings;
    const timeline = this.#timeline;
    this.#connectOptions = this.#log.wrappings.watch(connectOptions);
    this.#reporter = new Reporter({ logger, on });
    this.#points = onPoint && new FaultPoints(timeline, onPoint, (sendId) => this.#bus.isTests(sendId));
    this.#transport = new FaultyTransport({ like, observer: this.#transportObserver() });
    this.#stores = new StoreWatch({
      committing: (run) => this.#points?.committing(run),
      firing: (when, schedule) => this.#points?.firing(when, schedule),
      timerSet: (change) => this.#points?.timerSet(change),
      claimed: (row) => this.#points?.claimed(row),
      sagaSaved: (run, { saga, key, state, completed }) =>
        timeline.note(run, `${saga}: ${key} is ${completed ? "complete, with" : "now"} ${brief(state)}`),
      committed: (run, isAnswerLost) => {
        timeline.note(run, `${run.endpoint}: committed`);
        if (isAnswerLost) timeline.note(run, "FAULT loseNextCommit");
        this.#points?.committed(run);
      },
    });
    this.#handlers = new HandlerWatch({
      starting: (run, attempt, tx) => {
        this.#stores.lent(tx, run);
        timeline.note(run, `${run.endpoint}: attempt ${attempt}`);
        this.#points?.handler("before", run);
      },
      reached: (run, name) => {
        timeline.note(run, `${run.endpoint}: at '${name}'`);
        this.#points?.handler(`at '${name}' as`, run);
      },
      ended: (run) => this.#points?.handler("after", run),
      woke: (run) => this.#idle.woke(run),
    });
    this.#idle = new IdleWatch({
      idleTimeout,
      blockedAfter,
      timeline,
      handlers: this.#handlers.running,
      stores: this.#stores,
      inFlight: () => this.#bus.inFlight(),
      stats: () => this.#transport.stats(),
      deliverDelayed: () => this.#transport.deliverDelayed(),
    });
    this.#clock = new TestClock(now, this.#handlers, this.#idle);
    this.#bus = new RestartableBus(this.#reporter, this.#handlers, this.#stores, (process) =>
      this.#connect(process),
    );
    const close = (): Promise<void> => (this.#closing ??= this.#close());
    this.testBus = {
      bus: this.#bus,
      faults: this.#faults(),
      clock: this.#clock,
      idle: () => {
        this.#stores.doubt();
        return this.#idle.wait("idle");
      },
      published: (type) => this.#log.stored("publish", type),
      sent: (type, endpoint) => this.#log.stored("send", type, this.#known(endpoint)),
      handled: (type, endpoint) => this.#log.handled(type, this.#known(endpoint)),
      timeline: () => timeline.toString(),
      close,
      [Symbol.asyncDispose]: close,
    };
  }

  async start(given: readonly Endpoint[] | undefined): Promise<void> {
    const { endpoints } = parseOptions(SUBJECT, endpointsOption, { endpoints: given });
    this.#endpoints = endpoints;
    // An application that creates nothing expects someone to have done it.
    if (this.#connectOptions.topology === "existing")
      await applyTopology({ transport: this.#transport, endpoints });
    await this.#bus.start();
  }

  /** A misspelt name would match nothing, and a test that expects nothing would pass. */
  #known(endpoint: string | undefined): string | undefined {
    const names = this.#endpoints.map(({ name }) => name);
    if (endpoint === undefined) return undefined;
    // A renamed endpoint's messages and events have its first name.
    const definitions = this.#endpoints.flatMap((each) => definitionOf(each) ?? []);
    const found = definitions.find(({ name, laterNames }) => [name, ...laterNames].includes(endpoint));
    if (found) return found.name;
    throw new ConfigurationError(
      `The test bus has no endpoint "${endpoint}". It has: ${names.join(", ") || "none"}`,
    );
  }

  #connect(process: BusProcess): Promise<Bus> {
    const listeners = EVENT_NAMES.map((name) => [
      name,
      (event: BusEvents[typeof name]) => process.isHeard && this.#report(name, event),
    ]);
    return connect({
      ...this.#connectOptions,
      transport: this.#transport,
      clock: this.#clock,
      wrapStore: (driver) =>
        this.#stores.wrap(this.#points ? isolateRun(driver, this.#run) : driver, process),
      endpoints: this.#endpoints.map((each) =>
        each.use(this.#handlers.middleware(this.#known(each.name) as string, process)),
      ),
      // The events are logged as they are passed on, so that a crashed process says nothing.
      logger: false,
      on: Object.fromEntries(listeners) as Listeners,
    });
  }

  #report<Name extends keyof BusEvents>(name: Name, event: BusEvents[Name]): void {
    this.#timeline.addEvent(name, event);
    if (name === "handled") this.#log.addHandled(event as BusEvents["handled"]);
    if (name === "leaseLost") this.#handlers.leaseLost(event as BusEvents["leaseLost"]);
    outsideHandlers(() => this.#reporter.emit(name, event));
  }

  #transportObserver(): TransportObserver {
    const timeline = this.#timeline;
    return {
      writing: (message) => {
        const { id, sendId, delay, original } = message;
        const label = id === sendId || original ? "" : ` with id ${id}`;
        timeline.note(message, describeWrite(message) + label + (delay > 0 ? `, due in ${span(delay)}` : ""));
        this.#points?.writing(message);
      },
      written: (message) => this.#points?.written(message),
      stored: (message) => this.#log.addStored(message),
      delivering: (endpoint, message) => this.#points?.delivering(endpoint, message),
      // The test may be waiting for that message, and not for `idle`.
      delayed: () => {
        const waited = outsideHandlers(() => this.#idle.wait("advance"));
        void waited.catch(() => this.#transport.deliverDelayed());
      },
      acking: (endpoint, message) => this.#points?.acking(endpoint, message),
      acked: (endpoint, message) => timeline.note(message, `${endpoint}: acked`),
      struck: (fault, message) => timeline.note(message, `FAULT ${fault}`),
    };
  }

  #faults(): Faults {
    const transport = this.#transport;
    const strike = (fault: string, inject: () => unknown): Promise<void> =>
      outsideHandlers(async () => {
        this.#timeline.note(undefined, `FAULT ${fault}`);
        await inject();
        await quiet();
      });
    return {
      loseNextAck: () => transport.loseNextAck(),
      loseNextConfirm: () => transport.loseNextConfirm(),
      rejectNextPublish: () => transport.rejectNextPublish(),
      delayNextDelivery: () => transport.delayNextDelivery(),
      loseNextCommit: () => this.#stores.loseNextCommit(),
      expireLocks: () => strike("expireLocks", () => transport.expireLocks()),
      disconnect: () => strike("disconnect", () => transport.disconnect()),
      restart: () => strike("restart", () => this.#restart()),
    };
  }

  async #restart(): Promise<void> {
    if (this.#closing) return;
    // The process that is starting has nothing to forget.
    if (!this.#bus.isRestarting) this.#transport.crash();
    await this.#bus.restart();
  }

  async #close(): Promise<void> {
    let isClosed = false;
    const closed = this.#bus.close().finally(() => (isClosed = true));
    await this.#idle.wait("advance");
    // The test may have begun the close itself, with any timeout.
    for (let step = SHUTDOWN_STEP; !isClosed; step *= 2) await this.#clock.advance(step);
    await closed;
  }
}
