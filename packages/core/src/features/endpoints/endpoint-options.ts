import { z } from "zod";
import { objectWith } from "../../base/options.js";
import type { Format } from "../../message/format.js";
import {
  type ReceiveOptions,
  receiveOptions,
  type ReceiveSettings,
} from "../../receive/endpoint-definition.js";
import type { Store } from "../../seam/store.js";
import { orderOption, type OrderOptions, type OrderSettings } from "../ordering/order-options.js";
import { type LimitSettings, type RateLimit, rateLimitOption } from "../limits/limit-options.js";
import { pauseOption, type PauseOptions, type PauseSettings } from "../pausing/pause-options.js";
import { storeOption } from "../transactions/store-option.js";
import { formerlyOption } from "../../message/former-names.js";

/** Options for `defineEndpoint`. */
export interface EndpointOptions extends ReceiveOptions {
  /** Handles the messages of each key one at a time and in order, across all its processes. Default false. */
  readonly ordered?: boolean | OrderOptions;
  /** The envelopes of other libraries that it reads, such as `cloudEvents()`. Default none. */
  readonly formats?: readonly Format[];
  /**
   * Runs each attempt in a transaction of this store, as `ctx.tx`, so that a message's writes and sends take effect
   * once. The `timeout` then rolls the attempt back. Default none.
   */
  readonly transactional?: Store;
  /** Limits how often its handlers start, in all or for each key. Default none. */
  readonly rateLimit?: RateLimit | readonly RateLimit[];
  /** Stops the endpoint while its handlers keep failing, so that an outage spends no attempts. Default never. */
  readonly pauseOn?: PauseOptions;
  /** Its earlier names, the oldest first. Its queues and stored rows keep the oldest, and a send to any name reaches it. Default none. */
  readonly formerly?: readonly string[];
}

/** Validated {@link EndpointOptions}. */
export interface EndpointSettings extends ReceiveSettings {
  readonly ordered?: OrderSettings | undefined;
  readonly formats: readonly Format[];
  readonly transactional?: Store | undefined;
  readonly rateLimit: readonly LimitSettings[];
  readonly pauseOn?: PauseSettings | undefined;
  readonly formerly?: readonly string[] | undefined;
  /** `maxBodyBytes`, if it was given. Its default is what brokers take, which would refuse every body that they do not. */
  readonly maxStoredBytes?: number | undefined;
}

export const endpointOptions: z.ZodType<EndpointSettings> = z
  .strictObject({
    ...receiveOptions,
    maxBodyBytes: z.int().min(0).optional(),
    ordered: orderOption.optional(),
    formats: z.array(objectWith<Format>("read")).default([]),
    transactional: storeOption.optional(),
    rateLimit: rateLimitOption,
    pauseOn: pauseOption.optional(),
    formerly: formerlyOption.optional(),
  })
  .transform(({ maxBodyBytes, ...settings }) => ({
    ...settings,
    maxBodyBytes: receiveOptions.maxBodyBytes.parse(maxBodyBytes),
    maxStoredBytes: maxBodyBytes,
  }));
