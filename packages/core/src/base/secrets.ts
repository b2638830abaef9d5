const SECRET_NAME =
  "(?:password|passwd|pwd|secret|token|(?:api|access|account|private|secret)[-_]?key|authorization|cookie)";
const BEFORE_QUOTE = String.raw`${SECRET_NAME}(?:\\?["'])?\s{0,2}[:=]\s{0,2}`;

/** Each alternative matches a secret, and looks behind for what shows that it is one. */
export const SECRET: RegExp = new RegExp(
  [
    // In a URL.
    String.raw`(?<=:)(?<=://[^\s:/@"]{0,200}:)[^\s/"\\]{1,500}(?=@)`,
    // In a connection string or a query.
    String.raw`(?<==)(?<=(?:${SECRET_NAME}|\bsig)=)[^\s;&"'\\]+`,
    // In JSON, or otherwise in quotes.
    String.raw`(?<=")(?<=${BEFORE_QUOTE}")(?:[^"\\\n]|\\.){1,8000}(?=")`,
    String.raw`(?<=')(?<=${BEFORE_QUOTE}')(?:[^'\\\n]|\\.){1,8000}(?=')`,
    // The same, inside a JSON string.
    String.raw`(?<=")(?<=${BEFORE_QUOTE}\\")(?:[^"\\\n]|\\[^"\\]|\\\\(?:[^"\\]|\\.)){1,8000}(?=\\")`,
    // In an HTTP header. A plain word after these is prose.
    String.raw`(?<=\b(?:Bearer|Basic) )(?![a-z]{1,15}(?![\w~+/=-]|\.\w))(?:[\w.~+/=-]{8,}|\[hidden-\d+\])`,
  ].join("|"),
  "gi",
);

/** A password in an address that was mistyped: with no scheme, or with characters that should have been encoded. */
const LOOSE_PASSWORD =
  /(?<=:)(?:(?<=:\/{1,3}[^\s:/]{0,200}:)(?!(?<=https?:\/\/[^\s:/]{0,200}:)\d{1,5}[/?#"])|(?<=["'=][^\s"':/]{1,200}:)(?!\/))\S{1,500}(?=@)/gi;

const SECRET_HEADER = new RegExp(`${SECRET_NAME}$`, "i");
const HIDDEN = "[hidden]";

/** Replaces what looks like a password, key or token. */
export function hideSecrets(text: string): string {
  return text.replace(LOOSE_PASSWORD, HIDDEN).replace(SECRET, HIDDEN);
}

/** A header's value, which its name may show to be a secret. */
export function hideHeader(name: string, value: string): string {
  return SECRET_HEADER.test(name) ? HIDDEN : hideSecrets(value);
}

/** Leaves out the text that an error of `JSON.parse` quotes, where a secret may be cut too short to be known. */
export function withoutJsonExcerpt(message: string): string {
  return message.replace(
    /(?<=Unexpected token '.{1,2}'), (?:\.\.\.)?".{0,50}"(?:\.\.\.)? is not valid JSON/gs,
    "",
  );
}
