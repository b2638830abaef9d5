import type { PublishError } from "./errors.js";

/** Names the message that an event is about. */
export interface DeliveryEvent {
  /** The endpoint's name. For a `ReceiveOnlyPump`, the path of its queue or subscription. */
  readonly endpoint: string;
  /** The producer's label, or a stand-in if it gave none. Distinct messages may share it. */
  readonly id: string;
  /** Missing if neither the producer nor `typeOf` gave one. */
  readonly type: string | undefined;
}

/** Names the message that was published or sent. */
export interface SendEvent {
  /** `"park"` is a copy for an error queue. */
  readonly route: "publish" | "send" | "park";
  /** The type of a publish, the address of a reply, and otherwise the endpoint. */
  readonly destination: string;
  /** The caller's label, or else the send id. */
  readonly id: string;
  /** The message's identity. A copy has its own. */
  readonly sendId: string;
  /** Missing only on the copy of a message that had none. */
  readonly type: string | undefined;
  /** In milliseconds. 0 for none. */
  readonly delay: number;
  /** True for a retry, parked or replayed copy. */
  readonly copy: boolean;
}

/** Names an outbox row that could not be sent. */
export interface OutboxEvent {
  /** The row's number, for `ackord outbox retry`. */
  readonly row: string;
  /** Missing if the row is damaged. */
  readonly sendId: string | undefined;
  /** Missing if the row is damaged. */
  readonly type: string | undefined;
  /** How often it has been refused. */
  readonly refusals: number;
  /** The latest refusal. */
  readonly error: Error;
}

/** Something that needs a person. With no logger and no listener, it becomes a process warning. */
export interface CriticalEvent {
  /** What went wrong. It is also the `code` of the process warning. */
  readonly kind:
    /** The publisher, an endpoint or a store has been down for `criticalAfter`. The bus keeps trying. */
    | "outage"
    /** A handler has run for ten minutes. Or it ignored its `timeout`, and its message is parked. */
    | "stuck-handler"
    /** A message is being held, because a working broker does not confirm its sends. */
    | "stuck-send"
    /** A message could be neither retried nor parked. It stays on the broker. */
    | "recovery-failed"
    /** `startAfter` has not resolved within `criticalAfter`. */
    | "not-started"
    /** An endpoint has no handler, so it will park every message. */
    | "no-handlers"
    /** An ordered endpoint's types have different topics, so they are not in order with each other. */
    | "mixed-topics"
    /** With no store, a failed message holds its key. */
    | "key-held"
    /** An ordered endpoint on RabbitMQ keeps another prefetch than it asks for, since a change could reorder it. */
    | "prefetch-ignored"
    /** A setting of the broker puts messages at risk. The message gives the remedy. */
    | "broker-settings"
    /** A transactional endpoint, or a bridge to one, got a foreign message that cannot be deduplicated. */
    | "no-identity"
    /** A handler has deferred one message another hundred times. */
    | "endless-deferral"
    /** `pauseOn` has kept an endpoint stopped for `criticalAfter`. */
    | "paused"
    /** A rate limit with no store is counting 100,000 keys, so further ones wait. */
    | "too-many-keys"
    /** A bridge has found that an endpoint is being read on the broker that it does not live on. */
    | "both-brokers"
    /** Outbox rows wait for a broker that no bus relays to. */
    | "stranded"
    /** Timers or a schedule are not firing. */
    | "overdue"
    /** A schedule's payload function threw, or gave an invalid payload. */
    | "schedule-failed"
    /** The audit is dropping records, since its store does not take them. */
    | "audit-gap"
    /** An outbox row cannot be sent, and waits to be retried or discarded. */
    | "set-aside";
  /** `undefined` for the publisher, a store, a relay or the whole bus. */
  readonly endpoint: string | undefined;
  /** A sentence for a person, with the cause. */
  readonly message: string;
  /** The cause, if there is one. */
  readonly error: Error | undefined;
}

