import type { z } from "zod";
import { positiveDuration } from "../../base/options.js";

/** Validates a store's `retention` option, which is seven days by default. */
export const retention: z.ZodType<number> = positiveDuration.prefault("7d");
