import { randomUUID } from "node:crypto";
import { z } from "zod";
import type { Incoming } from "../../receive/attempt/incoming.js";
import { toError } from "../../base/errors.js";
import type { RemoteError, WritableFormat } from "../../message/format.js";
import { decoderOf, type Reader, readingOf } from "../formats/open-message.js";
import { CODECS, isBuiltInJson } from "../../message/codecs.js";
import { cut } from "../../base/cut.js";
import { describeIssues, type MessageType } from "../../message/message-type.js";
import { validateDecoded } from "../../message/parse-json.js";
import { HEADER, textHeader } from "../../message/wire-headers.js";
import type { SendRequest } from "../../send/composer.js";
import type { OutgoingMessage, RawMessage } from "../../seam/messages.js";
import { synchronous } from "../../base/synchronous.js";
import { formatOf } from "../formats/formats.js";
import { batchLimitsOf } from "../batches/batch-handler.js";
import { answerOf, type RequestType } from "./request-type.js";
import { replyDeadline } from "./clock-difference.js";
import { keyIdOf } from "../../message/wrapping.js";
import { InterruptedError } from "../../receive/attempt/unit-of-work.js";
import type { Wrappings } from "../bodies/wrappings.js";

/** No endpoint reads a reply, so it has limits of its own. */
const CALLER: Reader = { routes: new Map(), settings: { formats: [], maxBodyBytes: 16 * 2 ** 20 } };
const WRITE_REPLY = "the format's writeReply";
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
  return {
    destination: replyTo,
    requestId,
    replyBy: replyDeadline(request),
    isReply: true,
    mandatory: false,
  };
}

const NO_VALUE: MessageType = {
  type: "reply",
  schema: z.unknown(),
  codec: { ...CODECS.bytes, encode: () => Buffer.alloc(0) },
};

/** Another library's caller may have no deadline, so it hears from a handler that has nothing to say too. */
export function replyTypeOf(incoming: Incoming): MessageType | undefined {
  const { route } = incoming;
  return answerOf(route) ?? (formatOf(incoming)?.writeReply && !batchLimitsOf(route) ? NO_VALUE : undefined);
}

/** JSON has no `undefined`, so a responder that returns nothing sends an empty body. */
export function successReply(incoming: Incoming, type: MessageType, payload: unknown): SendRequest {
  const isEmpty = payload === undefined && isBuiltInJson(type.codec);
  const codec = isEmpty ? NO_VALUE.codec : type.codec;
  const format = formatOf(incoming);
  const wrapping: WritableFormat | undefined = format?.writeReply && {
    ...format,
    write: (draft) => ({ ...draft, ...synchronous(WRITE_REPLY, format.writeReply?.(draft)) }),
  };
  return {
    route: "send",
    endpoint: undefined,
    type: codec === type.codec && wrapping === type.format ? type : { ...type, codec, format: wrapping },
    payload,
    options: undefined,
    address: addressOf(incoming.message),
    // Its caller can then rely on the rest.
    goesLast: true,
  };
}

export function failureReply(incoming: Incoming, error: Error): OutgoingMessage {
  const sendId = randomUUID();
  const remote: RemoteError = { name: cut(error.name, 100), message: cut(error.message, 2_000) };
  const wrapped = synchronous(
    WRITE_REPLY,
    formatOf(incoming)?.writeReply?.({ error: remote, thrown: error }),
  );
  const correlationId = textHeader(incoming.message, HEADER.correlationId);
  const reply: OutgoingMessage = {
    ...addressOf(incoming.message),
    route: "send",
    id: sendId,
    sendId,
    type: "ackord.failure",
    contentType: wrapped?.contentType ?? CODECS.json.contentType,
    body: wrapped?.body ?? Buffer.from(JSON.stringify(remote)),
    headers: wrapped
      ? undefined
      : {
          [HEADER.reply]: "failed",
          ...(correlationId !== undefined && { [HEADER.correlationId]: correlationId }),
        },
    delay: 0,
    original: undefined,
  };
  return incoming.secrecy?.message(reply) ?? reply;
}

/** Waits out an outage of the key service or the body store, until `ended` aborts. Never rejects. */
export async function readWrappedReply(
  type: RequestType,
  reply: RawMessage,
  wrappings: Wrappings,
  ended: AbortSignal,
): Promise<Answer> {
  for (;;) {
    try {
      return await readReply(type, await wrappings.open(reply, ended), keyIdOf(reply) !== undefined);
    } catch (error) {
      if (!(error instanceof InterruptedError) || ended.aborted)
        return invalid(`the reply cannot be read: ${toError(error).message}`);
      await error.wait(ended);
    }
  }
}

/** A failure may come as clear text, from a responder that could not decrypt the request. Never rejects. */
export async function readReply(
  request: RequestType,
  reply: RawMessage,
  wasEncrypted = false,
): Promise<Answer> {
  const { reply: type, format, encrypted } = request;
  const reading = readingOf(CALLER, reply);
  try {
    if (reply.headers[HEADER.reply] === "failed") return { error: remoteError.parse(reading.json()) };
    const isEmpty = reply.body.length === 0 && isBuiltInJson(type.codec);
    const contents = isEmpty
      ? { body: { json: undefined } }
      : synchronous("the format's readReply", format?.readReply?.(reply, reading));
    if (contents && "error" in contents) return contents;
    if (encrypted === true && !wasEncrypted)
      return invalid(`the reply came as clear text, and "${request.type}" is encrypted`);
    const value = await decoderOf(CALLER, reply, contents)(type.codec);
    const result = await validateDecoded(type.schema, value);
    return result.issues ? invalid(describeIssues(type.type, result.issues)) : { value: result.value };
  } catch (error) {
    return invalid(`the reply cannot be decoded: ${toError(error).message}`);
  }
}

function invalid(message: string): Answer {
  return { error: { name: "InvalidReplyError", message } };
}
