import { BrokerError } from "../broker-error.js";
import { type Content, readContent } from "../broker/content.js";
import type { Node } from "../broker/namespace.js";
import { decode, type Value } from "../wire/codec.js";
import { Section, splitSections } from "../wire/split-sections.js";

const BATCH_FORMAT = 0x80013700;
const MAX_BATCH_SIZE = 1024 * 1024;

/** The messages in a transfer. A batch has one in each data section. */
export function readTransfer(transfer: Buffer, format: number): Content[] {
  if (format === 0) return [readContent(transfer)];
  if (format !== BATCH_FORMAT) throw BrokerError.unsupported(`the message format ${format}`);
  if (transfer.length > MAX_BATCH_SIZE) throw BrokerError.tooLarge(transfer.length, MAX_BATCH_SIZE);
  return splitSections(transfer)
    .filter(({ code }) => code === Section.data)
    .map(({ bytes }) => readNestedMessage(decode(bytes).value));
}

export function readNestedMessage(binary: Value | undefined): Content {
  if (!Buffer.isBuffer(binary?.value)) throw new BrokerError("malformed", "A nested message is not binary.");
  // A copy, so that one message left in a queue does not keep its whole batch alive.
  return readContent(Buffer.from(binary.value));
}

export function checkSendable({ entity, store }: Node): void {
  if (entity.kind !== "Subscription" && store === entity.messages) return;
  throw new BrokerError("not-allowed", "Messages can be sent only to a queue or a topic.");
}
