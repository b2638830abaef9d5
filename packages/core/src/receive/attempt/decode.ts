import type { StandardSchemaV1 } from "@standard-schema/spec";
import { toError } from "../../base/errors.js";
import { InflatedTooLargeError } from "../../message/body-text.js";
import type { Codec } from "../../message/codecs.js";
import { decodeBody } from "../../message/decode-body.js";
import { describeIssues, type MessageType } from "../../message/message-type.js";
import { validateDecoded } from "../../message/parse-json.js";
import { upcastFrom } from "../../message/versions.js";
import { HEADER, versionOf } from "../../message/wire-headers.js";
import type { RawMessage } from "../../seam/messages.js";
import type { EndpointDefinition, Route } from "../endpoint-definition.js";
import { EarlyMessageError, UnknownTypeError, UnreadableMessageError } from "../recovery/attempt-errors.js";
import { type Incoming, privateCopy } from "./incoming.js";
import { isThenable } from "../../base/synchronous.js";

/** A message with its handler, and a payload that is fresh for one attempt. */
export interface Decoded {
  readonly incoming: Incoming;
  /** What the incoming stages gave. */
  readonly message: RawMessage;
  readonly handler: Route["handler"];
  readonly payload: unknown;
}

/** `message` is what the incoming stages gave. An asynchronous schema's own failures are ordinary ones, and are retried. */
export async function decode(
  endpoint: EndpointDefinition,
  incoming: Incoming,
  message: RawMessage = incoming.message,
): Promise<Decoded> {
  const { route, typeError, envelope } = incoming;
  const { maxBodyBytes } = endpoint.settings;
  // A stage that puts a larger body in its place must bound that itself.
  const { length } = incoming.message.body;
  if (length > maxBodyBytes) {
    const problem = `The body has ${length} bytes, and maxBodyBytes is ${maxBodyBytes}`;
    throw new UnreadableMessageError("BodyTooLargeError", problem);
  }
  if (typeError) throw new UnreadableMessageError("UnknownTypeError", `typeOf failed: ${typeError.message}`);
  let unwrapped: ((codec: Codec) => unknown) | undefined;
  try {
    unwrapped = envelope?.unwrap(message);
  } catch (cause) {
    throw undecodable(envelope?.description as string, maxBodyBytes, message, cause);
  }
  if (!route) return undecoded(endpoint, incoming, message);

  const { type, handler } = route;
  const version = knownVersion(message, type);
  let validating: ReturnType<StandardSchemaV1["~standard"]["validate"]>;
  try {
    const decoding = unwrapped ? unwrapped(type.codec) : decodeBody(type.codec, message, maxBodyBytes);
    const value = isThenable(decoding) ? await decoding : decoding;
    validating = validateDecoded(type.schema, upcastFrom(version, value, type));
  } catch (cause) {
    const subject = `"${type.type}"${version < (type.version ?? 1) ? ` version ${version}` : ""}`;
    throw undecodable(subject, maxBodyBytes, message, cause);
  }
  const result = isThenable(validating) ? await validating : validating;
  if (result.issues)
    throw new UnreadableMessageError("SchemaViolationError", describeIssues(type.type, result.issues));
  return { incoming, message, handler, payload: result.value };
}

function undecodable(
  subject: string,
  maxBodyBytes: number,
  { contentEncoding }: RawMessage,
  cause: unknown,
): Error {
  if (cause instanceof InflatedTooLargeError) {
    const problem = `The body inflates to more than ${maxBodyBytes} bytes, which is maxBodyBytes`;
    return new UnreadableMessageError("BodyTooLargeError", problem);
  }
  const sentAs = contentEncoding ? `, with the content encoding ${JSON.stringify(contentEncoding)},` : "";
  const problem = `The body of ${subject}${sentAs} cannot be decoded: ${toError(cause).message}`;
  return new UnreadableMessageError("UndecodableBodyError", problem, cause);
}

function knownVersion(message: RawMessage, { type, version: known = 1 }: MessageType): number {
  const version = versionOf(message);
  if (!Number.isInteger(version) || version < 1) {
    const problem = `The ${HEADER.version} header of "${type}" is not a whole number from 1`;
    throw new UnreadableMessageError("UnknownVersionError", problem);
  }
  if (version <= known) return version;
  const problem = `It is version ${version} of "${type}", and this process knows up to version ${known}`;
  throw new EarlyMessageError("UnknownVersionError", problem);
}

function undecoded(
  { name, otherwise }: EndpointDefinition,
  incoming: Incoming,
  message: RawMessage,
): Decoded {
  if (otherwise)
    return {
      incoming,
      message,
      handler: otherwise as Route["handler"],
      payload: privateCopy(incoming, message),
    };
  const { type } = incoming;
  const subject = type === undefined ? "a message with no type" : `the type ${JSON.stringify(type)}`;
  throw new UnknownTypeError(`Endpoint "${name}" has no handler for ${subject}`);
}
