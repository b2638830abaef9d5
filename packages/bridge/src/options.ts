import {
  type BodyStore,
  type Clock,
  ConfigurationError,
  type ConnectOptions,
  type Duration,
  type Endpoint,
  type Listeners,
  type Logger,
  type Transport,
  type WindowOptions,
} from "@ackord/core";
import { type EndpointTopology, systemClock, type Topology } from "@ackord/core/adapter";
import {
  bodyOptions,
  type DefinedEndpoint,
  duration,
  objectWith,
  parseOptions,
  positiveDuration,
  reporterOptions,
  topologyOptions,
  toTopology,
  windowOptions,
  type WindowSettings,
} from "@ackord/core/internal";
import { z } from "zod";

/** The two brokers, and where each endpoint lives. To undo a move, list its endpoint as `staying` again. */
export interface BridgeOptions {
  /** The old broker. */
  readonly from: Transport;
  /** The new broker. */
  readonly to: Transport;
  /** The endpoints that live on `to`. Their handlers never run here. Default none. */
  readonly moved?: readonly Endpoint[];
  /** The endpoints that live on `from`. Default none. */
  readonly staying?: readonly Endpoint[];
  /** Takes each body that is too large for the other broker. The endpoints need the same store. Default none. */
  readonly bodyStore?: BodyStore;
  /** As for `connect`, on both brokers. Default `"create"`. */
  readonly topology?: ConnectOptions["topology"];
  /** The most messages that one route holds unsettled, unless its endpoint is ordered. Default 1,000. */
  readonly prefetch?: number;
  /** Limits on publishing to each broker. Each has its own default. */
  readonly publish?: WindowOptions;
  /** How long to wait for a broker that is down. Default `"1m"`. */
  readonly connectTimeout?: Duration;
  /** How long a route may be down or stuck before a critical event. Default `"2m"`. */
  readonly criticalAfter?: Duration;
  /** As for `connect`. */
  readonly logger?: Logger | false;
  /** Listeners, as for `connect`. Default none. */
  readonly on?: Listeners;
  /** Default real time. */
  readonly clock?: Clock;
}

/** Validated {@link BridgeOptions}. */
export interface Settings {
  readonly from: Transport;
  readonly to: Transport;
  readonly moved: readonly DefinedEndpoint[];
  readonly staying: readonly DefinedEndpoint[];
  readonly bodyStore?: BodyStore | undefined;
  readonly topology: "create" | "existing";
  readonly prefetch: number;
  readonly publish: WindowSettings;
  readonly connectTimeout: number;
  readonly criticalAfter: number;
  readonly logger?: Logger | false | undefined;
  readonly on?: Listeners | undefined;
  readonly clock: Clock;
}

/** One queue of an endpoint, and where the endpoint lives. A renamed one has a queue for each of its names. */
export interface Placement {
  readonly endpoint: DefinedEndpoint;
  readonly topology: EndpointTopology;
  readonly hasMoved: boolean;
}

/** Every endpoint has its queue and subscriptions on both brokers, so one topology serves both. */
export interface Plan {
  readonly topology: Topology;
  readonly placements: readonly Placement[];
}

const bridgeOptions: z.ZodType<Settings> = z.strictObject({
  ...reporterOptions,
  from: topologyOptions.transport,
  to: topologyOptions.transport,
  moved: topologyOptions.endpoints,
  staying: topologyOptions.endpoints,
  bodyStore: bodyOptions.bodyStore,
  topology: z.enum(["create", "existing"]).default("create"),
  prefetch: z.int().min(1).max(10_000).default(1_000),
  publish: windowOptions.prefault({}),
  connectTimeout: positiveDuration.default(60_000),
  criticalAfter: duration.default(120_000),
  clock: objectWith<Clock>("now", "monotonic", "setTimer").default(() => systemClock),
});

export function settingsOf(caller: string, options: unknown): Settings {
  return parseOptions(`options for ${caller}`, bridgeOptions, options);
}

export function planOf({ moved, staying }: Pick<Settings, "moved" | "staying">): Plan {
  const both = moved.find(({ name }) => staying.some((other) => other.name === name));
  if (both)
    throw new ConfigurationError(
      `Endpoint "${both.name}" is both moved and staying. It can live on only one broker`,
    );
  const endpoints = [...moved, ...staying];
  if (endpoints.length === 0) throw new ConfigurationError("A bridge needs endpoints, in moved or staying");
  const topology = toTopology(endpoints, []);
  const placements = topology.endpoints.flatMap((queue) => {
    // The marker of a later name belongs to no endpoint, and nothing is sent to it.
    const endpoint = endpoints.find(({ name }) => name === (queue.aliasOf ?? queue.name));
    return endpoint ? { endpoint, topology: queue, hasMoved: moved.includes(endpoint) } : [];
  });
  return { topology, placements };
}
