import type { ServiceBusReceivedMessage } from "@azure/service-bus";

/** Where a reply goes, and what it must repeat. Core carries it as a string, and never looks inside. */
export interface ReplyAddress {
  readonly queue: string;
  readonly session: string | undefined;
  /** Set when the request's id is a number or a UUID, which the reply must repeat as that. */
  readonly correlationId: number | Buffer | undefined;
}

export function formatReplyAddress({ queue, session, correlationId }: ReplyAddress): string {
  const fields = new URLSearchParams({ queue });
  if (session !== undefined) fields.set("session", session);
  if (typeof correlationId === "number") fields.set("number", String(correlationId));
  else if (correlationId?.length === 16) fields.set("uuid", correlationId.toString("hex"));
  return fields.toString();
}

export function parseReplyAddress(text: string): ReplyAddress {
  const { queue = "", session, number, uuid } = Object.fromEntries(new URLSearchParams(text));
  return {
    queue,
    session,
    correlationId: number ? Number(number) : uuid ? Buffer.from(uuid, "hex") : undefined,
  };
}

/** What a reply must repeat. Microsoft's samples give a request only a message id, and expect that. */
export function requestIdOf({
  correlationId,
  messageId,
  replyTo,
}: ServiceBusReceivedMessage): typeof messageId {
  return correlationId ?? (replyTo ? messageId : undefined);
}

export function replyAddressOf(request: ServiceBusReceivedMessage): string | undefined {
  const { replyTo, replyToSessionId } = request;
  if (typeof replyTo !== "string" || replyTo === "") return undefined;
  const id = requestIdOf(request);
  return formatReplyAddress({
    // Some clients give the queue's whole URL. A reply never leaves this namespace.
    queue: replyTo.replace(/^\w+:\/\/[^/]*\//, ""),
    session: replyToSessionId ?? undefined,
    correlationId: typeof id === "number" || Buffer.isBuffer(id) ? id : undefined,
  });
}
