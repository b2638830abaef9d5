import type { PublishError } from "../errors.js";
import type { OutgoingMessage } from "../seam/messages.js";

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
  readonly route: OutgoingMessage["route"];
  /** The type of a publish, and otherwise the endpoint. */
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

/** Something that needs a person. With no logger and no listener, it becomes a process warning. */
export interface CriticalEvent {
  /** What went wrong. It is also the `code` of the process warning. */
  readonly kind:
    | "outage"
    | "stuck-handler"
    | "stuck-send"
    | "recovery-failed"
    | "no-handlers"
    | "broker-settings";
  /** `undefined` for the publisher, or the whole bus. */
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
  /** An attempt succeeded, and its sends are confirmed. `duration` is in milliseconds. */
  handled: DeliveryEvent & { readonly attempt: number; readonly duration: number; readonly payload: unknown };
  /** An attempt failed, and another follows after `delay` milliseconds. */
  retried: DeliveryEvent & { readonly attempt: number; readonly delay: number; readonly error: Error };
  /** A message went to the error queue. */
  parked: DeliveryEvent & { readonly attempts: number; readonly error: Error };
  /** `onError` or `onUnknown` chose to drop the message. */
  discarded: DeliveryEvent & { readonly attempts: number; readonly error: Error };
  /** A delivery was settled with no run, because its message was already finished. */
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
