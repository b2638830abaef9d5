import { applyTopology, connect, defineEndpoint, defineMessage, memory } from "@ackord/core";
import type { ConformanceBroker } from "@ackord/testkit/conformance";
import { z } from "zod";

const LIMITS = { maxBodyBytes: 2 ** 18, maxMessages: 1_000 };

export function openMemoryBroker(): ConformanceBroker {
  const transport = memory(LIMITS);
  return {
    transport,
    maxBodyBytes: LIMITS.maxBodyBytes,
    count: (endpoint) => transport.stats().queues.find(({ name }) => name === endpoint)?.ready ?? 0,
    async createFullQueue(endpoint) {
      const Filler = defineMessage("filler", z.null());
      await applyTopology({ transport, endpoints: [defineEndpoint(endpoint)] });
      await using bus = await connect({ transport });
      await Promise.all(Array.from({ length: LIMITS.maxMessages }, () => bus.send(endpoint, Filler, null)));
    },
  };
}
