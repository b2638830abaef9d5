import type { Duration, Transport } from "@ackord/core";
import type { FaultProxy } from "../fault-proxy.js";

/** How the conformance suite reaches one kind of broker. */
export interface ConformanceHarness {
  /**
   * Called once for each scenario. Scenarios run at the same time, so a fault must strike only the transports of
   * the broker that it was asked of.
   *
   * @param tag - Part of the name of every endpoint and type in the scenario, and of no other.
   */
  open(tag: string): ConformanceBroker | Promise<ConformanceBroker>;
  /** Why the broker cannot offer a control or pass a scenario, by the name of either. Default none. */
  readonly unsupported?: Readonly<Record<string, string>>;
  /** The longest wait for any one thing to happen. Default `"30s"`. */
  readonly patience?: Duration;
}

/** One scenario's use of a broker. A scenario that needs a control that is missing is skipped. */
export interface ConformanceBroker extends Partial<BrokerControls> {
  /** The transport under test. */
  readonly transport: Transport;
  /** The largest body that `transport` takes. Headers may count towards it. At least 128 KiB. */
  readonly maxBodyBytes: number;
  /** How many messages are in an endpoint's queue. It may leave out those that are delivered and unsettled. */
  count(endpoint: string): number | Promise<number>;
  /** Frees what `open` made, and deletes what the scenario created, which is given by endpoint name. */
  close?(endpoints: readonly string[]): Promise<void>;
}

/** What a scenario may do to a broker behind the transport's back. */
export interface BrokerControls {
  /** A proxy from `startFaultProxy` that all of the transports' traffic goes through. */
  readonly network: FaultProxy;
  /** A transport whose locks run out after a second or a few, and are not renewed. */
  readonly shortLocks: Transport;
  /** A transport that gives up on a silent connection within a few seconds. */
  readonly shortTimeouts: Transport;
  /** Ends every lock now, and leaves the links up. */
  readonly expireLocks: () => unknown;
  /** Ends the link or channel on which an endpoint receives, and leaves the connection up. */
  readonly breakReceiver: (endpoint: string) => unknown;
  /** Creates a queue for this endpoint that refuses every message. */
  readonly createFullQueue: (endpoint: string) => unknown;
  /** Puts a message in an endpoint's queue with the broker's own client, and sets nothing but what is given. */
  readonly put: (endpoint: string, message: ForeignMessage) => Promise<void>;
  /** Takes a message from an endpoint's queue with the broker's own client. Gives nothing if none is there yet. */
  readonly take: (endpoint: string) => Promise<ForeignMessage | undefined>;
  /** Moves one parked message back to its endpoint's queue, unchanged, as the broker's own tools do. */
  readonly moveBack: (endpoint: string) => Promise<void>;
}

/** A message as a program without Ackord sees it. */
export interface ForeignMessage {
  /** The exact bytes. */
  readonly body: Buffer;
  /** The broker's native message id. */
  readonly id?: string | undefined;
  /** The native property in which the adapter carries the type. */
  readonly type?: string | undefined;
  /** The broker's native content type. */
  readonly contentType?: string | undefined;
  /** The application's headers, with their types kept. */
  readonly headers?: Readonly<Record<string, string | number | boolean>> | undefined;
}
