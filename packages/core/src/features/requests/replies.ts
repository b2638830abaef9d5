import { randomUUID } from "node:crypto";
import { z } from "zod";
import type { Incoming } from "../../receive/attempt/incoming.js";
import { toError } from "../../base/errors.js";
import type { WritableFormat } from "../../message/format.js";
import { decoderOf, type Reader, readingOf } from "../formats/open-message.js";
import { CODECS, isBuiltInJson } from "../../message/codecs.js";
import { cut } from "../../base/cut.js";
import { describeIssues, type MessageType } from "../../message/message-type.js";
import { validateDecoded } from "../../message/parse-json.js";
import { expiryOf, HEADER } from "../../message/wire-headers.js";
import type { SendRequest } from "../../send/composer.js";
import type { OutgoingMessage, RawMessage } from "../../seam/messages.js";
import type { RemoteError } from "./request-error.js";
import type { RequestType } from "./request-type.js";

/** No endpoint reads a reply, so it has limits of its own. */
const CALLER: Reader = { routes: new Map(), settings: { formats: [], maxBodyBytes: 16 * 2 ** 20 } };
const remoteError = z.object({ name: z.string(), message: z.string() });

/** What a reply says. */
export type Answer = { readonly value: unknown } | { readonly error: RemoteError };

/** How the reply to a request finds its caller. Some clients expect the request's id if it has no correlation id. */
export function addressOf(request: RawMessage): {
  readonly destination: string;
  readonly requestId: string | undefined;
  readonly replyBy: number | undefined;
  readonly isReply: true;
  readonly mandatory: false;
} {
  const { replyTo = "", requestId = request.id } = request;
  return { destination: replyTo, requestId, replyBy: expiryOf(request), isReply: true, mandatory: false };
}

const NO_VALUE: MessageType = {
  type: "reply",
  schema: z.unknown(),
  codec: { ...CODECS.bytes, encode: () => Buffer.alloc(0) },
};

/** Another library's caller may have no deadline, so it hears from a handler that has nothing to say too. */
export function replyTypeOf({ route, format }: Incoming): MessageType | undefined {
  return route?.reply ?? (format?.writeReply && !route?.batch ? NO_VALUE : undefined);
}

/** JSON has no `undefined`, so a responder that returns nothing sends an empty body. */
export function successReply(
  { message, format }: Incoming,
  type: MessageType,
  payload: unknown,
): SendRequest {
  const isEmpty = payload === undefined && isBuiltInJson(type.codec);
  const codec = isEmpty ? NO_VALUE.codec : type.codec;
  const reply = addressOf(message);
  const wrapping: WritableFormat | undefined = format?.writeReply && {
    ...format,
    write: (draft) => ({ ...draft, ...format.writeReply?.(draft) }),
  };
  return {
    route: "send",
    endpoint: reply.destination,
    type: { ...type, codec, format: wrapping },
    payload,
    options: undefined,
    reply,
  };
}

export function failureReply({ message, format }: Incoming, error: Error): OutgoingMessage {
  const sendId = randomUUID();
  const remote: RemoteError = { name: cut(error.name, 100), message: cut(error.message, 2_000) };
  const wrapped = format?.writeReply?.({ error: remote, thrown: error });
  return {
    ...addressOf(message),
    route: "send",
    id: sendId,
    sendId,
    type: "ackord.failure",
    contentType: wrapped?.contentType ?? CODECS.json.contentType,
    body: wrapped?.body ?? Buffer.from(JSON.stringify(remote)),
    headers: wrapped ? undefined : { [HEADER.reply]: "failed" },
    delay: 0,
    original: undefined,
  };
}

/** Never rejects. */
export async function readReply({ reply: type, format }: RequestType, reply: RawMessage): Promise<Answer> {
  const reading = readingOf(CALLER, reply);
  try {
    if (reply.headers[HEADER.reply] === "failed") return { error: remoteError.parse(reading.json()) };
    const isEmpty = reply.body.length === 0 && isBuiltInJson(type.codec);
    const contents = isEmpty ? { body: { json: undefined } } : format?.readReply?.(reply, reading);
    if (contents && "error" in contents) return contents;
    const value = decoderOf(CALLER, reply, contents)(type.codec);
    const result = await validateDecoded(type.schema, value);
    return result.issues ? invalid(describeIssues(type.type, result.issues)) : { value: result.value };
  } catch (error) {
    return invalid(`the reply cannot be decoded: ${toError(error).message}`);
  }
}

function invalid(message: string): Answer {
  return { error: { name: "InvalidReplyError", message } };
}
