import { createHash } from "node:crypto";
import { decode, type Decoded } from "../../receive/attempt/decode.js";
import type { EndpointDefinition } from "../endpoints/endpoint.js";
import { type Incoming, messageKey, orderKeyOf } from "../../receive/attempt/incoming.js";
import { applicationHeaders, HEADER, textHeader } from "../../message/wire-headers.js";
import type { BatchItem } from "./batch-handler.js";

/**
 * What a batch's context is made from. It has a header or a key only if every member has the same, so that middleware
 * and sends never take one message's tenant for another's.
 */
export function asOneIncoming(members: readonly Incoming[]): Incoming {
  const first = members[0] as Incoming;
  const { id, type } = first;
  const isShared = ([name, value]: [string, unknown]): boolean =>
    members.every(({ message }) => message.headers[name] === value);
  const headers = Object.fromEntries(Object.entries(first.message.headers).filter(isShared));
  const origin = createHash("sha256")
    .update(JSON.stringify(members.map((member) => member.origin)))
    .digest("base64url");
  const orderKey = members.every((member) => orderKeyOf(member) === orderKeyOf(first))
    ? orderKeyOf(first)
    : undefined;
  const nothing = { sendId: undefined, contentType: undefined, routingKey: undefined, native: undefined };
  const message = { ...nothing, id, type, headers, body: Buffer.alloc(0) };
  const idempotencyKey = messageKey(first.endpoint, type, origin);
  return { ...first, origin, idempotencyKey, orderKey, message, wireHeaders: undefined };
}

/** Like `decode`, with the members' items as the payload. */
export function decodeBatch(
  endpoint: EndpointDefinition,
  members: readonly Incoming[],
  attempt: number,
): Decoded | Promise<Decoded> {
  const toBatch = (all: readonly Decoded[]): Decoded => ({
    handler: (all[0] as Decoded).handler,
    payload: members.map((member, index) => toItem(member, all[index]?.payload, attempt)),
  });
  const decoded: (Decoded | Promise<Decoded>)[] = [];
  try {
    for (const member of members) decoded.push(decode(endpoint, member));
  } catch (error) {
    // The schemas that are still running must not become unhandled rejections.
    decoded.push(Promise.reject(error as Error));
  }
  const isPending = decoded.some((each) => each instanceof Promise);
  return isPending
    ? Promise.all(decoded.map(async (each) => each)).then(toBatch)
    : toBatch(decoded as Decoded[]);
}

function toItem(incoming: Incoming, payload: unknown, attempt: number): BatchItem<unknown> {
  const { id, idempotencyKey, message } = incoming;
  return {
    payload,
    id,
    idempotencyKey,
    headers: applicationHeaders(message),
    correlationId: textHeader(message, HEADER.correlationId),
    key: orderKeyOf(incoming),
    attempt,
  };
}
