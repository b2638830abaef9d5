import { createHash, randomUUID } from "node:crypto";
import { toError } from "../../base/errors.js";
import type { Format } from "../../message/format.js";
import { openMessage } from "../../features/formats/open-message.js";
import type { CopySource } from "../../message/copies.js";
import { keyOfMessage } from "../../message/keys.js";
import { copyOf, HEADER, textHeader, withFirstRoutingKey } from "../../message/wire-headers.js";
import { typeNameProblem } from "../../base/names.js";
import type { Reporter } from "../../base/reporter.js";
import type { MessageLabel } from "../processor.js";
import type { RawMessage } from "../../seam/messages.js";
import type { Delivery } from "../../seam/receiver.js";
import type { EndpointDefinition, Route } from "../../features/endpoints/endpoint.js";

/** A delivery's message, as an endpoint knows it. */
export interface Incoming extends MessageLabel, CopySource {
  /** Set on an ordered endpoint. */
  orderKey?: string | undefined;
  /** Missing if no handler takes its type. */
  readonly route: Route | undefined;
  /** The same for the first message and for every copy of it. */
  readonly idempotencyKey: string;
  /** What `typeOf` threw. */
  readonly typeError: Error | undefined;
  /** The format that recognized it. */
  readonly format: Format | undefined;
}

/** A longer key from `identify` is hashed, since it is kept in memory and travels in a header. */
const MAX_IDENTITY_LENGTH = 200;

/** Works out a delivery's type and identity. Does not throw, whatever the user's callbacks do. */
export function recognize(endpoint: EndpointDefinition, delivery: Delivery, reporter: Reporter): Incoming {
  const { name, routes, otherwise, settings } = endpoint;
  const wire = withFirstRoutingKey(delivery.message);
  const opened = openMessage(endpoint, wire);
  const message = opened?.message ?? wire;
  let type = opened?.type ?? message.type;
  let typeError: Error | undefined;
  if (settings.typeOf && (type === undefined || !routes.has(type))) {
    // A foreign type that no `defineMessage` could name is as good as none. Any other gives way only to a handled one.
    const isNamed = type !== undefined && typeNameProblem(type) === undefined;
    try {
      const said = isNamed && otherwise ? undefined : text("typeOf", settings.typeOf(message));
      if (said !== undefined && (!isNamed || routes.has(said))) type = said;
    } catch (error) {
      typeError = toError(error);
    }
  }

  const stated = textHeader(message, HEADER.origin);
  let given: string | undefined;
  if (settings.tracking.identify && (message.sendId === undefined || stated === "")) {
    try {
      given = shortened(text("tracking.identify", settings.tracking.identify(message)));
    } catch (error) {
      reporter.emit("trackingFailed", { endpoint: name, id: message.id ?? "", type, error: toError(error) });
    }
  }

  given ??= opened?.identity ? printable(opened.identity) : undefined;

  // A copy goes by its send id, since it must not be taken for the message that it was made from.
  const identity =
    (stated === undefined ? (given ?? message.sendId) : (message.sendId ?? given)) ?? delivery.identity;
  const origin = stated || (given ?? identity ?? randomUUID());
  const key = identity === undefined ? undefined : messageKey(name, type, identity);
  return {
    endpoint: name,
    message,
    wireHeaders: opened && wire.headers,
    key,
    id: opened?.id ?? message.id ?? origin,
    type,
    route: type === undefined ? undefined : routes.get(type),
    origin,
    idempotencyKey: key !== undefined && origin === identity ? key : messageKey(name, type, origin),
    typeError,
    format: opened?.format,
  };
}

/** User code gets its own bytes and headers, so that it cannot change the next attempt or a parked copy. */
export function privateCopy({ message, wireHeaders, type }: Incoming): RawMessage {
  return copyOf(message, {
    type,
    body: Buffer.from(message.body),
    headers: { ...(wireHeaders ?? message.headers) },
  });
}

export function orderKeyOf({ orderKey, message }: Incoming): string | undefined {
  return orderKey ?? keyOfMessage(message);
}

/** Shared stores and payment providers keep these, so the form must not change. */
export function messageKey(endpoint: string, type: string | undefined, identity: string): string {
  // Only a foreign type can hold these. A bare colon would let two messages share a key.
  const escaped = type && /[%:]/.test(type) ? type.replace(/[%:]/g, encodeURIComponent) : type;
  // A template would give a tree of strings, which costs more to look up and to keep.
  return [endpoint, escaped ?? "", identity].join(":");
}

/** An empty result is no result. Anything else could make distinct messages look alike, so it is refused. */
function text(source: string, value: unknown): string | undefined {
  if (value === undefined || value === null || value === "") return undefined;
  if (typeof value === "string") return value;
  throw new TypeError(
    `${source} must return a string or undefined, and returned a value of type ${typeof value}`,
  );
}

function shortened(identity: string | undefined): string | undefined {
  if (identity === undefined || identity.length <= MAX_IDENTITY_LENGTH) return identity;
  return createHash("sha256").update(identity).digest("base64url");
}

/** An envelope's identity may hold anything, and a header or a database's text may not. */
function printable(identity: string): string | undefined {
  return shortened(JSON.stringify(identity).slice(1, -1));
}
