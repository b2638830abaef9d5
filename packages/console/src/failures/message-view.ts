import { type FailedError, type FailedMessage, readableContent } from "@ackord/core";
import { hideHeader, hideSecrets } from "@ackord/core/safe-text";
import type { ErrorTree, Message } from "../api.js";
import { binaryView, maskedBody, textView } from "../body-view.js";
import { Refusal } from "../refusal.js";

export function messageView(message: FailedMessage): Omit<Message, "seen" | "hasSchema"> {
  const { ref, id, type, correlationId, contentType, contentEncoding, attempts, body } = message;
  const { format, text, headers } = readableContent(message);
  return {
    ref,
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
  const body = maskedBody(format, text).restore(typed);
  if (body === undefined)
    throw new Refusal(
      400,
      "A hidden value was moved to where it would show. Leave it in place, or replace it",
    );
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
