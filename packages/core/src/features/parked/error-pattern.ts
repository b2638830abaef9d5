/** An error's text, split into what every occurrence repeats and the ids, numbers and times between. */
export interface ErrorPattern {
  /** One more than `values`. */
  readonly fixed: readonly string[];
  readonly values: readonly string[];
}

/** A parked message's error is cut to fit, at a place that depends on its ids. So only the start is compared. */
const MAX_FIXED = 200;
const MAX_READ = 2_000;

/** An e-mail address, a base64 value that ends in padding, or a word. */
const TOKEN = /[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+|[\w+/]{8,88}={1,2}(?![\w"'])|[\w-]+/g;

/** A token with a digit, in hexadecimal, like `cus_NffrFeUf`, or with more consonants in a row than words have. */
const VALUE =
  /[\d@=]|^[a-f]{4,}$|^[A-F]{4,}$|^[a-z]{1,6}_[a-z]*[A-Z][A-Za-z]{6,}$|[b-df-hj-np-tv-xz]{5}|[B-DF-HJ-NP-TV-XZ]{5}/;

/** These are part of a date or a duration when they stand next to a number. */
const TIME_WORD =
  /^(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?|jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:tember)?|oct(?:ober)?|(?:nov|dec)(?:ember)?|[ap]m|gmt|utc|m?s|(?:(?:milli)?sec(?:ond)?|min(?:ute)?|hour|day|byte)s?)$/i;

/** A code says what went wrong, and so is no value. Each rule is its form, and what must stand before or after it. */
const CODES: readonly { readonly form: RegExp; readonly before?: RegExp; readonly after?: RegExp }[] = [
  { form: /^(?:(?:http|status|err(?:or)?)[-_]?[1-5]\d\d|(?:ORA|TNS)-\d{5})$/i },
  { form: /^[1-5]\d\d$/, before: /(?:http(?:\/[\d.]+)?|status(?:[ _-]?code)?)(?: (?:is|was|of))?\W{0,4}$/i },
  {
    form: /^(?:4[0-5]|5[0-2])\d$/,
    before:
      /(?:code|error|exception|response|failed|(?:respond|return|answer|repli|receiv|refus|reject)ed|got|said|gave)(?: with)?(?: an?)?\W{0,4}$/i,
    after: /^(?![.,:]\d| ?(?:m?s|sec\w*|bytes|rows|items)\b)/i,
  },
  { form: /^(?:4[0-5]|5[0-2])\d$/, after: /^ (?:status|error|response)\b/i },
  { form: /^\d{1,5}$/, before: /(?:(?:error|exit|status)[ _]?code|with code|errno|grpc)\W{0,4}$/i },
  { form: /^[\dA-Z]{5}$/, before: /sqlstate\W{0,4}$/i },
];
const CODE_CONTEXT = 30;

/** What joins the parts of one value, as in an address, a date or a list. */
const JOINT = /^[\s.,:/+]*$/;

interface Span {
  start: number;
  end: number;
  isValue: boolean;
}

export function errorPattern(whole: string): ErrorPattern {
  const text = whole.slice(0, MAX_READ).replace(/\s+/g, " ").trim();
  const fixed: string[] = [];
  const values: string[] = [];
  let [at, room] = [0, MAX_FIXED];
  for (const { start, end } of spansOf(text).filter(({ isValue }) => isValue)) {
    if (start - at >= room) break;
    fixed.push(text.slice(at, start));
    values.push(text.slice(start, end));
    room -= start - at;
    at = end;
  }
  fixed.push(text.length - at > room ? `${text.slice(at, at + room)}…` : text.slice(at));
  return { fixed, values };
}

function isCode(text: string, token: string, start: number): boolean {
  const end = start + token.length;
  return CODES.some(
    ({ form, before, after }) =>
      form.test(token) &&
      (before?.test(text.slice(Math.max(0, start - CODE_CONTEXT), start)) ?? true) &&
      (after?.test(text.slice(end, end + CODE_CONTEXT)) ?? true),
  );
}

function spansOf(text: string): Span[] {
  const spans: Span[] = [];
  for (const { 0: token, index: start } of text.matchAll(TOKEN)) {
    const isValue = VALUE.test(token) && !isCode(text, token, start);
    if (!isValue && !TIME_WORD.test(token)) continue;
    const [last, end] = [spans.at(-1), start + token.length];
    if (last && JOINT.test(text.slice(last.end, start))) {
      last.end = end;
      last.isValue ||= isValue;
    } else {
      spans.push({ start, end, isValue });
    }
  }
  return spans;
}
