import { z } from "zod";
import { type Clock, systemClock } from "../base/clock.js";
import type { DefinedEndpoint } from "../features/endpoints/endpoint.js";
import type { MessageType } from "../message/message-type.js";
import type { Listeners, Logger } from "../base/events.js";
import { reporterOptions } from "../base/reporter.js";
import { callback, type Duration, duration, objectWith, positiveDuration } from "../base/options.js";
import {
  type RelayOptions,
  relayOptions,
  type RelaySettings,
} from "../features/transactions/outbox/relay-options.js";
import { type BeforeSend, headerSourceOptions, type HeaderSources } from "../send/outgoing-headers.js";
import { type WindowOptions, windowOptions, type WindowSettings } from "../send/window-options.js";
import { type RequestLimits, requestLimits } from "../features/requests/request-options.js";
import {
  type Schedule,
  type ScheduleDefinition,
  schedulesOption,
} from "../features/schedules/define-schedule.js";
import type { Store, StoreDriver } from "../seam/store.js";
import type { Transport } from "../seam/transport.js";
import { storeOption } from "../features/transactions/store-option.js";
import { type TopologyOptions, topologyOptions } from "./topology.js";
import { bodyOptions, type BodySettings } from "../features/bodies/stored-bodies.js";
import { type Keys, keysOption } from "../features/encryption/key-ring.js";
import type { BodyStore } from "../seam/body-store.js";

/** Options for `connect`. */
export interface ConnectOptions extends TopologyOptions {
  /**
   * `"create"`, the default, creates what is missing and uses what exists as it is. `"existing"` creates nothing,
   * and needs no management right.
   */
  readonly topology?: "create" | "existing";
  /** Limits on publishing. Each has its own default. */
  readonly publish?: WindowOptions;
  /** Limits on requests. Each has its own default. */
  readonly requests?: RequestLimits;
  /** Headers that `ctx.publish` and `ctx.send` copy from the message being handled. Default none. */
  readonly propagateHeaders?: readonly string[];
  /** Sees each publish and send, in its caller's async context. Retry and parked copies pass it by. Default none. */
  readonly beforeSend?: BeforeSend;
  /** The store for `bus.transaction` and `bus.outbox`. The bus relays it, as it does its endpoints' stores. Default none. */
  readonly outbox?: Store;
  /** The store in which to record each outcome of each message, without its body, for `ackord trace`. Default none. */
  readonly audit?: Store;
  /** Recurring messages, from `defineSchedule`. Any number of processes may run the same one. Default none. */
  readonly schedules?: readonly Schedule[];
  /** The keys of encrypted messages. Default none. */
  readonly keys?: Keys;
  /** Takes each body that the broker cannot, and the message then carries a reference. Default none. */
  readonly bodyStore?: BodyStore;
  /** The bytes of stored bodies that handlers may hold at once. Each endpoint may always hold one body. Default 128 MiB. */
  readonly maxFetchedBytes?: number;
  /** How this bus relays. Each setting has its own default. */
  readonly relay?: RelayOptions;
  /** For test tools: stands between the bus and each of its stores. Default none. */
  readonly wrapStore?: (driver: StoreDriver) => StoreDriver;
  /** No handler runs, and nothing is relayed, until this resolves. The bus can publish meanwhile. Default none. */
  readonly startAfter?: PromiseLike<unknown>;
  /** How long to wait for a broker or database that is down. Default `"1m"`. */
  readonly connectTimeout?: Duration;
  /** How long the publisher, an endpoint or a store may be down before a critical event. Default `"2m"`. */
  readonly criticalAfter?: Duration;
  /** A pino-compatible logger. By default, messages that are parked or dropped are named on standard error. `false` is silent. */
  readonly logger?: Logger | false;
  /** Listeners that are in place before connecting begins. Default none. */
  readonly on?: Listeners;
  /** Default real time. */
  readonly clock?: Clock;
}

/** Validated {@link ConnectOptions}. */
export interface ConnectSettings extends HeaderSources, BodySettings {
  readonly transport: Transport;
  readonly endpoints: readonly DefinedEndpoint[];
  readonly publishes: readonly MessageType[];
  readonly topology: "create" | "existing";
  readonly publish: WindowSettings;
  readonly requests: Required<RequestLimits>;
  readonly outbox?: Store | undefined;
  readonly audit?: Store | undefined;
  readonly schedules: readonly ScheduleDefinition[];
  readonly keys?: Keys | undefined;
  readonly relay: RelaySettings;
  readonly wrapStore?: ConnectOptions["wrapStore"];
  readonly startAfter?: PromiseLike<unknown> | undefined;
  readonly connectTimeout: number;
  readonly criticalAfter: number;
  readonly logger?: Logger | false | undefined;
  readonly on?: Listeners | undefined;
  readonly clock: Clock;
}

export const connectTimeout: z.ZodType<number> = positiveDuration.default(60_000);

export const connectOptions: z.ZodType<ConnectSettings> = z.strictObject({
  ...topologyOptions,
  ...reporterOptions,
  ...headerSourceOptions,
  ...bodyOptions,
  keys: keysOption.optional(),
  topology: z.enum(["create", "existing"]).default("create"),
  publish: windowOptions.prefault({}),
  requests: requestLimits,
  outbox: storeOption.optional(),
  audit: storeOption.optional(),
  schedules: schedulesOption,
  relay: relayOptions.prefault({}),
  wrapStore: callback<NonNullable<ConnectOptions["wrapStore"]>>().optional(),
  startAfter: objectWith<PromiseLike<unknown>>("then").optional(),
  connectTimeout,
  criticalAfter: duration.default(120_000),
  clock: objectWith<Clock>("now", "monotonic", "setTimer").default(() => systemClock),
});
