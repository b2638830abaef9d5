import { type Clock, systemClock } from "../../base/clock.js";
import { ConfigurationError } from "../../base/errors.js";
import type { BusPart, CloseDeadline } from "../../base/part.js";
import type { Reporter } from "../../base/reporter.js";
import { within } from "../../base/wait.js";
import { keyOfMessage } from "../../message/keys.js";
import { HEADER, textHeader } from "../../message/wire-headers.js";
import type { EndpointDefinition } from "../../receive/endpoint-definition.js";
import type { ParkedMessage } from "../../seam/parked.js";
import type { Store, StoreDriver } from "../../seam/store.js";
import { idOfParked } from "../parked/failed-message.js";
import { typeOfParked } from "../parked/refs.js";
import type { Telemetry } from "../telemetry/telemetry.js";
import { StoreLink } from "../transactions/store-link.js";
import { sweep } from "../transactions/sweep.js";
import type { TransactionalUnit } from "../transactions/transactional-unit.js";
import { toAuditRow } from "./audit-record.js";
import { type AuditHealth, AuditWriter } from "./audit-writer.js";
import { EndpointAudit } from "./endpoint-audit.js";

/** How long, in real time, a bus waits for the audit's store as it connects and as it closes. */
const PATIENCE = 3_000;
const SHORTEST_HEARTBEAT = 1_000;

/** What the audit uses of its bus. */
export interface AuditServices {
  readonly settings: {
    readonly endpoints: readonly EndpointDefinition[];
    readonly topology: "create" | "existing";
    readonly clock: Clock;
    readonly criticalAfter: number;
    readonly relay: { readonly pollInterval: number };
    readonly wrapStore?: ((driver: StoreDriver) => StoreDriver) | undefined;
  };
  readonly reporter: Reporter;
  readonly telemetry: Telemetry | undefined;
}

/** A bus's audit. It has a link of its own, so that its store's outages are not the bus's. */
export class AuditPart implements BusPart {
  readonly #store: Store;
  readonly #services: AuditServices;
  readonly #link: StoreLink;
  readonly #writer: AuditWriter;
  #unwatch: (() => void) | undefined;

  constructor(store: Store, services: AuditServices) {
    const { settings, reporter } = services;
    const { endpoints, topology, clock, criticalAfter, relay, wrapStore } = settings;
    const driver = store.createDriver({ clock });
    this.#store = store;
    this.#services = services;
    this.#link = new StoreLink(store, wrapStore?.(driver) ?? driver, { clock, reporter, criticalAfter });
    this.#writer = new AuditWriter({
      link: this.#link,
      topology,
      clock,
      reporter,
      coverage: endpoints.map(({ name, routes }) => ({ endpoint: name, types: [...routes.keys()] })),
      heartbeat: Math.max(SHORTEST_HEARTBEAT, relay.pollInterval),
    });
  }

  /** Gives the extension that records an endpoint. `store` is the one that its transactions are on. */
  watch(unit: TransactionalUnit | undefined, store: Store | undefined): EndpointAudit {
    const audit = new EndpointAudit(this.#writer, this.#services.settings.clock, store === this.#store);
    if (unit) unit.witness = audit;
    return audit;
  }

  /** Call it before a parked message is replayed or discarded, and what it gives once that is done. */
  removing(endpoint: string, parked: ParkedMessage, isReplay: boolean): () => void {
    const { message } = parked;
    const id = idOfParked(parked);
    const origin = textHeader(message, HEADER.origin) || (message.sendId ?? id);
    const subject = { endpoint, message, id, origin, type: typeOfParked(parked), key: keyOfMessage(message) };
    const row = toAuditRow(subject, this.#services.settings.clock.now(), {
      outcome: isReplay ? "replayed" : "deleted",
    });
    return () => this.#writer.add(row);
  }

  /** Waits briefly for the first write, so that even an early crash leaves a gap, and a store that will never do fails the start. */
  async connect(): Promise<void> {
    if (this.#services.settings.endpoints.length === 0) return;
    this.#writer.start();
    const failure = await within(systemClock, PATIENCE, this.#writer.begun);
    if (failure instanceof ConfigurationError) throw failure;
  }

  start(): void {
    const { settings, telemetry } = this.#services;
    if (settings.endpoints.length > 0) void sweep(this.#link, settings.clock, settings.relay.pollInterval);
    this.#unwatch = telemetry?.instruments.watchAudit(() => this.#writer.health());
  }

  /** Waits for the last writes, but leaves some of the deadline for closing the broker's connection. */
  async close(deadline: CloseDeadline): Promise<void> {
    await within(
      systemClock,
      Math.min(PATIENCE, deadline.left() / 2),
      this.#writer.finish(),
      deadline.overdue,
    );
    this.#link.close();
    this.#unwatch?.();
  }

  health(): { readonly ok: true; readonly audit: AuditHealth } {
    return { ok: true, audit: this.#writer.health() };
  }
}
