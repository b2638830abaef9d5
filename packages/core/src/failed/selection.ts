import { z } from "zod";
import { parseOptions } from "../options.js";
import type { ParkedMessage } from "../seam/parked.js";
import { idOfParked, sizeOfParked } from "./failed-message.js";
import { CopyRefs, fingerprint, sharedRef, typeOfParked, withoutNumber } from "./refs.js";

/** Picks parked messages. A message must match every field that is given. */
export interface FailedFilter {
  /** Messages with any of these refs. An empty list matches none. */
  readonly refs?: readonly string[];
  /** Messages with any of these ids, which several may share. An empty list matches none. */
  readonly ids?: readonly string[];
  /** Messages of this type. */
  readonly type?: string;
  /** Stop after this many matches. By default there is no limit. */
  readonly limit?: number;
  /** Says that every message is meant. `discard` needs this, unless `refs`, `ids` or `type` is given. */
  readonly all?: boolean;
}

/** A parked message that matched. */
export interface Match {
  readonly parked: ParkedMessage;
  readonly ref: string;
  /** Whether an earlier match of the pass has the same ref. */
  readonly isTwin: boolean;
}

const failedFilter = z.strictObject({
  refs: z.array(z.string()).optional(),
  ids: z.array(z.string()).optional(),
  type: z.string().optional(),
  limit: z.int().min(0).optional(),
  all: z.boolean().optional(),
});

/** How far a removal that has all its matches reads on for their twins. A resend lies close behind the first send. */
const LOOK_AHEAD = { messages: 1_000, bytes: 16 * 2 ** 20 };

/** Applies a filter to one pass over an error queue. */
export class Selection {
  /** Whether the caller has said which messages it means. */
  readonly isExplicit: boolean;
  readonly purpose: "browse" | "remove";
  readonly #refs: ReadonlySet<string> | undefined;
  readonly #fingerprints: ReadonlySet<string> | undefined;
  readonly #ids: ReadonlySet<string> | undefined;
  readonly #type: string | undefined;
  readonly #copyRefs = new CopyRefs();
  /** One short entry for each match that may have a twin. */
  readonly #picked = new Set<string>();
  readonly #lookAhead = { ...LOOK_AHEAD };
  #left: number;

  constructor(filter: FailedFilter, purpose: "browse" | "remove") {
    const { refs, ids, type, limit = Infinity, all } = parseOptions("filter", failedFilter, filter);
    this.isExplicit = all === true || (refs ?? ids ?? type) !== undefined;
    this.purpose = purpose;
    this.#refs = refs && new Set(refs);
    this.#fingerprints = refs && new Set(refs.flatMap((ref) => [ref, withoutNumber(ref)]));
    this.#ids = ids && new Set(ids);
    this.#type = type;
    this.#left = ids?.length === 0 ? 0 : Math.min(limit, this.#refs?.size ?? Infinity);
  }

  get isDone(): boolean {
    if (this.#left > 0) return false;
    const { messages, bytes } = this.#lookAhead;
    return this.purpose === "browse" || this.#picked.size === 0 || messages <= 0 || bytes <= 0;
  }

  /** Pure, so that an adapter may ask ahead of the pass. It cannot number identical messages, so it allows all. */
  mayMatch(parked: ParkedMessage): boolean {
    const prints = this.#fingerprints;
    return (
      (this.#type === undefined || this.#type === typeOfParked(parked)) &&
      (this.#ids?.has(idOfParked(parked)) ?? true) &&
      (!prints || prints.has(fingerprint(parked)) || prints.has(sharedRef(parked) ?? ""))
    );
  }

  /** Batches must be passed in order, each once. */
  pick(batch: readonly ParkedMessage[]): Match[] {
    const matches: Match[] = [];
    for (const parked of batch) {
      if (this.#left === 0) {
        this.#lookAhead.messages--;
        this.#lookAhead.bytes -= sizeOfParked(parked);
      }
      const ref = this.mayMatch(parked) ? this.#refOf(parked) : undefined;
      if (ref === undefined) continue;
      const isTwin = this.#picked.has(ref);
      if (!isTwin && this.#left === 0) continue;
      if (!isTwin) this.#left--;
      if (parked.message.sendId !== undefined) this.#picked.add(ref);
      matches.push({ parked, ref, isTwin });
    }
    return matches;
  }

  /** Gives `undefined` if the filter has refs, and none is this message's. */
  #refOf(parked: ParkedMessage): string | undefined {
    const shared = sharedRef(parked);
    if (shared !== undefined && (this.#refs?.has(shared) ?? true)) return shared;
    const own = this.#copyRefs.next(parked);
    return this.#refs?.has(own) === false ? undefined : own;
  }
}
