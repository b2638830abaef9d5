import {
  applyTopology,
  connect,
  defineEndpoint,
  defineMessage,
  memory,
  type MemoryTransport,
} from "@ackord/core";
import type { ConformanceBroker } from "@ackord/testkit/conformance";
import { z } from "zod";

export const LIMITS = { maxBodyBytes: 2 ** 18, maxMessages: 1_000 };
export const NO_CLIENT = "only Ackord can reach an in-process broker";

export function readyIn(transport: MemoryTransport, endpoint: string): number {
  return transport.stats().queues.find(({ name }) => name === endpoint)?.ready ?? 0;
}

export async function createFullQueue(transport: MemoryTransport, endpoint: string): Promise<void> {
  const Filler = defineMessage("filler", z.null());
  await applyTopology({ transport, endpoints: [defineEndpoint(endpoint)] });
  await using bus = await connect({ transport });
  await Promise.all(Array.from({ length: LIMITS.maxMessages }, () => bus.send(endpoint, Filler, null)));
}

export function openMemoryBroker(): ConformanceBroker {
  const transport = memory(LIMITS);
  return {
    transport,
    maxBodyBytes: LIMITS.maxBodyBytes,
    count: (endpoint) => readyIn(transport, endpoint),
    createFullQueue: (endpoint) => createFullQueue(transport, endpoint),
  };
}
