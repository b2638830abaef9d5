import { defineMessage } from "@ackord/core";
import { z } from "zod";

/** What a consumer's process is started with. */
export interface Setting {
  readonly url: string;
  readonly endpoint: string;
  readonly partitions: number | undefined;
  readonly concurrency: number;
  /** How many milliseconds its handler waits. */
  readonly wait: number;
}

const KEYS = 1_000;

export const Placed = defineMessage(
  "orders.placed",
  z.object({ index: z.int(), sentAt: z.number(), customer: z.string(), total: z.number(), note: z.string() }),
  { key: ({ index }) => String(index % KEYS) },
);
