import type { StandardSchemaV1 } from "@standard-schema/spec";
import { z } from "zod";
import { toError } from "../../base/errors.js";
import { unwrap } from "../../features/formats/open-message.js";
import { InflatedTooLargeError } from "../../message/body-text.js";
import type { Codec } from "../../message/codecs.js";
import { keyOfPayload } from "../../message/keys.js";
import { describeIssues, isPending, type MessageType } from "../../message/message-type.js";
import { validateDecoded } from "../../message/parse-json.js";
import { upcastFrom } from "../../message/versions.js";
import { copyOf, HEADER } from "../../message/wire-headers.js";
import { EarlyMessageError, UnknownTypeError, UnreadableMessageError } from "../recovery/attempt-errors.js";
import type { RawMessage } from "../../seam/messages.js";
import type { EndpointDefinition, Route } from "../../features/endpoints/endpoint.js";
import { type Incoming, privateCopy } from "./incoming.js";

/** A handler, and a payload that is fresh for one attempt. */
export interface Decoded {
  readonly handler: Route["handler"];
  readonly payload: unknown;
}

/** Gives a promise only for an asynchronous schema, whose own failures are ordinary ones that may be retried. */
export function decode(endpoint: EndpointDefinition, incoming: Incoming): Decoded | Promise<Decoded> {
  const { message, route, typeError } = incoming;
  const { maxBodyBytes } = endpoint.settings;
  if (message.body.length > maxBodyBytes) {
    const problem = `The body has ${message.body.length} bytes, and maxBodyBytes is ${maxBodyBytes}`;
    throw new UnreadableMessageError("BodyTooLargeError", problem);
  }
  if (typeError) throw new UnreadableMessageError("UnknownTypeError", `typeOf failed: ${typeError.message}`);
  const payloadWith = unwrapped(endpoint, incoming);
  if (!route) return undecoded(endpoint, incoming);

  const version = versionOf(message, route.type);
  let result: StandardSchemaV1.Result<unknown> | Promise<StandardSchemaV1.Result<unknown>>;
  try {
    const value = payloadWith(route.type.codec);
    result = validateDecoded(route.type.schema, upcastFrom(version, value, route.type));
  } catch (cause) {
    const subject = `"${route.type.type}"${version < (route.type.version ?? 1) ? ` version ${version}` : ""}`;
    throw undecodable(subject, endpoint, message, cause);
  }
  if (isPending(result)) return Promise.resolve(result).then((later) => validated(route, later));
  return validated(route, result);
}

function unwrapped(
  endpoint: EndpointDefinition,
  { message, wireHeaders, format }: Incoming,
): (codec: Codec) => unknown {
  try {
    return unwrap(endpoint, wireHeaders ? copyOf(message, { headers: wireHeaders }) : message, format);
  } catch (cause) {
    throw undecodable(`a message in the format ${format?.name}`, endpoint, message, cause);
  }
}

function undecodable(
  subject: string,
  { settings }: EndpointDefinition,
  { contentEncoding }: RawMessage,
  cause: unknown,
): Error {
  if (cause instanceof InflatedTooLargeError) {
    const problem = `The body inflates to more than ${settings.maxBodyBytes} bytes, which is maxBodyBytes`;
    return new UnreadableMessageError("BodyTooLargeError", problem);
  }
  const sentAs = contentEncoding ? `, with the content encoding ${JSON.stringify(contentEncoding)},` : "";
  const problem = `The body of ${subject}${sentAs} cannot be decoded: ${toError(cause).message}`;
  return new UnreadableMessageError("UndecodableBodyError", problem, cause);
}

/** The key of a message whose producer sent none, as an older one does. One that cannot be read has no key. */
export function keyInPayload(endpoint: EndpointDefinition, incoming: Incoming): string | undefined {
  const { route } = incoming;
  if (!route) return undefined;
  try {
    // The key is of the schema's input, so the payload is taken before the schema has changed it.
    const unchecked = { ...incoming, route: { ...route, type: { ...route.type, schema: z.unknown() } } };
    return keyOfPayload(route.type, (decode(endpoint, unchecked) as Decoded).payload);
  } catch {
    return undefined;
  }
}

function versionOf({ headers }: RawMessage, { type, version: known = 1 }: MessageType): number {
  const stated = headers[HEADER.version];
  const version = stated === undefined ? 1 : Number(stated);
  if (!Number.isInteger(version) || version < 1) {
    const problem = `The ${HEADER.version} header of "${type}" is not a whole number from 1`;
    throw new UnreadableMessageError("UnknownVersionError", problem);
  }
  if (version <= known) return version;
  const problem = `It is version ${version} of "${type}", and this process knows up to version ${known}`;
  throw new EarlyMessageError("UnknownVersionError", problem);
}

function validated({ type, handler }: Route, result: StandardSchemaV1.Result<unknown>): Decoded {
  if (result.issues)
    throw new UnreadableMessageError("SchemaViolationError", describeIssues(type.type, result.issues));
  return { handler, payload: result.value };
}

function undecoded({ name, otherwise }: EndpointDefinition, incoming: Incoming): Decoded {
  if (otherwise) return { handler: otherwise as Route["handler"], payload: privateCopy(incoming) };
  const { type } = incoming;
  const subject = type === undefined ? "a message with no type" : `the type ${JSON.stringify(type)}`;
  throw new UnknownTypeError(`Endpoint "${name}" has no handler for ${subject}`);
}
