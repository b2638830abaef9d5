import { copyOf } from "../../message/wire-headers.js";
import type { Envelope, Incoming } from "../../receive/attempt/incoming.js";
import type { Format } from "../../message/format.js";
import type { RawMessage } from "../../seam/messages.js";
import type { Draft } from "../../send/composer.js";
import { HEADER } from "../../message/wire-headers.js";
import { openMessage, type Reader, unwrap } from "./open-message.js";
import type { Clock } from "../../base/clock.js";
import { synchronous } from "../../base/synchronous.js";
import { isWrapped } from "../../message/wrapping.js";
import { sentNameOf } from "../../message/former-names.js";

interface FormatEnvelope extends Envelope {
  readonly format: Format | undefined;
}

/** Whether any message of this endpoint can be in a format. */
export function readsFormats({ settings, routes }: Reader): boolean {
  return settings.formats.length > 0 || [...routes.values()].some(({ type }) => type.format);
}

/** Finds the format that a message is in. Does not throw. */
export function openEnvelope(endpoint: Reader, wire: RawMessage): Envelope | undefined {
  if (isWrapped(wire)) return sealedEnvelope(endpoint, wire);
  const opened = openMessage(endpoint, wire);
  if (!opened) return undefined;
  const { format } = opened;
  const envelope: FormatEnvelope = {
    description: `a message in the format ${format.name}`,
    unwrap: (message) => unwrap(endpoint, copyOf(message, { headers: wire.headers }), format),
    ...opened,
  };
  return envelope;
}

/** Its body shows only after the incoming stages. Ackord sent it, so its type and identity are on the message. */
function sealedEnvelope(endpoint: Reader, wire: RawMessage): FormatEnvelope {
  return {
    message: wire,
    format: endpoint.routes.get(wire.type ?? "")?.type.format,
    description: "a message in a format",
    unwrap: (message) => unwrap(endpoint, message, openMessage(endpoint, message)?.format),
  };
}

/** The format that recognized a message. */
export function formatOf({ envelope }: Incoming): Format | undefined {
  return (envelope as FormatEnvelope | undefined)?.format;
}

/** The outgoing stage that puts a message in its type's format. */
export function writeFormat({ request: { type }, message }: Draft, clock: Clock): void {
  if (!type.format) return;
  const headers = (message.headers ?? {}) as Record<string, string>;
  const written = type.format.write({
    type: sentNameOf(type),
    sendId: message.sendId,
    correlationId: headers[HEADER.correlationId],
    key: message.key,
    isRequest: "reply" in type,
    body: message.body,
    contentType: type.codec.contentType,
    headers,
    time: new Date(clock.now()),
  });
  synchronous("the format's write", written);
  message.contentType = written?.contentType ?? message.contentType;
  message.body = written?.body ?? message.body;
  message.headers = written?.headers ?? message.headers;
}
