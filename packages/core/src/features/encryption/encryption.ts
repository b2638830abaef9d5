import { createHmac } from "node:crypto";
import { ConfigurationError } from "../../base/errors.js";
import { derivedId } from "../../message/identifier.js";
import type { MessageType } from "../../message/message-type.js";
import { markedFor } from "../../message/send-id-mark.js";
import { ENCRYPTED, keyIdOf } from "../../message/wrapping.js";
import type { Incoming } from "../../receive/attempt/incoming.js";
import type { EndpointDefinition } from "../../receive/endpoint-definition.js";
import type { Extension } from "../../receive/extension.js";
import { UnreadableMessageError } from "../../receive/recovery/attempt-errors.js";
import type { RawMessage } from "../../seam/messages.js";
import { type Draft, isNamedByContent } from "../../send/composer.js";
import { decrypt, encrypt, type Key } from "./cipher.js";
import type { KeyRing } from "./key-ring.js";
import { sealError } from "./sealed-error.js";
import { firstNameOf } from "../../message/former-names.js";

/** Fails a `connect` that could neither send nor read one of its types. */
export function assertNoneEncrypted(types: readonly MessageType[]): void {
  const type = types.find(({ encrypted }) => encrypted);
  if (type) throw new ConfigurationError(`"${type.type}" is encrypted, so connect needs the option keys`);
}

/**
 * An outgoing stage. A handler's send id is a hash of the payload, against which a reader of the broker could try
 * guesses, so this hashes it again with a key. The payload cannot be left out of the hash: a second run that sends
 * something else would have it dropped as a duplicate. So only a key that outlives a rotation keeps the id the same.
 * The handled message's key does, unless that message is clear, or was sent again under a later key.
 */
export function hideSendId(draft: Draft, ring: KeyRing): void | Promise<void> {
  const { request, handling, settings, message } = draft;
  if (!request.type.encrypted || !handling || !isNamedByContent(draft)) return;
  const id = ring.sendIdKey ?? keyIdOf(handling.message) ?? ring.currentId;
  return withKey(draft, ring, id, ({ secret }) => {
    const hash = createHmac("sha256", secret).update(message.sendId).digest();
    message.sendId = markedFor(firstNameOf(request.type), derivedId([], hash));
    message.id = settings.id ?? message.sendId;
  });
}

/** An outgoing stage. A reply goes as its request came, with the key that its caller is sure to have. */
export function encryptDraft(draft: Draft, ring: KeyRing): void | Promise<void> {
  const { request, handling, message } = draft;
  const id = message.isReply
    ? handling && keyIdOf(handling.message)
    : request.type.encrypted && ring.currentId;
  if (typeof id === "string") return withKey(draft, ring, id, (key) => encrypt(message, key));
}

function withKey(draft: Draft, ring: KeyRing, id: string, use: (key: Key) => void): void | Promise<void> {
  const key = ring.cached(id);
  return key ? use(key) : ring.service.holding(draft, async (call) => use(await ring.get(id, call)));
}

/** The incoming stage. It decrypts whatever is encrypted, so that consumers can be ready before producers begin. */
export function decryption({ name, otherwise }: EndpointDefinition, ring: KeyRing): Extension {
  return {
    read(message, incoming, attempt) {
      if (message.contentType !== ENCRYPTED) return refuseIfClear(incoming.route?.type, message);
      if (!incoming.route && !otherwise) return message;
      const id = keyIdOf(message) ?? "";
      const key = ring.cached(id);
      if (key) return open(message, incoming, key);
      const call = { endpoint: name, signal: attempt.shutdown.signal };
      return ring.get(id, call).then((later) => open(message, incoming, later));
    },
    health: (health) => ring.service.amend(name, health),
  };
}

/** Gives a message that is not encrypted, unless its type must be. */
function refuseIfClear(type: MessageType | undefined, message: RawMessage): RawMessage {
  if (type?.encrypted !== true) return message;
  const problem = `It came as clear text, and "${type.type}" is encrypted. To take both during a rollout, set encrypted: "accept-clear"`;
  throw new UnreadableMessageError("ClearTextError", problem);
}

function open(message: RawMessage, incoming: Incoming, key: Key): RawMessage {
  const clear = decrypt(message, key);
  incoming.secrecy = {
    error: (error) => sealError(error, key),
    message(outgoing) {
      const sealed = { ...outgoing };
      encrypt(sealed, key);
      return sealed;
    },
  };
  return clear;
}
