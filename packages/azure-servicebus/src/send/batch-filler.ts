import type { OutgoingMessage } from "@ackord/core/adapter";
import type { ServiceBusMessageBatch } from "@azure/service-bus";
import { addEncoded, encodedMessagesOf } from "../sdk/internals.js";
import { toNativeMessage } from "../wire-format.js";
import type { NativeMessage } from "../wire-format.js";
import { encodePlain } from "./encode-plain.js";

/** Adds a message that fits to a batch, or says that it could not. */
export type BatchFiller = (message: OutgoingMessage) => boolean;

/** The SDK encodes the first message. The rest take the faster way only if that gives the first the same bytes. */
export function batchFiller(batch: ServiceBusMessageBatch): BatchFiller {
  let isFast = false;
  return (message) => {
    try {
      const native = toNativeMessage(message, 0);
      const encoded = isFast || batch.count === 0 ? encodePlain(native) : undefined;
      if (isFast && encoded && addEncoded(batch, encoded)) return true;
      if (!batch.tryAddMessage(native)) return false;
      if (batch.count === 1) isFast = startsWith(batch, encoded);
      return true;
    } catch {
      // It cannot be encoded, and is left for a send of its own, which reports why.
      return false;
    }
  };
}

/** Whether the SDK encodes a plain message as we do. `batch` must be empty, and must not be sent afterwards. */
export function encodesAlike(batch: ServiceBusMessageBatch): boolean {
  const sample: NativeMessage = {
    body: Buffer.from("1"),
    messageId: "id",
    subject: "type",
    contentType: "text/plain",
    sessionId: "key",
    applicationProperties: { name: "value" },
  };
  const encoded = encodePlain(sample);
  return batch.tryAddMessage(sample) && startsWith(batch, encoded);
}

/** It does not when the SDK has changed, or when instrumentation adds to each message. */
function startsWith(batch: ServiceBusMessageBatch, encoded: Buffer | undefined): boolean {
  const [first] = encodedMessagesOf(batch);
  return encoded !== undefined && Buffer.isBuffer(first) && first.equals(encoded);
}
