import type { PublishError } from "../errors.js";
import type { OutgoingMessage } from "../seam/messages.js";

/** Names the message that an event is about. */
export interface MessageEvent {
  readonly endpoint: string;
  readonly id: string;
  readonly type: string | undefined;
}

/** Names the message that was published or sent. */
export interface SendEvent {
  /** `"park"` is a copy for an error queue. */
  readonly route: OutgoingMessage["route"];
  /** The type of a publish, and otherwise the endpoint. */
  readonly destination: string;
  readonly id: string;
  readonly sendId: string;
  readonly type: string | undefined;
  readonly delay: number;
  /** True for a retry, parked or replayed copy. */
  readonly copy: boolean;
}

/** Something that needs a person. With no logger and no listener, it becomes a process warning. */
export interface CriticalEvent {
  readonly kind: "outage" | "stuck-handler" | "stuck-send" | "recovery-failed" | "no-handlers";
  /** `undefined` for the publisher. */
  readonly endpoint: string | undefined;
  readonly message: string;
  readonly error: Error | undefined;
}

/** Everything that a bus reports, by event name. */
export interface BusEvents {
  /** The broker confirmed a message. It comes once, however many resends that took. */
  published: SendEvent & { readonly body: Buffer; readonly contentType: string | undefined };
  publishFailed: SendEvent & { readonly error: PublishError };
  /** A delivery arrived. */
  received: MessageEvent & { readonly redelivered: boolean; readonly deliveryCount: number };
  /** An attempt succeeded, and its sends are confirmed. `duration` is in milliseconds. */
  handled: MessageEvent & { readonly attempt: number; readonly duration: number; readonly payload: unknown };
  /** An attempt failed, and another follows after `delay` milliseconds. */
  retried: MessageEvent & { readonly attempt: number; readonly delay: number; readonly error: Error };
  parked: MessageEvent & { readonly attempts: number; readonly error: Error };
  /** `onError` chose to drop the message. */
  discarded: MessageEvent & { readonly attempts: number; readonly error: Error };
  /** A delivery was settled with no run, because its message was already finished. */
  suppressed: MessageEvent;
  /** A delivery was given back to the broker. */
  released: MessageEvent;
  leaseLost: MessageEvent & { readonly error: Error };
  /** The broker did not take a settlement. The outcome is remembered for the redelivery. */
  settlementFailed: MessageEvent & { readonly error: Error };
  /** `tracking.store` or `tracking.identify` failed or was slow. The message is handled anyway. */
  trackingFailed: MessageEvent & { readonly error: Error };
  /** An endpoint is receiving, or with no `endpoint`, the publisher is connected. */
  up: { readonly endpoint: string | undefined };
  down: { readonly endpoint: string | undefined; readonly error: Error };
  critical: CriticalEvent;
}

/** Hears one kind of event. What it throws or rejects with becomes a process warning, and changes nothing. */
export type Listener<Name extends keyof BusEvents> = (event: BusEvents[Name]) => unknown;

/** Listeners by event name. */
export type Listeners = { readonly [Name in keyof BusEvents]?: Listener<Name> };

/** The part of pino's interface that Ackord uses. `console` fits too. */
export interface Logger {
  debug(fields: object, message: string): void;
  info(fields: object, message: string): void;
  warn(fields: object, message: string): void;
  error(fields: object, message: string): void;
}
