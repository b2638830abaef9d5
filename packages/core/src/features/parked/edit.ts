import { isUtf8 } from "node:buffer";
import { decode } from "../../receive/attempt/decode.js";
import { defineEndpoint, definitionOf, type DefinedEndpoint } from "../endpoints/endpoint.js";
import { type Incoming, recognize } from "../../receive/attempt/incoming.js";
import { AckordError, toError } from "../../base/errors.js";
import { bodyText, KOMBU_HEADER, kombuCompressionOf } from "../../message/body-text.js";
import { charsetOf, isJson, isText, mediaType, parseContentType } from "../../message/content-type.js";
import { isMessageType, type MessageType } from "../../message/message-type.js";
import { parseJson } from "../../message/parse-json.js";
import { HEADER } from "../../message/wire-headers.js";
import type { Reporter } from "../../base/reporter.js";
import { UnknownTypeError } from "../../receive/recovery/attempt-errors.js";
import type { RawMessage } from "../../seam/messages.js";
import type { Delivery } from "../../seam/receiver.js";
import { readableBody } from "./readable.js";
import { openEnvelope } from "../formats/formats.js";

/** Where a type's schema may be found. */
export type SchemaSource = DefinedEndpoint | MessageType;

const NOT_UTF_8 = "it has the wrong encoding; save it as UTF-8";

export function toSchemaSource(value: unknown): SchemaSource | undefined {
  return definitionOf(value) ?? (isMessageType(value) ? value : undefined);
}

/**
 * The message with a new body. New text is UTF-8, and goes with no compression. Any other bytes are taken to be
 * encoded as the message says.
 */
export function withBody(message: RawMessage, given: Uint8Array | string, now: number): RawMessage {
  const bytes = Buffer.from(given);
  const headers: Record<string, unknown> = {
    ...message.headers,
    [HEADER.editedAt]: new Date(now).toISOString(),
  };
  const edited = { ...message, body: bytes, headers };
  // No text has a NUL, though it is valid UTF-8.
  const isNewText = typeof given === "string" || (isTextual(message) && isUtf8(bytes) && !bytes.includes(0));
  if (!isNewText) return edited;
  if (kombuCompressionOf(message)) delete headers[KOMBU_HEADER];
  // Decoding drops an editor's byte order mark.
  const body = Buffer.from(bodyText(bytes, undefined));
  return { ...edited, body, contentType: inUtf8(message.contentType), contentEncoding: undefined };
}

function inUtf8(contentType: string | undefined): string | undefined {
  if ((charsetOf(contentType) ?? "utf-8") === "utf-8") return contentType;
  const parsed = parseContentType(contentType);
  parsed?.params.set("charset", "utf-8");
  // oxlint-disable-next-line typescript/no-base-to-string -- Node's types leave out the method of MIMEParams.
  return parsed && `${parsed.essence}; ${parsed.params.toString()}`;
}

/** The broker's dead letter has no recorded origin, and its endpoint may have taken one from the old body. */
export function originOf(
  endpoint: string,
  message: RawMessage,
  sources: readonly SchemaSource[],
  reporter: Reporter,
): string | undefined {
  const [reader] = readersOf(endpoint, sources);
  const incoming = reader && recognizeAs(reader, message, reporter);
  return incoming?.trackingKey && incoming.origin;
}

interface Edit {
  readonly before: RawMessage;
  readonly after: RawMessage;
  /** Set if the new body goes by reference: the limit of an endpoint that was given no `maxBodyBytes`. */
  readonly maxFetchedBytes: number | undefined;
}

/** Reads the edited message as its endpoint will. With no schema for it, text must stay text, and JSON stay JSON. */
export async function checkEdit(
  endpoint: string,
  { before, after, maxFetchedBytes }: Edit,
  sources: readonly SchemaSource[],
  reporter: Reporter,
): Promise<void> {
  const [{ format: was }, { format, text }] = [readableBody(before), readableBody(after)];
  const mustBeJson = mediaType(before.contentType) ? isJson(before.contentType) : was === "json";
  const isMisencoded = format === "binary" && (mustBeJson || (was === "text" && isTextual(before)));
  for (const each of readersOf(endpoint, sources)) {
    const maxBodyBytes = each.settings.maxStoredBytes ?? maxFetchedBytes ?? each.settings.maxBodyBytes;
    const reader = { ...each, settings: { ...each.settings, maxBodyBytes } };
    const incoming = recognizeAs(reader, after, reporter);
    try {
      await decode({ ...reader, otherwise: undefined }, incoming);
      return;
    } catch (error) {
      if (!(error instanceof UnknownTypeError))
        throw refusal(isMisencoded ? NOT_UTF_8 : toError(error).message, error);
      if (recognizeAs(reader, before, reporter).route)
        throw refusal(`${error.message}. The old body named the type, so give its envelope too`, error);
    }
  }
  if (isMisencoded) throw refusal(NOT_UTF_8);
  if (!mustBeJson) return;
  try {
    parseJson(text);
  } catch (error) {
    throw refusal(`it is not JSON: ${toError(error).message}`);
  }
}

function recognizeAs(endpoint: DefinedEndpoint, message: RawMessage, reporter: Reporter): Incoming {
  return recognize({ endpoint, reporter }, { message } as Delivery, (wire) => openEnvelope(endpoint, wire));
}

function isTextual(message: RawMessage): boolean {
  const { contentType } = message;
  return mediaType(contentType) ? isText(contentType) : readableBody(message).format !== "binary";
}

/** The endpoint itself comes first, since it alone knows its `typeOf` and limits. */
function readersOf(endpoint: string, sources: readonly SchemaSource[]): DefinedEndpoint[] {
  const own = sources.filter(
    (source): source is DefinedEndpoint => "routes" in source && source.name === endpoint,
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
