import type { Body } from "./api.js";
import { Refusal } from "./refusal.js";
import { MaskedText } from "./secrets.js";

const MAX_TEXT = 256 * 2 ** 10;
/** A secret that the cut would split must still be known for one. */
const CUT_MARGIN = 2 ** 13;
const MAX_BYTES = 1_024;
const MAX_INDENT = 40;

const JSON_TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"?|[{[]\s*[}\]]|[{}[\],:]|[^\s"{}[\],:]+/g;

/** The text as the page gets it, before any cut. */
function maskedBody(format: "json" | "text", text: string): MaskedText {
  const start = text.slice(0, MAX_TEXT + CUT_MARGIN);
  return new MaskedText(format === "json" ? layOut(start) : start);
}

/** What was typed over the page's view of `text`, with the secrets that the page never had. */
export function restoreSecrets(format: "json" | "text", text: string, typed: string): string {
  const restored = maskedBody(format, text).restore(typed);
  if (restored !== undefined) return restored;
  throw new Refusal(400, "A hidden value was moved to where it would show. Leave it in place, or replace it");
}

export function textView(format: "json" | "text", text: string, bytes: number): Body {
  const masked = maskedBody(format, text);
  const isCut = text.length > MAX_TEXT;
  return {
    format,
    text: isCut ? masked.text.slice(0, -CUT_MARGIN) : masked.text,
    bytes,
    isCut,
    hasSecrets: masked.hasSecrets,
  };
}

export function binaryView(body: Buffer): Body {
  const original = body.toString("latin1", 0, MAX_BYTES + CUT_MARGIN);
  const { text, hasSecrets } = new MaskedText(original);
  const bytes = Buffer.from(text, "latin1").subarray(0, MAX_BYTES);
  const lines: string[] = [];
  for (let at = 0; at < bytes.length; at += 16) {
    const hex = bytes.toString("hex", at, at + 16).replace(/../g, "$& ");
    const plain = bytes.toString("latin1", at, at + 16).replace(/[^ -~]/g, ".");
    lines.push(`${at.toString(16).padStart(4, "0")}  ${hex.padEnd(48)} ${plain}`);
  }
  return {
    format: "binary",
    text: lines.join("\n"),
    bytes: body.length,
    isCut: body.length > MAX_BYTES,
    hasSecrets,
  };
}

/** Indents JSON without parsing it, which would round large numbers and reorder keys. */
function layOut(json: string): string {
  let depth = 0;
  const newLine = (): string => `\n${"  ".repeat(Math.min(depth, MAX_INDENT))}`;
  const parts = Array.from(json.matchAll(JSON_TOKEN), ([token]) => {
    if (token === "{" || token === "[") return (depth++, token + newLine());
    if (token === "}" || token === "]") return (depth--, newLine() + token);
    return token === "," ? token + newLine() : token === ":" ? ": " : token;
  });
  return parts.join("");
}
