import type { OutgoingMessage } from "@ackord/core/adapter";
import { bodyProblem, tableProblem, textProblem } from "../limits.js";
import { RESERVED_HEADERS } from "../wire-format.js";

/** Leaves room for what a retry or a parked copy adds. */
const NEW_HEADERS = 60_000;

/** Leaves room in amqplib's buffer for the send id and the delay headers. */
const COPIED_HEADERS = 64_000;

/** AMQP cannot ask about bindings, and by the time that the message is routed, nobody is left to tell. */
const MANDATORY_DELAY =
  "a publish cannot be mandatory and have a delay on RabbitMQ, which looks for subscribers only when it is due; leave out mandatory, or use send";

/** Says why RabbitMQ could never take a message of the bus. */
export function checkMessage(message: OutgoingMessage, maxMessageSize: number): string | undefined {
  const { headers } = message;
  // The broker has accepted a copy's body once, whatever we were told of its limit.
  if (message.original) return headers && tableProblem(headers, COPIED_HEADERS);
  if (message.delay > 0 && message.mandatory && message.route === "publish") return MANDATORY_DELAY;
  return (
    bodyProblem(message.body, maxMessageSize) ??
    textProblem("id", message.id) ??
    textProblem("sendId", message.sendId) ??
    textProblem("type", message.type) ??
    textProblem("contentType", message.contentType) ??
    textProblem("contentEncoding", message.contentEncoding) ??
    textProblem("requestId", message.requestId) ??
    (message.isReply ? textProblem("replyTo", message.destination) : undefined) ??
    (headers &&
      (reservedHeader(headers) ?? tableProblem(headers, message.crossings ? COPIED_HEADERS : NEW_HEADERS)))
  );
}

function reservedHeader(headers: Readonly<Record<string, unknown>>): string | undefined {
  for (const name in headers) {
    if (RESERVED_HEADERS.has(name)) return `the header "${name}" is reserved on RabbitMQ`;
  }
  return undefined;
}