/** Everything that a bus reports, by event name. */
export interface BusEvents {
  /** The broker confirmed a message. It comes once, however many resends that took. */
  published: SendEvent & { readonly body: Buffer; readonly contentType: string | undefined };
  /** A message was not confirmed. One that is refused as invalid, or by a closed bus, may raise no event. */
  publishFailed: SendEvent & { readonly error: PublishError };
  /** A delivery arrived. */
  received: DeliveryEvent & { readonly redelivered: boolean; readonly deliveryCount: number };
  /** An attempt succeeded, and its sends are confirmed or committed. `duration` is in milliseconds. */
  handled: DeliveryEvent & { readonly attempt: number; readonly duration: number; readonly payload: unknown };
  /** An attempt failed, and another follows after `delay` milliseconds. */
  retried: DeliveryEvent & { readonly attempt: number; readonly delay: number; readonly error: Error };
  /** A handler called `ctx.defer`, for the `count`th time since the message last failed. */
  deferred: DeliveryEvent & { readonly delay: number; readonly count: number };
  /** A message is over a rate limit. It comes again after `delay` milliseconds, or with none, waits where it is. */
  rateLimited: DeliveryEvent & { readonly delay: number | undefined };
  /** `pauseOn` has stopped an endpoint. */
  paused: { readonly endpoint: string; readonly failures: number; readonly error: Error };
  /** The one message that a paused endpoint tried has failed. */
  probeFailed: DeliveryEvent & { readonly error: Error };
  /** That pause is over, after `duration` milliseconds. */
  resumed: { readonly endpoint: string; readonly duration: number };
  /** A batch of `size` messages failed, and runs again in halves. `id` is its first message's. */
  batchSplit: DeliveryEvent & { readonly size: number; readonly error: Error };
  /** A message went to the error queue. */
  parked: DeliveryEvent & { readonly attempts: number; readonly error: Error };
  /** A message of an ordered endpoint has run out of retries, and the rest of its key waits for it. */
  keyHeld: DeliveryEvent & { readonly key: string; readonly error: Error };
  /** `onError` or `onUnknown` chose to drop the message, or its saga was complete. */
  discarded: DeliveryEvent & { readonly attempts: number; readonly error: Error };
  /** A message was dropped, because its `expiresIn` had passed. For a request it is the deadline, and may be its reply. */
  expired: DeliveryEvent;
  /** A request's handler failed, and its caller was told. */
  requestFailed: DeliveryEvent & { readonly attempts: number; readonly error: Error };
  /** A delivery was settled with no run, because its message was already finished, or is a timeout that no longer counts. */
  suppressed: DeliveryEvent;
  /** A delivery was given back to the broker, as it was or as a fresh copy. */
  released: DeliveryEvent;
  /** A delivery lost its lock or channel, so its message will come again. */
  leaseLost: DeliveryEvent & { readonly error: Error };
  /** The broker did not take a settlement. The outcome is remembered for the redelivery. */
  settlementFailed: DeliveryEvent & { readonly error: Error };
  /** `tracking.store` or `tracking.identify` failed or was slow. The message is handled anyway. */
  trackingFailed: DeliveryEvent & { readonly error: Error };
  /** An endpoint is receiving, or with no `endpoint`, the publisher is connected. */
  up: { readonly endpoint: string | undefined };
  /** An endpoint has lost its link, or with no `endpoint`, the publisher has, or is blocked. */
  down: { readonly endpoint: string | undefined; readonly error: Error };
  /** A store's database is down. It comes once for each outage. */
  storeDown: { readonly error: Error };
  /** The outage is over, after `duration` milliseconds. */
  storeUp: { readonly duration: number };
  /** At `connect`: the pool is too small for the endpoints' concurrency, so only `limit` handlers run at once. */
  poolLimited: { readonly concurrency: number; readonly poolSize: number; readonly limit: number };
  /** The broker refused an outbox row, which is tried again after `delay` milliseconds. */
  outboxRetried: OutboxEvent & { readonly delay: number };
  /** The relay has given up on an outbox row. A critical event follows. */
  outboxSetAside: OutboxEvent;
  /** This process has committed a schedule's message for a due time. */
  scheduleFired: { readonly schedule: string; readonly due: Date; readonly sendId: string };
  /** A schedule missed its due times `from` one `to` another, and by its `missed` option does not send them. */
  scheduleSkipped: { readonly schedule: string; readonly from: Date; readonly to: Date };
  /** A saga's step has committed. */
  sagaMoved: DeliveryEvent & { readonly key: string; readonly started: boolean; readonly completed: boolean };
  /** The audit's store has stopped taking records, which wait in memory. It comes once for each outage. */
  auditFailed: { readonly error: Error };
  /** Something needs a person. */
  critical: CriticalEvent;
}

/** Hears one kind of event. What it throws or rejects with becomes a process warning, and changes nothing. */
export type Listener<Name extends keyof BusEvents> = (event: BusEvents[Name]) => unknown;

/** Listeners by event name. */
export type Listeners = { readonly [Name in keyof BusEvents]?: Listener<Name> };

/** The part of pino's interface that Ackord uses. `console` fits too. */
export interface Logger {
  /** For suppressed and released deliveries. */
  debug(fields: object, message: string): void;
  /** For links that come up, and lost leases. */
  info(fields: object, message: string): void;
  /** For retries, discards, links that go down, and failures to settle or track. */
  warn(fields: object, message: string): void;
  /** For parked messages and critical events. */
  error(fields: object, message: string): void;
}
