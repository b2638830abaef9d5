import { type QueueCounts, systemClock } from "@ackord/core/adapter";
import { answerWithin } from "@ackord/core/internal";
import { z } from "zod";
import type { ManagementApi } from "../connection/management-api.js";

const ANSWER_LIMIT = { clock: systemClock, timeout: 2_000 };

const figures = z.object({
  messages_unacknowledged: z.number(),
  message_stats: z.object({ ack: z.number().optional() }).optional(),
});

/** What the management API knows of consumers that leave no mark. Its figures are seconds old. Never rejects. */
export async function heldByUnmarked(
  api: ManagementApi,
  queue: string,
  signal: AbortSignal,
): Promise<Pick<QueueCounts, "heldUp" | "oldestHeld">> {
  try {
    const read = (limited: AbortSignal): Promise<unknown> =>
      api.queues(`/${encodeURIComponent(queue)}`, "queues", limited);
    const found = figures.parse(await answerWithin(ANSWER_LIMIT, read, { signal }));
    if (found.messages_unacknowledged === 0) return {};
    // While nothing is acknowledged, the oldest message stays the same. One consumer's acks may hide another's silence.
    return { heldUp: "unknown", oldestHeld: `after ${found.message_stats?.ack ?? 0} acks` };
  } catch {
    return { heldUp: "unknown" };
  }
}
