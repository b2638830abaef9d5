import { z } from "zod";
import { parseOptions } from "../options.js";
import type { ParkedMessage } from "../seam/parked.js";
import { fingerprint, idOfParked, typeOfParked } from "./failed-message.js";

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
}

const failedFilter = z.strictObject({
  refs: z.array(z.string()).optional(),
  ids: z.array(z.string()).optional(),
  type: z.string().optional(),
  limit: z.int().min(0).optional(),
  all: z.boolean().optional(),
});

/** Marks the second and later of several messages with one fingerprint. */
const TWIN = "~";

/** Applies a filter to one pass over an error queue. */
export class Selection {
  /** Whether the caller has said which messages it means. */
  readonly isExplicit: boolean;
  readonly #refs: ReadonlySet<string> | undefined;
  readonly #fingerprints: ReadonlySet<string> | undefined;
  readonly #ids: ReadonlySet<string> | undefined;
  readonly #type: string | undefined;
  /** One short entry for each match, on a broker that has no refs of its own. */
  readonly #seen = new Map<string, number>();
  #left: number;

  constructor(filter: FailedFilter) {
    const { refs, ids, type, limit = Infinity, all } = parseOptions("filter", failedFilter, filter);
    this.isExplicit = all === true || (refs ?? ids ?? type) !== undefined;
    this.#refs = refs && new Set(refs);
    this.#fingerprints = refs && new Set(refs.flatMap((ref) => [ref, ref.slice(0, ref.lastIndexOf(TWIN))]));
    this.#ids = ids && new Set(ids);
    this.#type = type;
    this.#left = ids?.length === 0 ? 0 : Math.min(limit, this.#refs?.size ?? Infinity);
  }

  get isDone(): boolean {
    return this.#left === 0;
  }

  /** Pure, so that an adapter may ask ahead of the pass. It cannot tell twins apart, so it allows them all. */
  mayMatch(parked: ParkedMessage): boolean {
    return (
      (this.#type === undefined || this.#type === typeOfParked(parked)) &&
      (this.#ids?.has(idOfParked(parked)) ?? true) &&
      (this.#fingerprints?.has(fingerprint(parked)) ?? true)
    );
  }

  /** Batches must be passed in order, each once. */
  pick(batch: readonly ParkedMessage[]): Match[] {
    const matches: Match[] = [];
    for (const parked of batch) {
      if (this.isDone || !this.mayMatch(parked)) continue;
      const ref = parked.ref ?? this.#numbered(fingerprint(parked));
      if (this.#refs?.has(ref) === false) continue;
      matches.push({ parked, ref });
      this.#left--;
    }
    return matches;
  }

  #numbered(print: string): string {
    const count = (this.#seen.get(print) ?? 0) + 1;
    this.#seen.set(print, count);
    return count === 1 ? print : `${print}${TWIN}${count}`;
  }
}
