import { SqlError } from "./sql-value.js";

const MAX_LENGTH = 1024;
const KEYWORDS = new Set("AND ESCAPE EXISTS FALSE IN IS LIKE NOT NULL OR REMOVE SET TRUE".split(" "));

/** In the order in which they are tried. */
const PATTERNS = {
  name: /\p{L}[\p{L}\p{Nd}_]*/uy,
  quotedName: /\[(?:[^\]]|\]\])+\]|"(?:[^"]|"")+"/y,
  string: /'(?:[^']|'')*'/y,
  number: /(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?(?![\p{L}\d_.])/iuy,
  parameter: /@[\p{L}\p{Nd}_]+/uy,
  symbol: /<>|[<>!]=|[-+*/%=<>(),.;]/y,
  end: /$/y,
};

export interface Token {
  /** A keyword is a symbol, in upper case. */
  readonly kind: keyof typeof PATTERNS;
  /** Without its quotes. */
  readonly text: string;
  readonly position: number;
}

/** An expression's tokens, to be taken one by one. */
export class Tokens {
  readonly #source: string;
  #next: Token;
  #offset = 0;

  constructor(source: string) {
    if (source.length > MAX_LENGTH) throw new SqlError(`It is longer than ${MAX_LENGTH} characters.`);
    this.#source = source;
    this.#next = this.#scan();
  }

  get next(): Token {
    return this.#next;
  }

  take(): Token {
    const token = this.#next;
    this.#next = this.#scan();
    return token;
  }

  sees(symbol: string): boolean {
    return this.#next.kind === "symbol" && this.#next.text === symbol;
  }

  /** Takes the next token only if it is one of these. */
  accept<Text extends string>(...symbols: Text[]): Text | undefined {
    const symbol = symbols.find((each) => this.sees(each));
    if (symbol) this.take();
    return symbol;
  }

  expect(symbol: string): void {
    if (!this.accept(symbol)) throw this.unexpected(`'${symbol}'`);
  }

  unexpected(wanted: string): SqlError {
    const { kind, text, position } = this.#next;
    return new SqlError(
      `Expected ${wanted} at character ${position}, and found ${kind === "end" ? "the end" : `'${text}'`}.`,
    );
  }

  #scan(): Token {
    const start = this.#source.length - this.#source.slice(this.#offset).trimStart().length;
    const position = start + 1;
    for (const [kind, pattern] of Object.entries(PATTERNS) as [Token["kind"], RegExp][]) {
      pattern.lastIndex = start;
      const text = pattern.exec(this.#source)?.[0];
      if (text === undefined) continue;
      this.#offset = pattern.lastIndex;
      if (KEYWORDS.has(text.toUpperCase())) return { kind: "symbol", text: text.toUpperCase(), position };
      return { kind, text: kind === "string" || kind === "quotedName" ? unquote(text) : text, position };
    }
    const rest = this.#source.slice(start, start + 20);
    const problem = /^['"[]/.test(rest) ? "A quote is empty or never closed" : "Nothing valid starts";
    throw new SqlError(`${problem} at character ${position}: ${rest}`);
  }
}

function unquote(text: string): string {
  const quote = text.at(-1)!;
  return text.slice(1, -1).replaceAll(quote + quote, quote);
}
