import type { Duration } from "@ackord/core";
import type { AccessRight } from "./access.js";

/** A running Service Bus emulator. Its entities and messages live in memory until it closes. */
export interface ServiceBusEmulator extends AsyncDisposable {
  /** Has every right. It also suits `ServiceBusAdministrationClient`, unless the admin API has its own port. */
  readonly connectionString: string;
  /** For `ServiceBusAdministrationClient`. The same as `connectionString`, but for the port. */
  readonly adminConnectionString: string;
  /** With the option `tls`: like `connectionString`, but it has clients use TLS, to the host `localhost`. */
  readonly tlsConnectionString: string | undefined;
  /** The port on 127.0.0.1 that serves AMQP. */
  readonly port: number;
  /** The port that serves the admin API and WebSockets: `port`, unless it was given one of its own. */
  readonly adminPort: number;
  /** Where AMQP over WebSockets is served, without TLS. */
  readonly webSocketUrl: string;
  /** What clients have done so far. Each read gives a new copy. */
  readonly stats: ServiceBusEmulatorStats;
  /** Makes the emulator fail. */
  readonly faults: ServiceBusEmulatorFaults;
  /** A connection string whose key has only these rights. `Manage` includes the other two. */
  connectionStringFor(rights: readonly AccessRight[]): string;
  /**
   * A connection string with no key and no `EntityPath`, whose signature is good for one entity and a day.
   * @param rights Default: `Send` and `Listen`.
   */
  signatureFor(entityPath: string, rights?: readonly AccessRight[]): string;
  /** Drops every connection and frees the port. Calling it again does no harm. */
  close(): Promise<void>;
}

/** Counts since the emulator started. */
export interface ServiceBusEmulatorStats {
  /** AMQP connections that are open now. */
  readonly connections: number;
  /** The most that were open at once. */
  readonly peakConnections: number;
  /** All that were ever opened. */
  readonly totalConnections: number;
  /** Admin requests by method, refused ones included. */
  readonly adminRequests: { readonly GET: number; readonly PUT: number; readonly DELETE: number };
  /** Tokens, links and AMQP requests that named a missing entity. */
  readonly notFound: number;
  /** Operations that were throttled, for want of credits or by a fault. */
  readonly throttled: number;
}

/**
 * Things that go wrong on Azure, on demand. Counts add up, and apply across all entities and clients. A batch
 * is one send, and so is a `scheduleMessages` call.
 */
export interface ServiceBusEmulatorFaults {
  /** Ends every message's and session's lock as if its time had run out, which raises delivery counts. */
  expireLocks(): void;
  /** Cuts every AMQP connection without warning. Clients can reconnect at once. */
  dropConnections(): void;
  /** Detaches the links to a queue, topic or `topic/Subscriptions/name`. Their connections stay up. */
  detachLinks(entityPath: string): void;
  /**
   * An outage that keeps the stored messages: cuts every connection, the admin API's too, and resets new ones.
   * @param duration Default: until {@link acceptConnections}.
   */
  refuseConnections(duration?: Duration): void;
  /** Ends an outage. */
  acceptConnections(): void;
  /** The next `count` settlements are neither applied nor answered. Default: 1. */
  swallowNextSettlement(count?: number): void;
  /** The next `count` sends that are stored get no answer. Default: 1. */
  swallowNextSendAnswer(count?: number): void;
  /** The next `count` sends are not stored, and fail with `ServiceBusy`. Default: 1. */
  throttleNextSends(count?: number): void;
  /** The next `count` deliveries, peeks or deferred receives fail with `ServiceBusy`. A delivery's link is detached. */
  throttleNextReceives(count?: number): void;
  /** The next `count` settlements fail with `ServiceBusy`, and their locks hold. Default: 1. */
  throttleNextSettlements(count?: number): void;
  /** The next `count` renewals of a message's or session's lock fail with `ServiceBusy`. Default: 1. */
  throttleNextRenewals(count?: number): void;
  /** The next `count` admin requests fail with status 503. Default: 1. */
  throttleNextAdminRequests(count?: number): void;
  /** The next `count` sends or attaches fail with `amqp:not-found`, though their entity exists. Default: 1. */
  loseNextLinks(count?: number): void;
  /**
   * An entity's sends and management requests wait, and are then carried out, even if the client has given up.
   * @param duration Default: 15 seconds. A later call replaces it, so 0 ends a fail-over.
   */
  failOver(entityPath: string, duration?: Duration): void;
}
