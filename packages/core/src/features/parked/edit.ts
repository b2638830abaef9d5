import { isUtf8 } from "node:buffer";
import { decode } from "../../endpoint/decode.js";
import { defineEndpoint, definitionOf, type EndpointDefinition } from "../../endpoint/endpoint.js";
import { recognize } from "../../endpoint/incoming.js";
import { AckordError, toError } from "../../base/errors.js";
import { bodyText } from "../../message/body-text.js";
import { isMessageType, type MessageType } from "../../message/message-type.js";
import { parseJson } from "../../message/parse-json.js";
import { HEADER } from "../../message/wire-headers.js";
import type { Reporter } from "../../base/reporter.js";
import { UnknownTypeError } from "../../recovery/attempt-errors.js";
import type { RawMessage } from "../../seam/messages.js";
import type { Delivery } from "../../seam/receiver.js";
import { readableBody } from "./readable.js";

/** Where a type's schema may be found. */
export type SchemaSource = EndpointDefinition | MessageType;

const UTF_16_MARK = /^(?:fffe|feff)/;

export function toSchemaSource(value: unknown): SchemaSource | undefined {
  return definitionOf(value) ?? (isMessageType(value) ? value : undefined);
}

/** The message with a new body. New text goes as plain UTF-8, however the producer or an editor encoded it. */
export function withBody(message: RawMessage, given: Uint8Array | string, now: number): RawMessage {
  const bytes = Buffer.from(given);
  const headers = { ...message.headers, [HEADER.editedAt]: new Date(now).toISOString() };
  const edited = { ...message, body: bytes, headers };
  if (typeof given !== "string" && !isTextual(message)) return edited;
  // UTF-16 with no mark can pass for UTF-8, but for its zeros.
  const isPlain = typeof given === "string" || (isUtf8(bytes) && !bytes.includes(0));
  const charset = UTF_16_MARK.test(bytes.toString("hex", 0, 2)) ? "utf-16" : isPlain && "utf-8";
  // It is then still in the producer's charset or compression.
  if (!charset) return edited;
  return {
    ...edited,
    body: Buffer.from(bodyText(bytes, `;charset=${charset}`)),
    contentType: message.contentType?.replace(/(;\s*charset=)"?[^";\s]+"?/i, "$1utf-8"),
    contentEncoding: undefined,
  };
}

/** The broker's dead letter has no recorded origin, and its endpoint may have taken one from the old body. */
export function originOf(
  endpoint: string,
  message: RawMessage,
  sources: readonly SchemaSource[],
  reporter: Reporter,
): string | undefined {
  const [reader] = readersOf(endpoint, sources);
  const incoming = reader && recognize(reader, { message } as Delivery, reporter);
  return incoming?.key && incoming.origin;
}

/** Reads the edited message as its endpoint will. With no schema for it, text must stay text, and JSON stay JSON. */
export async function checkEdit(
  endpoint: string,
  { before, after }: { readonly before: RawMessage; readonly after: RawMessage },
  sources: readonly SchemaSource[],
  reporter: Reporter,
): Promise<void> {
  const delivery = { message: after } as Delivery;
  for (const reader of readersOf(endpoint, sources)) {
    const incoming = recognize(reader, delivery, reporter);
    try {
      await decode({ ...reader, otherwise: undefined }, incoming);
      return;
    } catch (error) {
      if (!(error instanceof UnknownTypeError)) throw refusal(toError(error).message, error);
      if (recognize(reader, { message: before } as Delivery, reporter).route)
        throw refusal(`${error.message}. The old body named the type, so give its envelope too`, error);
    }
  }
  const [{ format: was }, { format, text }] = [readableBody(before), readableBody(after)];
  const isJson = /json/i.test(before.contentType ?? was);
  if (format === "binary" && (isJson || (was === "text" && isTextual(before))))
    throw refusal("it has the wrong encoding; save it as UTF-8");
  if (!isJson) return;
  try {
    parseJson(text);
  } catch (error) {
    throw refusal(`it is not JSON: ${toError(error).message}`);
  }
}

function isTextual(message: RawMessage): boolean {
  const { contentType } = message;
  return contentType ? /json|xml|^text\//i.test(contentType) : readableBody(message).format !== "binary";
}

/** The endpoint itself comes first, since it alone knows its `typeOf` and limits. */
function readersOf(endpoint: string, sources: readonly SchemaSource[]): EndpointDefinition[] {
  const own = sources.filter(
    (source): source is EndpointDefinition => "routes" in source && source.name === endpoint,
  );
  const standIns = sources.filter(isMessageType).map((type) => defineEndpoint(endpoint).on(type, () => {}));
  return [...own, ...standIns.flatMap((each) => definitionOf(each) ?? [])];
}

/** It leaves out the excerpt that `JSON.parse` quotes, which may be a secret. */
function refusal(problem: string, cause?: unknown): AckordError {
  const reason = problem.replace(/, (?:\.\.\.)?".*is not valid JSON$/s, "");
  return new AckordError(
    "invalid-edit",
    `The new body was refused, and the message is still parked: ${reason}`,
    { cause },
  );
}
