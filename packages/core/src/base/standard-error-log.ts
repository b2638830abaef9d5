import { Console } from "node:console";
import { setTimeout } from "node:timers";
import { cut } from "./cut.js";
import { toError } from "./errors.js";
import { printable } from "./printable.js";
import { hideSecrets, withoutJsonExcerpt } from "./secrets.js";

const LINES_PER_WINDOW = 10;
const WINDOW = 60_000;
const MAX_CAUSES = 3;
const MAX_FIELD_BYTES = 200;
const MAX_TEXT_BYTES = 1_000;
/** A secret is known by what surrounds it, so it is looked for in more text than is shown. */
const SEARCHED_LENGTH = 16_000;

/** The event's fields that say which message a line is about. */
const FIELDS = ["endpoint", "type", "id", "row", "attempts"] as const;

type Subject = { readonly [Field in (typeof FIELDS)[number] | "error"]?: unknown };

/** The lines of one kind and one endpoint, since the first of them. */
interface Window {
  count: number;
  latest: () => string;
  /** Says how many lines were left out, if any. */
  readonly end: () => void;
}

/** Windows that have left lines out, and must say so even if the process ends first. */
const owed = new Set<() => void>();

function payOwed(): void {
  for (const end of owed) end();
}

/**
 * What a bus with no logger says. Each kind of line is limited for each endpoint, so one flood hides no other news.
 * The limit is in real time, whatever the bus's clock, since it protects a real terminal.
 */
export class StandardErrorLog {
  readonly #windows = new Map<string, Window>();

  /** Writes one line: what happened, to which message, and why. */
  line(what: string, subject: Subject): void {
    const line = (): string => describe(what, subject);
    if (this.#admits(what, subject.endpoint, line)) write(line());
  }

  /** Raises a process warning, which Node prints. */
  warning(type: string, code: string | undefined, endpoint: string | undefined, message: string): void {
    const text = (): string => safe(message, 4 * MAX_TEXT_BYTES);
    if (this.#admits(`${type} ${code}`, endpoint, text)) process.emitWarning(text(), { type, code });
  }

  #admits(kind: string, endpoint: unknown, latest: () => string): boolean {
    const key = JSON.stringify([kind, endpoint]);
    const window = this.#windows.get(key) ?? this.#open(key, latest);
    window.latest = latest;
    if (++window.count <= LINES_PER_WINDOW) return true;
    if (owed.size === 0) process.on("exit", payOwed);
    owed.add(window.end);
    return false;
  }

  #open(key: string, latest: () => string): Window {
    const end = (): void => {
      this.#windows.delete(key);
      if (!owed.delete(end)) return;
      if (owed.size === 0) process.off("exit", payOwed);
      write(`${window.count - LINES_PER_WINDOW} more lines were left out. The last: ${window.latest()}`);
    };
    const window: Window = { count: 0, latest, end };
    this.#windows.set(key, window);
    setTimeout(end, WINDOW).unref();
    return window;
  }
}

function describe(what: string, subject: Subject): string {
  const fields = FIELDS.flatMap((name) => {
    const value = subject[name];
    if (typeof value === "number") return `${name} ${value}`;
    return typeof value === "string" ? `${name} "${safe(value, MAX_FIELD_BYTES)}"` : [];
  });
  return `${what} (${fields.join(", ")})${subject.error === undefined ? "" : `: ${causeOf(subject.error)}`}`;
}

/** Follows the chain, since "fetch failed" alone says nothing. A cause that is no error may be a whole request. */
function causeOf(thrown: unknown): string {
  const chain: string[] = [];
  try {
    let error: unknown = toError(thrown);
    for (let depth = 0; depth <= MAX_CAUSES && toError(error) === error; depth++) {
      const { name, message, cause, errors } = error as Partial<AggregateError>;
      const isQuotedAlready = message && chain.at(-1)?.includes(safe(message, MAX_TEXT_BYTES));
      if (!isQuotedAlready) chain.push(safe(`${name}: ${message}`, MAX_TEXT_BYTES));
      error = cause ?? errors?.[0];
    }
  } catch {
    // A getter threw. What was read before it still stands.
  }
  return chain.join(", caused by ");
}

function safe(text: string, maxBytes: number): string {
  const hidden = hideSecrets(withoutJsonExcerpt(text.slice(0, SEARCHED_LENGTH)));
  const kept = cut(hidden, maxBytes);
  return printable(kept.length < hidden.length ? `${kept}…` : kept);
}

/** A `Console` ignores a stream that has been closed, where a plain write would end the process. */
function write(line: string): void {
  new Console(process.stderr).error("%s", `ackord: ${line}`);
}
