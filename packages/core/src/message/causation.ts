import type { OutgoingMessage } from "../seam/messages.js";
import { HEADER } from "./wire-headers.js";

/** On a handler's send: the `id` of the message that it was handling. */
export const CAUSATION_ID_HEADER = "ackord-causation-id";

/** Adds a handler's send's cause to its headers. With no correlation id so far, the cause is the first of its flow. */
export function withCause(headers: OutgoingMessage["headers"], id: string): Record<string, unknown> {
  const linked: Record<string, unknown> = headers ?? {};
  linked[CAUSATION_ID_HEADER] = id;
  linked[HEADER.correlationId] ??= id;
  return linked;
}
