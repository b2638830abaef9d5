import { z } from "zod";
import { parseOptions } from "../../base/options.js";
import type { BrokerProfile } from "../../seam/broker-profile.js";
import type { BrokerEntity, Topology } from "../../seam/topology.js";
import type { Transport, TransportAdapter } from "../../seam/transport.js";
import { MemoryBroker } from "./memory-broker.js";
import { MemoryDriver } from "./memory-driver.js";

/** Options for {@link memory}. */
export interface MemoryOptions {
  /** A queue that holds this many messages rejects more. Default 1,000,000. */
  readonly maxMessages?: number;
  /** A larger body is `not-sent`. Default 16 MiB. */
  readonly maxBodyBytes?: number;
}

/** An in-process broker. */
export interface MemoryTransport extends Transport {
  /** What the broker holds now. */
  stats(): MemoryStats;
}

/** What {@link MemoryTransport.stats} gives. */
export interface MemoryStats {
  /** Messages whose delay has not passed. */
  readonly delayed: number;
  /** For each endpoint, how many messages wait, are delivered and are parked, and how many buses receive. */
  readonly queues: readonly {
    readonly name: string;
    readonly ready: number;
    readonly unsettled: number;
    readonly parked: number;
    readonly consumers: number;
  }[];
}

const memoryOptions = z.strictObject({
  maxMessages: z.int().min(0).default(1_000_000),
  maxBodyBytes: z
    .int()
    .min(0)
    .default(16 * 2 ** 20),
});

function createMemory(options: MemoryOptions = {}): MemoryTransport {
  const { maxMessages, maxBodyBytes } = parseOptions("options for memory", memoryOptions, options);
  const broker = new MemoryBroker(maxMessages);
  return {
    name: "memory",
    title: "Memory",
    describe: (topology) => ({ transport: "memory", entities: entitiesOf(topology) }),
    createDriver: ({ clock }) => new MemoryDriver(broker, clock, maxBodyBytes),
    stats: () => ({
      delayed: broker.delayed,
      queues: [...broker.queues.values()].map(({ name, ready, unsettled, parked, consumers }) => ({
        name,
        ready,
        unsettled,
        parked: parked.size,
        consumers,
      })),
    }),
  };
}

function profile(settings: object): BrokerProfile {
  const { maxBodyBytes } = parseOptions("like", memoryOptions.pick({ maxBodyBytes: true }), settings);
  return {
    check: ({ body }) =>
      body.length > maxBodyBytes
        ? `the body is too large: it takes ${body.length} bytes, and maxBodyBytes is ${maxBodyBytes}`
        : undefined,
    prefetchFactor: 2,
    lease: Infinity,
    expiry: "lock",
    answersAcks: false,
  };
}

function entitiesOf({ endpoints }: Topology): BrokerEntity[] {
  return endpoints.flatMap(({ name, types }) => [
    { kind: "queue", name, properties: { types } },
    { kind: "queue", name: `${name}.error`, properties: {} },
  ]);
}

/**
 * Makes a real in-process broker, which serializes bodies and keeps nothing past the end of the process. Buses
 * that are given the same instance share it. Each `memory://` that `selectTransport` reads is a new one.
 */
export const memory: ((options?: MemoryOptions) => MemoryTransport) & TransportAdapter<MemoryOptions> =
  Object.assign(createMemory, {
    transport: "memory",
    stringForm: "memory://",
    fromString: (text: string) => (/^memory:\/\/\/?$/i.test(text) ? createMemory() : undefined),
    profile,
  });
