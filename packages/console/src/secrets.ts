import { toError } from "@ackord/core/adapter";

const SECRET_NAME =
  "(?:password|passwd|pwd|secret|token|(?:api|access|account|private|secret)[-_]?key|authorization|cookie)";
const BEFORE_QUOTE = String.raw`${SECRET_NAME}(?:\\?["'])?\s{0,2}[:=]\s{0,2}`;

/** Each alternative matches a secret, and looks behind for what shows that it is one. */
const SECRET = new RegExp(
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

const SECRET_HEADER = new RegExp(`${SECRET_NAME}$`, "i");
const HIDDEN = "[hidden]";

/** Replaces what looks like a password, key or token. */
export function hideSecrets(text: string): string {
  return text.replace(SECRET, HIDDEN);
}

export function hideHeader(name: string, value: string): string {
  return SECRET_HEADER.test(name) ? HIDDEN : hideSecrets(value);
}

/** What was thrown, as a sentence that may go to the page. */
export function problemOf(thrown: unknown): string {
  return hideSecrets(toError(thrown).message);
}

/** Text whose secrets are numbered, so that they can be put back after someone has edited it. */
export class MaskedText {
  readonly text: string;
  readonly #secrets = new Map<string, string>();

  constructor(original: string) {
    this.text = original.replace(SECRET, (secret) => {
      const mask = `[hidden-${this.#secrets.size + 1}]`;
      this.#secrets.set(mask, secret);
      return mask;
    });
  }

  get hasSecrets(): boolean {
    return this.#secrets.size > 0;
  }

  /** Gives `undefined` if a mask was moved to where its secret would show. */
  restore(edited: string): string | undefined {
    const restored = edited.replace(/\[hidden-\d+\]/g, (mask) => this.#secrets.get(mask) ?? mask);
    const shown = hideSecrets(edited);
    return [...this.#secrets.keys()].some((mask) => shown.includes(mask)) ? undefined : restored;
  }
}
