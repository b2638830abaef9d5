import { z } from "zod";
import type { Store } from "../../seam/store.js";

/** A transport has a `createDriver` too, and is easily passed by mistake. */
export const storeOption: z.ZodType<Store, Store> = z.custom<Store>(
  (value) =>
    typeof (value as Partial<Store> | null | undefined)?.createDriver === "function" &&
    !("describe" in (value as Store)),
  "must be a store, such as postgresStore(…) or memoryStore()",
);
