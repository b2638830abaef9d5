import type { BusPart, CloseDeadline } from "../base/part.js";
import type { BusHealth } from "./bus.js";
import type { ConnectSettings } from "./connect-options.js";
import { definitionOf, type DefinedEndpoint } from "../features/endpoints/endpoint.js";
import { assertNoneWaiting } from "../features/holds/assert-none-waiting.js";
import { sagaOf } from "../features/sagas/saga-definition.js";
import { ConfigurationError } from "../base/errors.js";
import { within } from "../base/wait.js";
import type { Reporter } from "../base/reporter.js";
import type { Telemetry } from "../features/telemetry/telemetry.js";
import { sumOf } from "../features/transactions/outbox/census.js";
import { OutboxWriter } from "../features/transactions/outbox/outbox-writer.js";
import { OwnBroker } from "../features/transactions/outbox/own-broker.js";
import { Relay } from "../features/transactions/outbox/relay.js";
import type { Publisher } from "../send/publisher.js";
import { type SagaInstances, sagaInstances } from "../features/sagas/saga-instances.js";
import { SagaUnit } from "../features/sagas/saga-unit.js";
import type { Saga } from "../features/sagas/saga.js";
import type { OutboxStatus } from "../seam/outbox.js";
import type { Store } from "../seam/store.js";
import type { Driver } from "../seam/transport.js";
import { StoreLink } from "../features/transactions/store-link.js";
import { storeReader } from "../features/transactions/store-reader.js";
import { sweep } from "../features/transactions/sweep.js";
import { TransactionSlots } from "../features/transactions/transaction-slots.js";
import { type StoreServices, TransactionalUnit } from "../features/transactions/transactional-unit.js";

/** How long a closing bus goes on relaying. A backlog is safe where it is. */
const LAST_RELAYING = 3_000;

export interface StoresPartOptions {
  readonly settings: ConnectSettings;
  readonly driver: Driver;
  readonly publisher: Publisher;
  readonly reporter: Reporter;
  readonly telemetry: Telemetry | undefined;
}

/** A link and a relay for each store that a bus or its endpoints name. With no store it does nothing. */
export class StoresPart implements BusPart {
  readonly #options: StoresPartOptions;
  readonly #stores = new Map<Store, StoreServices>();
  readonly #writer: OutboxWriter | undefined;
  #unwatch: (() => void) | undefined;

  constructor(options: StoresPartOptions) {
    const { settings, publisher } = options;
    this.#options = options;
    this.#writer = settings.outbox && new OutboxWriter({ ...this.servicesOf(settings.outbox), publisher });
  }

  get all(): StoreServices[] {
    return [...this.#stores.values()];
  }

  get writer(): OutboxWriter {
    if (this.#writer) return this.#writer;
    throw new ConfigurationError("This bus has no outbox. Pass a store to connect as outbox");
  }

  unitOfWork(endpoint: DefinedEndpoint): TransactionalUnit | undefined {
    const { transactional } = endpoint.settings;
    if (!transactional) return undefined;
    const saga = sagaOf(endpoint);
    const services = this.servicesOf(transactional);
    return saga
      ? new SagaUnit(saga, services, this.#options.settings.clock)
      : new TransactionalUnit(services);
  }

  /** The saga may run in another process, on a store that this bus does not use. */
  instances<State, Context>(given: Saga<State, Context>): SagaInstances<State> {
    const saga = sagaOf(definitionOf(given));
    if (!saga) throw new ConfigurationError("bus.saga needs a saga from defineSaga");
    const link = this.#stores.get(saga.store)?.link;
    if (link) return sagaInstances(given, saga, (request) => link.call(() => request(link.driver)));
    return sagaInstances(given, saga, storeReader(saga.store, { clock: this.#options.settings.clock }));
  }

  async connect(timeout: number): Promise<void> {
    for (const [store, services] of this.#stores) {
      await services.link.connect(this.#options.settings.topology, timeout);
      await services.relay.broker.identify(timeout);
      this.#fitToPool(store, services);
      for (const { name, settings } of this.#options.settings.endpoints)
        if (!settings.ordered || !settings.transactional) await assertNoneWaiting(services.link, name);
    }
  }

  start(): void {
    if (this.#stores.size === 0) return;
    const { clock, relay: polling } = this.#options.settings;
    for (const { link, relay } of this.#stores.values()) {
      relay.start();
      void sweep(link, clock, polling.pollInterval);
    }
    this.#unwatch = this.#options.telemetry?.instruments.watchOutbox(() => this.#status());
  }

  async drain(deadline: CloseDeadline): Promise<void> {
    const { clock } = this.#options.settings;
    const briefly = (work: Promise<void>): Promise<unknown> =>
      within(clock, Math.min(LAST_RELAYING, deadline.left()), work, deadline.overdue);
    const relayed = this.all.map(async ({ link, relay }) => {
      if (!link.outage) await deadline.until(link.settled());
      if (!link.outage && deadline.left() > 0) await briefly(relay.finish());
      const stopped = relay.stop();
      if (!link.outage) await briefly(stopped);
    });
    await Promise.all(relayed);
  }

  async close(deadline: CloseDeadline): Promise<void> {
    await this.drain(deadline);
    for (const { link } of this.#stores.values()) link.close();
    this.#unwatch?.();
  }

  health(): Pick<BusHealth, "ok" | "store" | "outbox"> {
    const { all } = this;
    const store = (all.find(({ link }) => link.status.cause) ?? all[0])?.link.status.health();
    if (!store) return { ok: true };
    const reason = all.find(({ relay }) => relay.problem)?.relay.problem;
    const ok = reason === undefined;
    return { ok: ok && store.ok, store, outbox: { ok, reason, ...this.#status() } };
  }

  #status(): OutboxStatus {
    return sumOf(this.all.map(({ relay }) => relay.status));
  }

  /** Call it before `connect`, which prepares the store. */
  servicesOf(store: Store): StoreServices {
    const known = this.#stores.get(store);
    if (known) return known;
    const { settings, publisher, reporter, telemetry } = this.#options;
    const { clock, criticalAfter, wrapStore } = settings;
    const driver = store.createDriver({ clock });
    const link = new StoreLink(store, wrapStore?.(driver) ?? driver, { clock, reporter, criticalAfter });
    const broker = new OwnBroker(this.#options.driver, link, telemetry);
    const relay = new Relay({ ...settings.relay, link, broker, clock, publisher, reporter, telemetry });
    const services = { link, relay, slots: new TransactionSlots(), reporter, telemetry };
    this.#stores.set(store, services);
    return services;
  }

  /** Handlers that held every connection and then asked the pool for another would wait for ever. */
  #fitToPool(store: Store, { link, slots, reporter }: StoreServices): void {
    const { poolSize } = link.driver;
    if (poolSize === undefined) return;
    const limit = Math.max(1, poolSize - 1);
    const endpoints = this.#options.settings.endpoints.filter(
      ({ settings }) => settings.transactional === store,
    );
    slots.fit(limit, endpoints.length);
    const concurrency = endpoints.reduce((sum, { settings }) => sum + settings.concurrency, 0);
    if (concurrency > limit) reporter.emit("poolLimited", { concurrency, poolSize, limit });
  }
}
