import { randomUUID } from "node:crypto";
import { keyOfMessage } from "../../message/keys.js";
import { HEADER, textHeader } from "../../message/wire-headers.js";
import type { OutgoingMessage, RawMessage } from "../../seam/messages.js";

/** Part of the wire format. */
const TYPE = "ackord.release-key";

/**
 * Tells an endpoint that a parked message which holds its key is being discarded. It goes through the broker, since
 * whoever discards may have no way to the endpoint's store. Gives `undefined` for a message that holds nothing.
 */
export function releaseNotice(endpoint: string, parked: RawMessage): OutgoingMessage | undefined {
  const name = textHeader(parked, HEADER.holds);
  const key = keyOfMessage(parked);
  if (name === undefined || key === undefined) return undefined;
  const sendId = randomUUID();
  return {
    route: "send",
    destination: endpoint,
    id: sendId,
    sendId,
    type: TYPE,
    contentType: "application/json",
    body: Buffer.from("{}"),
    headers: { [HEADER.holds]: name, [HEADER.key]: key },
    delay: 0,
    mandatory: true,
    original: undefined,
    key,
  };
}

export function isReleaseNotice(message: RawMessage): boolean {
  return message.type === TYPE && HEADER.holds in message.headers;
}
