import type { StandardSchemaV1 } from "@standard-schema/spec";
import { AckordError, toError } from "../errors.js";
import { describeIssues, isPending, type MessageType } from "../message/message-type.js";
import type { EndpointDefinition } from "./endpoint.js";
import type { Handler } from "./handler-context.js";
import type { Incoming } from "./incoming.js";

/** No retry could help this message, so it is parked at once. `name` tells the operator why. */
export class UnreadableMessageError extends AckordError {
  override readonly name: string;

  constructor(name: string, message: string, cause?: unknown) {
    super("unreadable-message", message, cause === undefined ? {} : { cause });
    this.name = name;
  }
}

/** A handler, and a payload that is fresh for one attempt. */
export interface Decoded {
  readonly handler: Handler<unknown>;
  readonly payload: unknown;
}

/** Gives a promise only for an asynchronous schema, whose own failures are ordinary ones that may be retried. */
export function decode(endpoint: EndpointDefinition, incoming: Incoming): Decoded | Promise<Decoded> {
  const { message, type, typeError } = incoming;
  const { maxBodyBytes } = endpoint.settings;
  if (message.body.length > maxBodyBytes) {
    const problem = `The body has ${message.body.length} bytes, and maxBodyBytes is ${maxBodyBytes}`;
    throw new UnreadableMessageError("BodyTooLargeError", problem);
  }
  if (typeError) throw new UnreadableMessageError("UnknownTypeError", `typeOf failed: ${typeError.message}`);
  const route = type === undefined ? undefined : endpoint.routes.get(type);
  if (!route) return undecoded(endpoint, incoming);

  let result: StandardSchemaV1.Result<unknown> | Promise<StandardSchemaV1.Result<unknown>>;
  try {
    result = route.type.schema["~standard"].validate(
      route.type.codec.decode(message.body, message.contentType),
    );
  } catch (cause) {
    const problem = `The body of "${route.type.type}" cannot be decoded: ${toError(cause).message}`;
    throw new UnreadableMessageError("UndecodableBodyError", problem, cause);
  }
  if (isPending(result)) return Promise.resolve(result).then((later) => validated(route, later));
  return validated(route, result);
}

function validated(
  { type, handler }: { readonly type: MessageType; readonly handler: Handler<unknown> },
  result: StandardSchemaV1.Result<unknown>,
): Decoded {
  if (result.issues)
    throw new UnreadableMessageError("SchemaViolationError", describeIssues(type.type, result.issues));
  return { handler, payload: result.value };
}

function undecoded({ name, otherwise }: EndpointDefinition, { message, type }: Incoming): Decoded {
  if (!otherwise) {
    const subject = type === undefined ? "a message with no type" : `the type ${JSON.stringify(type)}`;
    throw new UnreadableMessageError("UnknownTypeError", `Endpoint "${name}" has no handler for ${subject}`);
  }
  // The handler gets its own bytes and headers, so that it cannot change the next attempt or a parked copy.
  const { id, sendId, contentType, routingKey, native } = message;
  const body = Buffer.from(message.body);
  const payload = {
    body,
    id,
    sendId,
    type,
    contentType,
    routingKey,
    headers: { ...message.headers },
    native,
  };
  return { handler: otherwise as Handler<unknown>, payload };
}
