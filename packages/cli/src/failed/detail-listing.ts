import { printable, printableBlock } from "@ackord/core/safe-text";
import { type FailedError, type FailedMessage, type ReadableContent, readableContent } from "@ackord/core";
import type { Listing } from "../terminal/listing.js";
import { describeWrapping } from "./wrapped-body.js";

const MAX_TEXT = 64 * 1024;
const MAX_BYTES = 512;
const CUT = "… (--save-body or --json gives the rest)";

/** Everything about each message, for a person to read. */
export function detailListing(): Listing<FailedMessage> {
  let count = 0;
  return { add: (message) => `${count++ === 0 ? "" : "\n"}${describe(message)}`, end: () => "" };
}

function describe(message: FailedMessage): string {
  const content = readableContent(message);
  const headers = Object.entries(content.headers).map(([name, value]) =>
    printable(`${name}: ${typeof value === "string" ? value : JSON.stringify(value)}`),
  );
  return [
    field("Ref", message.ref),
    field("Id", message.id),
    field("Type", message.type),
    field("Correlation id", message.correlationId),
    field("Content type", message.contentType),
    field("Encoding", message.contentEncoding),
    field("Failed at", message.failedAt?.toJSON() ?? undefined),
    field("Edited at", message.editedAt?.toJSON()),
    field("Attempts", String(message.attempts)),
    section("Error", trace(message.error)),
    headers.length === 0 ? "" : section("Headers", headers.join("\n")),
    bodySection(message, content),
  ].join("");
}

function trace({ name, message, stack, cause, errors = [] }: FailedError): string {
  const heading = `${name}: ${message}`;
  // A stack starts with the name and message, unless the error was changed after it was made.
  const own = stack?.startsWith(heading) ? stack : `${heading}\n${stack ?? ""}`.trimEnd();
  const members = errors.map((member) => `  - ${trace(member).replaceAll("\n", "\n    ")}`);
  return [own, ...members, ...(cause ? [`Caused by ${trace(cause)}`] : [])].join("\n");
}

function field(label: string, value: string | undefined): string {
  return value === undefined ? "" : `${`${label}:`.padEnd(16)}${printable(value)}\n`;
}

function section(label: string, text: string): string {
  return `${label}:\n${printableBlock(text, "  ")}`;
}

function bodySection(message: FailedMessage, body: ReadableContent): string {
  if (message.wrapping) return section("Body", describeWrapping(message));
  const label = `Body (${body.format}, ${message.body.length} bytes)`;
  if (body.format === "binary") return section(label, hexDump(message.body));
  if (body.text.length > MAX_TEXT) return section(label, `${body.text.slice(0, MAX_TEXT)}\n${CUT}`);
  const value: unknown = body.format === "json" ? JSON.parse(body.text) : undefined;
  // Laying JSON out again must not change what it says, as it would for a big number.
  const canLayOut = JSON.stringify(value) === body.text.trim();
  return section(label, canLayOut ? JSON.stringify(value, undefined, 2) : body.text);
}

function hexDump(bytes: Buffer): string {
  const lines: string[] = [];
  for (let at = 0; at < Math.min(bytes.length, MAX_BYTES); at += 16) {
    const hex = bytes.toString("hex", at, at + 16).replace(/../g, "$& ");
    const text = bytes.toString("latin1", at, at + 16).replace(/[^ -~]/g, ".");
    lines.push(`${at.toString(16).padStart(4, "0")}  ${hex.padEnd(48)} ${text}`);
  }
  if (bytes.length > MAX_BYTES) lines.push(CUT);
  return lines.join("\n");
}
