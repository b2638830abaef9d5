/** What the runner and a contender's process say to each other. */

export type ClientName =
  | "amqplib"
  | "amqplib-multiple-acks"
  | "rabbitmq-client"
  | "amqp-connection-manager"
  | "cloudamqp"
  | "rascal"
  | "service-bus-sdk"
  | "service-bus-sessions"
  | "ackord-publisher"
  | "ackord-pump"
  | "ackord-bus"
  | "ackord-traced"
  | "ackord-ordered"
  | "ackord-defaults";

/** A queue that exists. */
export interface Target {
  readonly url: string;
  readonly queue: string;
}

export type Workload =
  /** `window` callers, each of which awaits one publish after another. */
  | { readonly kind: "publish"; readonly size: number; readonly window: number; readonly duration: number }
  /** The same with requests, which the same process answers on a connection of its own. */
  | { readonly kind: "request"; readonly size: number; readonly window: number; readonly duration: number }
  /** `Promise.all` over `count` publishes. */
  | { readonly kind: "burst"; readonly size: number; readonly count: number }
  /** All the messages wait in the queue. */
  | {
      readonly kind: "consume";
      readonly size: number;
      readonly window: number;
      readonly count: number;
      /** The messages take turns among this many keys. By default they have none. */
      readonly keys?: number;
    }
  /** One bus sends `count` messages to its own endpoint. */
  | { readonly kind: "soak"; readonly size: number; readonly count: number };

export interface Task {
  readonly target: Target;
  readonly workload: Workload;
}

export interface Measurement {
  readonly messages: number;
  readonly perSecond: number;
  /** Microseconds of user and system time for each message. */
  readonly cpu: number;
  /** Milliseconds until the confirm or the reply. */
  readonly p50?: number;
  readonly p99?: number;
  /** The most resident bytes that the process has had. */
  readonly peakMemory: number;
  /** Live bytes a tenth of the way through a soak, and at its end. */
  readonly heap?: readonly [number, number];
}

export type Reply = { readonly measurement: Measurement } | { readonly failure: string };
