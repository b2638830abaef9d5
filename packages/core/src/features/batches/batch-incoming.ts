import { createHash } from "node:crypto";
import { type Incoming, messageKey } from "../../receive/attempt/incoming.js";
import { firstNameOf } from "../../message/former-names.js";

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
  const key = members.every((member) => member.key === first.key) ? first.key : undefined;
  const nothing = { sendId: undefined, contentType: undefined, routingKey: undefined, native: undefined };
  const message = { ...nothing, id, type, headers, body: Buffer.alloc(0) };
  const idempotencyKey = messageKey(
    first.endpoint,
    first.route ? firstNameOf(first.route.type) : type,
    origin,
  );
  return { ...first, origin, idempotencyKey, key, message, wireHeaders: undefined };
}
