const MINUTE = 60_000;

/** A kind of Service Bus that the emulator can stand in for. */
export type EmulatorProfile = "standard" | "premium" | "microsoft-emulator";

/** The limits that an option can change. Durations are milliseconds. */
export interface Limits {
  readonly creditsPerSecond: number;
  readonly connections: number;
  readonly entities: number;
  readonly subscriptionsPerTopic: number;
  readonly sqlFiltersPerTopic: number;
  readonly correlationFiltersPerTopic: number;
  readonly deliveryCount: number;
  readonly receiversPerEntity: number;
  readonly unsettledPerLink: number;
  readonly idleConnection: number;
  readonly idleLink: number;
  readonly shortestAutoDelete: number;
}

/** Everything in which the profiles differ. */
export interface Tier extends Limits {
  readonly sku: "Standard" | "Premium";
  /** In bytes, for an entity that sets none of its own. */
  readonly maxMessageSize: number;
  /** Whether an entity may have a limit of its own. */
  readonly setsMessageSize: boolean;
  /** What `MaxSizeInMegabytes` may be, unless anything goes. */
  readonly entityMegabytes: readonly number[] | undefined;
  /** What an entity holds at most, whatever it asks for. */
  readonly entityBytes: number;
  readonly timeToLive: number;
  readonly partitionedEntities: number;
  readonly webSockets: boolean;
}

/**
 * With no profile: the limits that Standard and Premium share, and the features of both. Nothing is throttled, as on
 * Premium. An entity may have any size, so that a test can fill one.
 */
export const AZURE: Tier = {
  creditsPerSecond: Infinity,
  connections: 5000,
  entities: 10_000,
  subscriptionsPerTopic: 2000,
  sqlFiltersPerTopic: 2000,
  correlationFiltersPerTopic: 100_000,
  deliveryCount: 2 ** 31 - 1,
  receiversPerEntity: 5000,
  // Microsoft says that there is such a limit, and not what it is.
  unsettledPerLink: 5000,
  idleConnection: MINUTE,
  idleLink: 10 * MINUTE,
  shortestAutoDelete: 5 * MINUTE,
  sku: "Standard",
  maxMessageSize: 256 * 1024,
  setsMessageSize: true,
  entityMegabytes: undefined,
  entityBytes: Infinity,
  timeToLive: Infinity,
  partitionedEntities: Infinity,
  webSockets: true,
};

const gigabytes = (...sizes: number[]): number[] => sizes.map((size) => size * 1024);

export const TIERS: Record<EmulatorProfile, Tier> = {
  standard: {
    ...AZURE,
    creditsPerSecond: 1000,
    entityMegabytes: gigabytes(1, 2, 3, 4, 5),
    partitionedEntities: 100,
    setsMessageSize: false,
  },
  // One messaging unit, in a namespace without partitions.
  premium: {
    ...AZURE,
    sku: "Premium",
    entities: 1000,
    maxMessageSize: 1024 * 1024,
    partitionedEntities: 0,
    entityMegabytes: gigabytes(1, 2, 3, 4, 5, 10, 20, 40, 80),
  },
  "microsoft-emulator": {
    ...AZURE,
    connections: 10,
    entities: 50,
    subscriptionsPerTopic: 50,
    sqlFiltersPerTopic: 70,
    correlationFiltersPerTopic: 1000,
    deliveryCount: 10,
    receiversPerEntity: 200,
    entityBytes: 100 * 1024 * 1024,
    timeToLive: 60 * MINUTE,
    setsMessageSize: false,
    partitionedEntities: 0,
    webSockets: false,
  },
};
