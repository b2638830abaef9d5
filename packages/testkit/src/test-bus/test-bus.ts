import type { Bus, ConnectOptions, Duration, MessageType, OutboxBus } from "@ackord/core";
import type { BrokerLikeness } from "../faults/broker-profile.js";
import type { VirtualClock } from "../virtual-clock.js";

/** Options for `createTestBus`: those of `connect`, without the transport and the clock, and these. */
export interface TestBusOptions extends Omit<ConnectOptions, "transport" | "clock" | "wrapStore"> {
  /** Takes on that broker's limits and lock behaviour. By default a lock never runs out by itself. */
  readonly like?: BrokerLikeness;
  /** Where the clock starts. Default 2030-01-01T00:00:00Z. */
  readonly now?: Date;
  /** The real time after which `idle`, or one step of `clock.advance`, gives up. Default `"4s"`. */
  readonly idleTimeout?: Duration;
  /**
   * The real time that `clock.advance` waits for a handler before it takes it for blocked, and moves time on. Keep
   * it above a handler's real I/O. Default `"250ms"`.
   */
  readonly blockedAfter?: Duration;
}

/** The real bus on an in-memory broker, with a virtual clock and faults on demand. */
export interface TestBus extends AsyncDisposable {
  /** It stays usable across `faults.restart()`, and keeps its listeners. */
  readonly bus: Bus;
  /** Makes the broker or the process fail. */
  readonly faults: Faults;
  /** Its `advance` also waits for handlers before it moves time. Handlers may use its `sleep`. */
  readonly clock: VirtualClock;

  /**
   * Resolves once nothing more can happen without the clock: delayed messages, back-offs and handlers in
   * `clock.sleep` are not waited for. After `idleTimeout` it rejects, and says what it was waiting for.
   */
  idle(): Promise<void>;

  /** The payloads that the broker took as publishes, as the wire carried them. A resend counts once. */
  published<Input>(type: MessageType<Input, unknown>): Input[];

  /** Like `published`, for sends to any endpoint, or to one. Retry, parked and replayed copies do not count. */
  sent<Input>(type: MessageType<Input, unknown>, endpoint?: string): Input[];

  /** The payload of each attempt that succeeded, at any endpoint or at one. A rerun counts again. */
  handled<Output>(type: MessageType<unknown, Output>, endpoint?: string): Output[];

  /** What has happened to each message, one line for each event. It is for people, and its wording may change. */
  timeline(): string;

  /** Closes the bus, and moves the clock to the shutdown deadline if a handler does not finish. */
  close(): Promise<void>;
}

/** A test bus that was given an `outbox`. */
export interface OutboxTestBus<Tx> extends TestBus {
  /** If a restart cuts short a `transaction` of the test's own, it is run again. */
  readonly bus: OutboxBus<Tx>;
}

/**
 * Faults, for a test or a handler to call. The bus recovers from each without the clock moving.
 *
 * The first five strike once for each call. The last three strike before they return, so awaiting them is
 * optional: they resolve once the bus has reacted.
 */
export interface Faults {
  /** The next ack does not reach the broker, which delivers the message again. */
  loseNextAck(): void;
  /** The next publish, send or copy is stored, but its confirm is lost, so the bus sends it again. */
  loseNextConfirm(): void;
  /** The next publish, send or copy is `rejected`, and is not stored. */
  rejectNextPublish(): void;
  /** The next delivery waits until nothing else can happen, so later ones overtake it where no order is promised. */
  delayNextDelivery(): void;
  /** A transactional handler's next commit happens, but its answer is lost. */
  loseNextCommit(): void;
  /** Every message that is held now loses its lock, and is delivered again. On RabbitMQ its channel closes. */
  expireLocks(): Promise<void>;
  /** The connection drops, with its unconfirmed publishes and unsettled messages, and comes back. */
  disconnect(): Promise<void>;
  /**
   * The process crashes and starts again. It forgets what it had finished, and unsettled messages come back.
   * JavaScript cannot stop a running handler, but nothing that it sends or returns counts.
   */
  restart(): Promise<void>;
}

/** The name of a fault. */
export type FaultName = keyof Faults;
