import type { FailedMessage, FailedMessages } from "@ackord/core";
import { printable } from "@ackord/core/safe-text";
import { messageOf } from "../command-error.js";
import { note } from "../terminal/output.js";

/** One message that cannot be fetched or decrypted must not hide the others, so it is given as it is. */
export function openOrNote(parked: FailedMessages, message: FailedMessage): Promise<FailedMessage> {
  return parked.open(message).catch((error: unknown) => {
    note(printable(`Cannot open ${message.ref}: ${messageOf(error)}`));
    return message;
  });
}

/** Stands for the body of a message that has not been opened. */
export function describeWrapping({ wrapping }: FailedMessage): string {
  const { keyId, stored } = wrapping ?? {};
  const parts = [
    keyId !== undefined && [`encrypted with the key "${keyId}"`, "keys"],
    stored && [`in the body store under ${stored.key} (${stored.size} bytes)`, "bodyStore"],
  ].filter((part) => !!part);
  if (parts.length === 0) return "It is a reference or ciphertext, and is damaged";
  const [states, needs] = [0, 1].map((at) => parts.map((part) => part[at]).join(" and "));
  return `It is ${states}. To read it, pass a --module that exports ${needs}`;
}
