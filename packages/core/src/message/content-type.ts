import { MIMEType } from "node:util";

/** A producer may write anything there, and what is no content type counts as none. */
export function parseContentType(contentType: string | undefined): MIMEType | undefined {
  try {
    return contentType ? new MIMEType(contentType) : undefined;
  } catch {
    return undefined;
  }
}

/** A content type without its parameters, in lower case. Empty if there is none. */
export function mediaType(contentType: string | undefined): string {
  return parseContentType(contentType)?.essence ?? "";
}

/** In lower case. */
export function charsetOf(contentType: string | undefined): string | undefined {
  // Most messages have no parameters, and are spared the parser.
  if (!contentType?.includes(";")) return undefined;
  return parseContentType(contentType)?.params.get("charset")?.toLowerCase();
}

export function isJson(contentType: string | undefined): boolean {
  return hasSyntax(parseContentType(contentType), "json");
}

/** Whether a person could read and edit such a body. */
export function isText(contentType: string | undefined): boolean {
  const parsed = parseContentType(contentType);
  return parsed?.type === "text" || hasSyntax(parsed, "json") || hasSyntax(parsed, "xml");
}

function hasSyntax(parsed: MIMEType | undefined, syntax: string): boolean {
  return parsed?.subtype.split("+").at(-1) === syntax;
}
