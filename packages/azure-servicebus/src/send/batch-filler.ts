import type { OutgoingMessage } from "@ackord/core/adapter";
import type { ServiceBusMessageBatch } from "@azure/service-bus";
import { addEncoded, encodedMessagesOf } from "../sdk/internals.js";
import { toNativeMessage } from "../wire-format.js";
import { encodePlain, isPlain } from "./encode-plain.js";

/** Adds a message of at most `size` bytes to a batch, or says that it could not. */
export type BatchFiller = (message: OutgoingMessage, size: number) => boolean;

/**
 * The SDK encodes the first message. The rest take the faster way only if that gives the first the same bytes,
 * which it does not when the SDK has changed, or when instrumentation adds to each message.
 */
export function batchFiller(batch: ServiceBusMessageBatch): BatchFiller {
  let isFast = false;
  return (message, size) => {
    try {
      if (isFast && isPlain(message) && addEncoded(batch, encodePlain(message, size))) return true;
      if (!batch.tryAddMessage(toNativeMessage(message, 0))) return false;
    } catch {
      // It cannot be encoded, and is left for a send of its own, which reports why.
      return false;
    }
    if (batch.count === 1 && isPlain(message)) {
      const [first] = encodedMessagesOf(batch);
      isFast = Buffer.isBuffer(first) && first.equals(encodePlain(message, size));
    }
    return true;
  };
}
