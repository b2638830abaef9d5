import { z } from "zod";
import { laneOf } from "../../../message/keys.js";
import type { Telemetry } from "../../telemetry/telemetry.js";
import { parseOptions } from "../../../base/options.js";
import type { Address, OutgoingMessage } from "../../../seam/messages.js";
import type { OutboxMessage, OutboxRow } from "../../../seam/outbox.js";
import { asciiJson } from "../ascii-json.js";

/** What a row's writer resolved. It means nothing on another kind of broker, which may adopt the row. */
interface Resolved {
  readonly system: string;
  readonly address: Address;
}

/** A stored message without its body. */
type Envelope = Omit<OutgoingMessage, "body" | "attachment" | "original" | "headers"> &
  Partial<Pick<OutgoingMessage, "headers">> & { readonly to?: Resolved | undefined };

/** Rows wait across upgrades, so a field may be added but never changed. One that is not named here is kept. */
const envelope: z.ZodType<Envelope> = z.looseObject({
  route: z.enum(["publish", "send"]),
  destination: z.string(),
  id: z.string(),
  sendId: z.string(),
  type: z.string(),
  contentType: z.string(),
  headers: z.record(z.string(), z.string()).optional(),
  delay: z.number(),
  mandatory: z.boolean(),
  to: z.object({ system: z.string(), address: z.record(z.string(), z.string()) }).optional(),
});

/** Keeps the whole message, and the trace context of the call that made it. */
export function toOutboxMessage(
  message: OutgoingMessage,
  broker: string,
  to: Resolved | undefined,
  telemetry: Telemetry | undefined,
): OutboxMessage {
  const { body, attachment, ...rest } = message;
  const headers = telemetry ? telemetry.suspend(message) : message.headers;
  return {
    broker,
    lane: laneOf(message),
    envelope: asciiJson({ ...rest, headers, to }),
    body,
    attachment,
  };
}

/** Throws if someone has damaged the row. */
export function readEnvelope(row: Pick<OutboxRow, "envelope">): Envelope {
  return parseOptions("outbox row", envelope, JSON.parse(row.envelope));
}

/** A delay counts from the call, so the time in the outbox comes off it. */
export function toOutgoingMessage(
  row: Pick<OutboxRow, "envelope" | "age">,
  body: Buffer,
  system?: string,
): OutgoingMessage {
  const stored = readEnvelope(row);
  const delay = Math.max(0, stored.delay - row.age);
  const address = stored.to?.system === system ? stored.to?.address : undefined;
  // Members that follow a spread give each object a shape of its own, which slows all the code that reads it.
  return Object.assign(stored, { headers: stored.headers, body, delay, address, original: undefined });
}

/** As an inbox row keeps it: the envelope, which has no line break, and then the body. */
export function toKeptReply({ envelope, body }: OutboxMessage): Buffer {
  return Buffer.concat([Buffer.from(`${envelope}\n`), body]);
}

export function fromKeptReply(kept: Buffer): OutgoingMessage {
  const end = kept.indexOf("\n");
  return toOutgoingMessage({ envelope: kept.toString("ascii", 0, end), age: 0 }, kept.subarray(end + 1));
}
