const SECRET_NAME =
  "(?:password|passphrase|passwd|pwd|secret|token|(?:api|access|account|private|secret)[-_]?key|authorization|cookie)";
const BEFORE_QUOTE = String.raw`${SECRET_NAME}(?:\\?["'])?\s{0,2}[:=]\s{0,2}`;

/** Base64 with a colon in it, as in `user:password`. */
const BASIC_CREDENTIAL = String.raw`(?=(?:[a-z\d+/]{4}){0,100}(?:O[g-v]|[a-z\d+/][DTjz][o-r]|[a-z\d+/]{2}[AEIMQUYcgkosw048]6))(?:[a-z\d+/]{4})+(?:[a-z\d+/]{2}==|[a-z\d+/]{3}=)?(?![\w+/=-])`;
const JSON_STRING = String.raw`"(?:[^"\\]|\\.){0,8000}"`;

/** A JSON array or object, with up to `depth` more inside it. */
function container(depth: number): string {
  const inner = depth > 0 ? `|${container(depth - 1)}` : "";
  return String.raw`[[{](?:[^"[\]{}]|${JSON_STRING}${inner}){1,2000}[\]}]`;
}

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
    // A number. After a name that has no quotes, a short one is prose.
    String.raw`(?=[\d-])(?<=${SECRET_NAME}\\?["']\s{0,2}:\s{0,2})-?\d[\d.e+-]*`,
    String.raw`(?=\d)(?<=${SECRET_NAME}: ?)\d{4,}\b`,
    // An array or an object in JSON.
    String.raw`(?=[[{])(?<=${SECRET_NAME}"\s{0,2}:\s{0,2})${container(2)}`,
    // In an HTTP header. With no header's name before them, "Basic" and "Bearer" may start prose or a product's name.
    String.raw`(?<= )(?<=authorization\s{0,2}[:=]\s{0,2}(?:Bearer|Basic) )[\w.~+/=-]+`,
    String.raw`(?<=\bBasic )(?![a-z]{1,15}(?![\w+/=]))(?=.{8})${BASIC_CREDENTIAL}`,
    String.raw`(?<=\bBearer )(?!(?:\d{1,4}-)?[a-z]{1,15}(?![\w~+/=-]|\.\w))[\w.~+/=-]{8,}`,
    // A mask that stands where one of those did.
    String.raw`(?=\[)(?<=\b(?:Bearer|Basic) |${SECRET_NAME}(?:\\?["'])?\s{0,2}:\s{0,2})\[hidden-\d+\]`,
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
