import type { ParkedMessage } from "../../seam/parked.js";
import { type Criteria, failureTest } from "./failed-filter.js";
import { type FailedMessage, idOfParked, sizeOfParked, toFailedMessage } from "./failed-message.js";
import {
  CopyRefs,
  failureOf,
  fingerprint,
  refOfFailure,
  sharedRef,
  typeOfParked,
  withoutNumber,
} from "./refs.js";

/** A parked message that matched. */
export interface Match {
  readonly parked: ParkedMessage;
  readonly ref: string;
  /** Whether an earlier match of the pass has the same ref. */
  readonly isTwin: boolean;
}

/** How far a removal that has all its matches reads on for their twins. A resend lies close behind the first send. */
const LOOK_AHEAD = { messages: 1_000, bytes: 16 * 2 ** 20 };

/** Applies a filter to one pass over an error queue. */
export class Selection {
  readonly purpose: "browse" | "remove";
  /** The refs and failures as they were given. */
  readonly #named: ReadonlySet<string> | undefined;
  readonly #refs: ReadonlySet<string> | undefined;
  readonly #fingerprints: ReadonlySet<string> | undefined;
  readonly #ids: ReadonlySet<string> | undefined;
  readonly #type: string | undefined;
  readonly #fits: ((message: FailedMessage) => boolean) | undefined;
  readonly #copyRefs = new CopyRefs();
  /** One short entry for each match that may have a twin. */
  readonly #picked = new Set<string>();
  readonly #lookAhead = { ...LOOK_AHEAD };
  #left: number;

  constructor(criteria: Criteria, purpose: "browse" | "remove") {
    const { ids, type, limit = Infinity } = criteria;
    const refs = criteria.refs?.map(refOfFailure);
    this.#named = criteria.refs && new Set(criteria.refs);
    this.purpose = purpose;
    this.#refs = refs && new Set(refs);
    this.#fingerprints = refs && new Set(refs.flatMap((ref) => [ref, withoutNumber(ref)]));
    this.#ids = ids && new Set(ids);
    this.#type = type;
    this.#fits = failureTest(criteria);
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
      (!prints || prints.has(sharedRef(parked) ?? fingerprint(parked))) &&
      (this.#fits?.(toFailedMessage(parked, "")) ?? true)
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
      if (!isTwin && (this.#left === 0 || !this.#isNamed(parked, ref))) continue;
      if (!isTwin) this.#left--;
      if (parked.message.sendId !== undefined) this.#picked.add(ref);
      matches.push({ parked, ref, isTwin });
    }
    return matches;
  }

  #isNamed(parked: ParkedMessage, ref: string): boolean {
    return !this.#named || this.#named.has(ref) || this.#named.has(failureOf(parked, ref));
  }

  /** Gives `undefined` if the filter has refs, and none is this message's. */
  #refOf(parked: ParkedMessage): string | undefined {
    const ref = sharedRef(parked) ?? this.#copyRefs.next(parked);
    return this.#refs?.has(ref) === false ? undefined : ref;
  }
}
