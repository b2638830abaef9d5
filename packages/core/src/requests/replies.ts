import { randomUUID } from "node:crypto";
import { z } from "zod";
import type { Incoming } from "../endpoint/incoming.js";
import { toError } from "../errors.js";
import { CODECS, isBuiltInJson } from "../message/codecs.js";
import { cut } from "../message/cut.js";
import { describeIssues, type MessageType } from "../message/message-type.js";
import { validateDecoded } from "../message/parse-json.js";
import { HEADER } from "../message/wire-headers.js";
import type { SendRequest } from "../publish/composer.js";
import type { OutgoingMessage, RawMessage } from "../seam/messages.js";
import type { RemoteError } from "./request-error.js";

const MAX_INFLATED_BYTES = 16 * 2 ** 20;
const remoteError = z.object({ name: z.string(), message: z.string() });

/** What a reply says. */
export type Answer = { readonly value: unknown } | { readonly error: RemoteError };

/** How the reply to a request finds its caller. Some clients expect the request's id if it has no correlation id. */
export function addressOf({ replyTo = "", requestId, id }: RawMessage): {
  readonly destination: string;
  readonly requestId: string | undefined;
  readonly isReply: true;
  readonly mandatory: false;
} {
  return { destination: replyTo, requestId: requestId ?? id, isReply: true, mandatory: false };
}

/** JSON has no `undefined`, so a responder that returns nothing sends an empty body. */
export function successReply({ message }: Incoming, type: MessageType, payload: unknown): SendRequest {
  const isEmpty = payload === undefined && isBuiltInJson(type.codec);
  const codec = isEmpty ? { ...CODECS.bytes, encode: (): Buffer => Buffer.alloc(0) } : type.codec;
  const reply = addressOf(message);
  return {
    route: "send",
    endpoint: reply.destination,
    type: { ...type, codec },
    payload,
    options: undefined,
    reply,
  };
}

export function failureReply({ message }: Incoming, error: Error): OutgoingMessage {
  const sendId = randomUUID();
  const remote: RemoteError = { name: cut(error.name, 100), message: cut(error.message, 2_000) };
  return {
    ...addressOf(message),
    route: "send",
    id: sendId,
    sendId,
    type: "ackord.failure",
    contentType: CODECS.json.contentType,
    body: Buffer.from(JSON.stringify(remote)),
    headers: { [HEADER.reply]: "failed" },
    delay: 0,
    original: undefined,
  };
}

/** Never rejects. */
export async function readReply(type: MessageType, reply: RawMessage): Promise<Answer> {
  const { body, contentType, contentEncoding } = reply;
  const encoding = contentEncoding ? { contentEncoding, maxBytes: MAX_INFLATED_BYTES } : undefined;
  try {
    if (reply.headers[HEADER.reply] === "failed") {
      return { error: remoteError.parse(CODECS.json.decode(body, contentType, encoding)) };
    }
    const isEmpty = body.length === 0 && isBuiltInJson(type.codec);
    const value = isEmpty ? undefined : type.codec.decode(body, contentType, encoding);
    const result = await validateDecoded(type.schema, value);
    return result.issues ? invalid(describeIssues(type.type, result.issues)) : { value: result.value };
  } catch (error) {
    return invalid(`the reply cannot be decoded: ${toError(error).message}`);
  }
}

function invalid(message: string): Answer {
  return { error: { name: "InvalidReplyError", message } };
}
