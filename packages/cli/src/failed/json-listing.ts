import { type FailedMessage, readableContent } from "@ackord/core";
import { jsonArrayOf, type Listing } from "../terminal/listing.js";

export function jsonListing(): Listing<FailedMessage> {
  return jsonArrayOf(toJson);
}

function toJson(message: FailedMessage): string {
  const { body: bytes, ...fields } = message;
  const { headers, ...body } = readableContent(message);
  let json = "null";
  /** What a reader gets by writing `body` out again. */
  let rewritten: string | undefined;
  if (body.format === "json") {
    // The source goes in as it is, since parsing would round big numbers. Valid JSON has these only between tokens.
    json = body.text.replace(/[\t\n\r][\t\n\r ]*/g, "");
    rewritten = JSON.stringify(JSON.parse(body.text));
  } else if (body.format === "text") {
    json = JSON.stringify(body.text);
    rewritten = body.text;
  }
  const isExact = rewritten !== undefined && bytes.equals(Buffer.from(rewritten));
  const rest = JSON.stringify({
    ...fields,
    headers,
    bodyFormat: body.format,
    bodyBase64: isExact ? undefined : bytes.toString("base64"),
  });
  return `${rest.slice(0, -1)},"body":${json}}`;
}
