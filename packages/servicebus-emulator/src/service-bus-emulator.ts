import type { Duration } from "@ackord/core";
import type { AccessRight } from "./access.js";

/** A running Service Bus emulator. Its entities and messages live in memory until it closes. */
export interface ServiceBusEmulator extends AsyncDisposable {
  /** Has every right, and works for both `ServiceBusClient` and `ServiceBusAdministrationClient`. */
  readonly connectionString: string;
  /** The same as `connectionString`, for code that also runs on Microsoft's emulator, which needs two. */
  readonly adminConnectionString: string;
  /** The port on 127.0.0.1 that serves both AMQP and the admin API. */
  readonly port: number;
  /** Makes the emulator fail. */
  readonly faults: ServiceBusEmulatorFaults;
  /** A connection string whose key has only these rights. `Manage` includes the other two. */
  connectionStringFor(rights: readonly AccessRight[]): string;
  /** Drops every connection and frees the port. Calling it again does no harm. */
  close(): Promise<void>;
}

/**
 * Things that go wrong on Azure, on demand. Counts add up, and apply across all entities and clients. A batch
 * is one send, and so is a `scheduleMessages` call.
 */
export interface ServiceBusEmulatorFaults {
  /** Ends every lock as if its time had run out, which raises the message's delivery count. */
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
}
