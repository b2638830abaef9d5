import type { EndpointStatus } from "../features/parked/endpoint-status.js";
import type { FailedMessages } from "../features/parked/failed-messages.js";
import type { MessageType } from "../message/message-type.js";
import type { BusEvents, Listener } from "../base/events.js";
import type { Duration } from "../base/options.js";
import type { OutboxHealth } from "../features/transactions/outbox/relay.js";
import type { PublisherHealth } from "../send/publisher.js";
import type { PublishOptions, PublishResult } from "../send/send-options.js";
import type { EndpointHealth, InFlightMessage } from "../base/health.js";
import type { RequestOptions } from "../features/requests/request-options.js";
import type { RequestType } from "../features/requests/request-type.js";
import type { RequestsHealth } from "../features/requests/requests-health.js";
import type { SagaInstances } from "../features/sagas/saga-instances.js";
import type { Saga } from "../features/sagas/saga.js";
import type { ScheduleHealth } from "../features/schedules/schedule-runner.js";
import type { TimersHealth } from "../features/timers/timer-watch.js";
import type { StoreHealth } from "../features/transactions/store-status.js";
import type { Outbox } from "../features/transactions/outbox/outbox.js";
import type { ServiceHealth } from "../receive/outside-service.js";
import type { AuditHealth } from "../features/audit/audit-writer.js";

/** An application's connection to its broker. */
export interface Bus extends AsyncDisposable {
  /**
   * Sends to every endpoint that handles the type. Resolves once the broker has confirmed, and otherwise rejects
   * with a `PublishError` whose `outcome` says whether the broker may have the message.
   */
  publish<Input, Context = undefined>(
    type: MessageType<Input, unknown>,
    payload: NoInfer<Input>,
    options?: PublishOptions<Context>,
  ): Promise<PublishResult<Context>>;

  /** Like `publish`, to one endpoint, which may be in another process. Fails if its queue does not exist. */
  send<Input, Context = undefined>(
    endpoint: string,
    type: MessageType<Input, unknown>,
    payload: NoInfer<Input>,
    options?: PublishOptions<Context>,
  ): Promise<PublishResult<Context>>;

  /**
   * Sends a request to one endpoint, and resolves with its reply. Otherwise it rejects, by the deadline at the latest,
   * with a `RequestError` whose `outcome` says whether the request may have run.
   */
  request<Input, Reply>(
    endpoint: string,
    type: RequestType<Input, unknown, unknown, Reply>,
    payload: NoInfer<Input>,
    options?: RequestOptions,
  ): Promise<Reply>;

  /** The parked messages of an endpoint, which may be in another process. */
  failed(endpoint: string): FailedMessages;

  /**
   * Asks the broker for the waiting, parked and consumer counts of these endpoints, or else of all that it has. It
   * reads no message, and rejects if the broker is down.
   */
  status(endpoints?: readonly string[]): Promise<EndpointStatus[]>;

  /** Reads and repairs the instances of a saga, which may run in another process. */
  saga<State, Context>(saga: Saga<State, Context>): SagaInstances<State>;

  /** Controls one of this bus's endpoints. Throws if it has none of that name. */
  endpoint(name: string): EndpointControl;

  /** The state of the publisher and of each endpoint. It does no I/O. */
  health(): BusHealth;

  /** The deliveries that are not yet settled, and what each is waiting for. */
  inFlight(): InFlightMessage[];

  /** Adds a listener, and gives a function that removes it. */
  on<Name extends keyof BusEvents>(name: Name, listener: Listener<Name>): () => void;

  /**
   * The first half of `close`: stops receiving, schedules and relaying for good, and waits for running handlers. Publishes and
   * transactions still work, as a web server's last requests need.
   */
  drain(options?: CloseOptions): Promise<void>;

  /**
   * Stops intake, waits for running handlers, flushes sends and acks, and closes. A later call waits for the
   * first, and forces it at its own `timeout` if it gives one. A handler may call it, but must not await it: each
   * would wait for the other until the timeout, and the handler's message would be given back.
   */
  close(options?: CloseOptions): Promise<void>;
}

/** Options for {@link Bus.close}. */
export interface CloseOptions {
  /** When this passes, handlers are aborted and their messages are given back. Default `"25s"`. */
  readonly timeout?: Duration;
}

/** Changes an endpoint while it runs. */
export interface EndpointControl {
  /** Starts no more handlers, and gives back the messages that have not started. Running handlers finish. */
  pause(): void;
  /** Receives again after `pause`. Otherwise it does nothing. */
  resume(): void;
  /** A lower number takes effect as running handlers finish. */
  setConcurrency(concurrency: number): void;
  /**
   * On an ordered endpoint: parks the failed message that this key waits for, unless it is parked already, and lets
   * the key move on. Says whether there was one. With no store, only the process that has the message can skip it.
   */
  skip(key: string): Promise<boolean>;
}

/** What {@link Bus.health} gives. */
export interface BusHealth {
  /** True while the bus is open, all of its parts below are ok, and there are no `problems`. */
  readonly ok: boolean;
  /** `"draining"` from the call to `close` until it has finished. */
  readonly state: "open" | "draining" | "closed";
  /** The link that carries publishes, sends, and retry and parked copies. */
  readonly publisher: PublisherHealth;
  /** By endpoint name. */
  readonly endpoints: Readonly<Record<string, EndpointHealth>>;
  /** Only once the bus has made a request. */
  readonly requests?: RequestsHealth;
  /** Only on a bus with `keys`. */
  readonly keys?: ServiceHealth;
  /** Only on a bus with a `bodyStore`. */
  readonly bodyStore?: ServiceHealth;
  /** Settings of the broker that put messages at risk, each with its remedy. Left out when none is known. */
  readonly problems?: readonly string[];
  /** Only on a bus with a store. Of several stores, one that is down. */
  readonly store?: StoreHealth;
  /** Only on a bus with a store. Several stores are counted together. */
  readonly outbox?: OutboxHealth;
  /** Only on a bus with a store. Several stores are counted together. */
  readonly timers?: TimersHealth;
  /** Only on a bus with `audit`. No work waits for it, so it does not count towards `ok`. */
  readonly audit?: AuditHealth;
  /** Only on a bus with schedules. By name. */
  readonly schedules?: Readonly<Record<string, ScheduleHealth>>;
}

/** A bus that was given an `outbox`. `Tx` is the transaction object of the application's database library. */
export interface OutboxBus<Tx> extends Bus {
  /**
   * Runs `work` in a new transaction, and commits its writes and its messages together. If `work` rejects, so does
   * this, and nothing is committed. Only after a `StoreError` whose `outcome` is `"unknown"` is there any doubt.
   */
  transaction<Result>(work: (tx: Tx, outbox: Outbox) => Result | Promise<Result>): Promise<Result>;

  /** The outbox of a transaction that you have opened on the store's database. */
  outbox(tx: Tx): Outbox;
}
