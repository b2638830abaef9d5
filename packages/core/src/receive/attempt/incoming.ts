import { createHash, randomUUID } from "node:crypto";
import { toError } from "../../base/errors.js";
import { typeNameProblem } from "../../base/names.js";
import { synchronous } from "../../base/synchronous.js";
import type { Codec } from "../../message/codecs.js";
import type { CopySource } from "../../message/copies.js";
import { keyOfMessage } from "../../message/keys.js";
import { copyOf, HEADER, textHeader, withFirstRoutingKey } from "../../message/wire-headers.js";
import type { RawMessage } from "../../seam/messages.js";
import type { Delivery } from "../../seam/receiver.js";
import type { Route } from "../endpoint-definition.js";
import type { EndpointServices } from "../endpoint-services.js";
import type { MessageLabel } from "../job.js";
import { firstNameOf } from "../../message/former-names.js";

/** A delivery's message, as an endpoint knows it. */
export interface Incoming extends MessageLabel, CopySource {
  key: string | undefined;
  secrecy?: CopySource["secrecy"];
  /** Missing if no handler takes its type. */
  readonly route: Route | undefined;
  /** The same for the first message and for every copy of it. */
  readonly idempotencyKey: string;
  /** What `typeOf` threw. */
  readonly typeError: Error | undefined;
  /** Set if an extension has recognized it. */
  readonly envelope: Envelope | undefined;
}

/** What an extension found in a message that is wrapped. What it leaves out is taken from the message itself. */
export interface Envelope {
  /** With the envelope's headers added. */
  readonly message: RawMessage;
  readonly type?: string | undefined;
  readonly identity?: string | undefined;
  readonly id?: string | undefined;
  /** Names such a message in an error. */
  readonly description: string;
  /** Reads the envelope anew, and gives what decodes its payload. Throws if it is malformed. */
  unwrap(message: RawMessage): (codec: Codec) => unknown;
}

/** A longer key from `identify` is hashed, since it is kept in memory and travels in a header. */
const MAX_IDENTITY_LENGTH = 200;

/** Works out a delivery's type and identity. Does not throw, whatever the user's callbacks do. */
export function recognize(
  { endpoint, reporter }: Pick<EndpointServices, "endpoint" | "reporter">,
  delivery: Delivery,
  open: (message: RawMessage) => Envelope | undefined,
): Incoming {
  const { name, routes, otherwise, settings } = endpoint;
  const wire = withFirstRoutingKey(delivery.message);
  const opened = open(wire);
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
  const route = type === undefined ? undefined : routes.get(type);
  const keyed = route ? firstNameOf(route.type) : type;
  const trackingKey = identity === undefined ? undefined : messageKey(name, keyed, identity);
  return {
    endpoint: name,
    message,
    wireHeaders: opened && wire.headers,
    trackingKey,
    key: keyOfMessage(message),
    id: opened?.id ?? message.id ?? origin,
    type: route?.type.type ?? type,
    route,
    origin,
    idempotencyKey:
      trackingKey !== undefined && origin === identity ? trackingKey : messageKey(name, keyed, origin),
    typeError,
    envelope: opened,
    secrecy: undefined,
  };
}

/** User code gets its own bytes and headers, so that it cannot change the next attempt or a parked copy. */
export function privateCopy(incoming: Incoming, message: RawMessage = incoming.message): RawMessage {
  const { wireHeaders, type } = incoming;
  return copyOf(message, {
    type,
    body: Buffer.from(message.body),
    headers: { ...((message === incoming.message && wireHeaders) || message.headers) },
  });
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
  synchronous(source, value);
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
