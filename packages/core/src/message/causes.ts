import { inspect } from "node:util";
import { z } from "zod";
import { toError } from "../base/errors.js";
import { cut, shorten, shortenStack } from "../base/cut.js";

/** An error as a parked message records it. */
export interface FailedError {
  /** Such as `"TypeError"`. */
  readonly name: string;
  /** Cut to fit. A cause's starts with its `code`, if it has one that the text does not give. */
  readonly message: string;
  /** Missing if there was none, or no room for it. */
  readonly stack: string | undefined;
  /** The error behind this one. A value that was no error has its type as its `name`. */
  readonly cause?: FailedError;
  /** An `AggregateError`'s members. */
  readonly errors?: readonly FailedError[];
}

type Causes = Pick<FailedError, "cause" | "errors">;

/** How much is kept: errors in a chain or a list, levels of lists, and bytes of each message and stack. */
interface Detail {
  readonly count: number;
  readonly levels: number;
  readonly message: number;
  readonly stack: number;
}

/** Tried in turn, until one fits. */
const DETAILS: readonly Detail[] = [
  { count: 12, levels: 3, message: 1_000, stack: 1_000 },
  { count: 12, levels: 3, message: 500, stack: 0 },
  { count: 6, levels: 2, message: 200, stack: 0 },
  { count: 3, levels: 1, message: 100, stack: 0 },
  { count: 1, levels: 1, message: 60, stack: 0 },
];

/** A getter may make a new cause each time that it is asked. */
const LONGEST_CHAIN = 10_000;

/** What lies behind `error`, as JSON of at most `maxBytes`, or `undefined` if there is nothing or no room. */
export function writeCauses(error: Error, maxBytes: number): string | undefined {
  for (const detail of DETAILS) {
    const json = JSON.stringify(behind(error, detail, new Set([error])));
    if (json === "{}") return undefined;
    if (Buffer.byteLength(json) <= maxBytes) return json;
  }
  return undefined;
}

const failedError: z.ZodType<FailedError> = z.lazy(() =>
  causes
    .extend({ name: z.string(), message: z.string(), stack: z.string().optional() })
    .transform((error) => ({ ...error, stack: error.stack })),
);
const causes = z.object({ cause: failedError.optional(), errors: z.array(failedError).optional() });

/** Anyone may have written the header, and a bad one must not hide its message. */
export function readCauses(json: string | undefined): Causes {
  if (json === undefined) return {};
  try {
    return causes.parse(JSON.parse(json));
  } catch {
    return {};
  }
}

function behind(error: unknown, detail: Detail, seen: Set<unknown>): Causes {
  const chain: unknown[] = [];
  for (let link = error; chain.length < LONGEST_CHAIN;) {
    const next = field(link, "cause");
    if (next === undefined || next === null || seen.has(next)) break;
    if (link === error && isWrapperOf(link, next)) break;
    if (typeof next === "object") seen.add(next);
    chain.push((link = next));
  }
  // The last is the root cause, so a long chain loses its middle.
  const leftOut = chain.splice(detail.count - 1, Math.max(0, chain.length - detail.count)).length;
  if (leftOut > 0) chain.splice(-1, 0, more(leftOut));
  const cause = chain.reduceRight<FailedError | undefined>(
    (inner, link) => ({ ...describe(link, detail), cause: inner, errors: members(link, detail, seen) }),
    undefined,
  );
  return { cause, errors: members(error, detail, seen) };
}

/** A thrown value that is no error is the cause of the error that stands for it, which already says all. */
function isWrapperOf(error: unknown, cause: unknown): boolean {
  const wrapper = toError(cause);
  return wrapper !== cause && wrapper.message === field(error, "message");
}

function members(error: unknown, detail: Detail, seen: Set<unknown>): FailedError[] | undefined {
  const all = field(error, "errors");
  if (!Array.isArray(all) || all.length === 0) return undefined;
  const inner = { ...detail, levels: detail.levels - 1 };
  const kept = all.slice(0, detail.levels > 0 ? detail.count : 0).map((member: unknown) => {
    if (seen.has(member)) return describe(member, detail);
    seen.add(member);
    return { ...describe(member, detail), ...behind(member, inner, seen) };
  });
  return kept.length < all.length ? [...kept, more(all.length - kept.length)] : kept;
}

function more(count: number): FailedError {
  return { name: "…", message: `${count} more`, stack: undefined };
}

function describe(value: unknown, detail: Detail): FailedError {
  const [name, message, stack, code] = ["name", "message", "stack", "code"].map((key) => {
    const text = field(value, key);
    return typeof text === "string" ? text : undefined;
  });
  const text = message ?? briefly(value);
  return {
    name: cut(name ?? typeof value, 100),
    message: shorten(code && !text.includes(code) ? `${code} ${text}`.trim() : text, detail.message),
    stack: shortenStack(stack ?? "", text, detail.stack) || undefined,
  };
}

/** Only the top level: deeper in a request or a response lie its headers, and with them its credentials. */
function briefly(value: unknown): string {
  if (typeof value === "string") return value;
  try {
    return inspect(value, { depth: 0, customInspect: false, breakLength: Infinity });
  } catch {
    return "It cannot be read";
  }
}

/** A getter or a proxy may throw. */
function field(value: unknown, name: string): unknown {
  try {
    return typeof value === "object" && value !== null ? Reflect.get(value, name) : undefined;
  } catch {
    return undefined;
  }
}
