import { isUint8Array } from "node:util/types";
import { z } from "zod";
import type { Endpoint } from "../endpoints/endpoint.js";
import type { MessageType } from "../../message/message-type.js";
import { callback } from "../../base/options.js";
import { type SchemaSource, toSchemaSource } from "./edit.js";

/** Options for `replay` and `discard`. */
export interface RemovalOptions {
  /** Called after each batch, with the refs of its messages that went. */
  readonly onRemoved?: (refs: readonly string[]) => unknown;
  /** Stops after the current batch. The call then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
}

/** Options for `replay`. */
export interface ReplayOptions extends RemovalOptions {
  /** The most messages to send in a second. By default there is no limit. */
  readonly rate?: number;
  /**
   * Replaces the body of the one message that the filter matches. The message keeps its `idempotencyKey`, and is
   * marked as edited. If the body is refused, or several match, the call rejects with the code `"invalid-edit"`.
   */
  readonly body?: Uint8Array | string;
  /** Endpoints and message types to check `body` against, besides those of this bus. */
  readonly schemas?: readonly (Endpoint | MessageType)[];
}

/** Validated {@link ReplayOptions}. */
export interface ReplaySettings extends Omit<ReplayOptions, "schemas"> {
  readonly schemas: readonly SchemaSource[];
}

const shared = {
  onRemoved: callback<(refs: readonly string[]) => unknown>().optional(),
  signal: z.instanceof(AbortSignal).optional(),
};

export const removalOptions: z.ZodType<RemovalOptions> = z.strictObject(shared);

const schemaSource = z.preprocess(
  toSchemaSource,
  z.custom<SchemaSource>(Boolean, "must come from defineEndpoint or defineMessage"),
);

export const replayOptions: z.ZodType<ReplaySettings> = z.strictObject({
  ...shared,
  rate: z.number().positive().optional(),
  body: z.union([z.string(), z.custom<Uint8Array>(isUint8Array)], "must be a string or bytes").optional(),
  schemas: z.array(schemaSource).default([]),
});
