import { type FailedError, type FailedMessage, readableContent } from "@ackord/core";
import { hideHeader, hideSecrets } from "@ackord/core/safe-text";
import type { ErrorTree, Message } from "../api.js";
import { binaryView, restoreSecrets, textView } from "../body-view.js";
import { Refusal } from "../refusal.js";
import { problemOf } from "../secrets.js";

/** Shows a message's body and error if `open` can fetch and decrypt them, and otherwise says why not. */
export async function messageView(
  parked: FailedMessage,
  open: (message: FailedMessage) => Promise<FailedMessage>,
): Promise<Omit<Message, "seen" | "hasSchema">> {
  let bodyProblem: string | undefined;
  const { keyId, stored } = parked.wrapping ?? {};
  const message = await open(parked).catch((error: unknown) => {
    bodyProblem = problemOf(error);
    // The stack of an encrypted message's error is ciphertext.
    return {
      ...parked,
      body: Buffer.alloc(0),
      error: { ...parked.error, ...(keyId !== undefined && { stack: undefined }) },
    };
  });
  const { ref, failure, id, type, correlationId, contentType, contentEncoding, attempts, body } = message;
  const { format, text, headers } = readableContent(message);
  const wrappings = [
    keyId !== undefined && `Encrypted with the key "${keyId}"`,
    stored && "In the body store",
  ];
  return {
    ref,
    failure,
    wrapping: wrappings.filter(Boolean).join("\n") || undefined,
    bodyProblem,
    id: hideSecrets(id),
    type,
    correlationId: correlationId && hideSecrets(correlationId),
    contentType,
    contentEncoding,
    attempts,
    failedAt: message.failedAt?.getTime(),
    editedAt: message.editedAt?.getTime(),
    error: errorView(message.error),
    headers: Object.entries(headers).map(([name, value]) => [
      name,
      hideHeader(name, typeof value === "string" ? value : JSON.stringify(value)),
    ]),
    body: format === "binary" ? binaryView(body) : textView(format, text, body.length),
  };
}

/** What was typed over the page's view of the body, with the secrets that the page never had. */
export function editedBody(message: FailedMessage, typed: string): string {
  const { format, text } = readableContent(message);
  if (format === "binary" || textView(format, text, 0).isCut)
    throw new Refusal(
      400,
      "This body is binary or too long for the page. Edit it with ackord failed replay --body",
    );
  const body = restoreSecrets(format, text, typed);
  // A browser's text box turns every line ending into a line feed.
  const [ending, another] = new Set(text.match(/\r\n?|\n/g));
  return ending && !another ? body.replace(/\r?\n/g, ending) : body;
}

function errorView({ name, message, stack, cause, errors }: FailedError): ErrorTree {
  return {
    name: hideSecrets(name),
    message: hideSecrets(message),
    stack: stack && hideSecrets(stack),
    cause: cause && errorView(cause),
    errors: errors?.map(errorView),
  };
}
