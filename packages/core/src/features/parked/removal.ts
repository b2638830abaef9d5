import { AckordError, TransportError } from "../../base/errors.js";
import type { ParkedMessage } from "../../seam/parked.js";
import type { Pace } from "./pace.js";
import type { ParkedPasses, Pass } from "./parked-passes.js";
import type { RemovalOptions } from "./removal-options.js";
import type { Replay } from "./replay.js";
import type { Match, Selection } from "./selection.js";

/** What a removal does besides removing. With none of these, it discards as fast as it can. */
interface Manner {
  readonly replay?: Replay;
  readonly pace?: Pace | undefined;
  /** Must succeed before a message is discarded. */
  readonly announce?: (parked: ParkedMessage) => Promise<void>;
  /** Is called before a message goes, and gives what to call once it has. */
  readonly watch?: ((parked: ParkedMessage, isReplay: boolean) => () => void) | undefined;
}

/** One call to `replay` or `discard`. However it ends, it tells how many messages went. */
export class Removal {
  readonly #endpoint: string;
  readonly #passes: ParkedPasses;
  readonly #options: RemovalOptions;
  readonly #replay: Replay | undefined;
  readonly #pace: Pace | undefined;
  readonly #announce: Manner["announce"];
  readonly #watch: Manner["watch"];
  /** The refs of the messages that went in this pass. Twins count once. */
  readonly #gone = new Set<string>();
  #count = 0;
  #isSettled = true;

  constructor(
    endpoint: string,
    passes: ParkedPasses,
    options: RemovalOptions,
    { replay, pace, announce, watch }: Manner = {},
  ) {
    this.#endpoint = endpoint;
    this.#passes = passes;
    this.#options = options;
    this.#replay = replay;
    this.#pace = pace;
    this.#announce = announce;
    this.#watch = watch;
  }

  /** Makes one pass for each selection. */
  async run(selections: readonly Selection[]): Promise<number> {
    try {
      for (const selection of selections) if (!this.#replay?.isHopeless) await this.#sweep(selection);
    } catch (error) {
      const isOurs = error instanceof AckordError && error !== this.#options.signal?.reason;
      const hasActed = this.#count > 0 || !this.#isSettled || this.#replay?.failure;
      throw isOurs && hasActed ? this.#incomplete(error) : error;
    }
    if (this.#replay?.failure) throw this.#incomplete(this.#replay.failure);
    return this.#count;
  }

  async #sweep(selection: Selection): Promise<void> {
    const pass = await this.#passes.open(this.#endpoint, selection, this.#options.signal);
    this.#gone.clear();
    try {
      for (let matches; !this.#replay?.isHopeless && (matches = await pass.next());) {
        for await (const slice of this.#pace?.slices(matches, pass.stop) ?? [matches]) {
          if (slice.length > 0) await this.#remove(pass, slice);
          if (this.#replay?.isHopeless) break;
        }
      }
    } finally {
      // Some brokers confirm the removals only now.
      await pass.close().catch((error: unknown) => {
        this.#isSettled &&= this.#gone.size === 0;
        throw error;
      });
    }
  }

  async #remove(pass: Pass, matches: readonly Match[]): Promise<void> {
    const replay = this.#replay;
    const tell = new Map(
      matches.map(({ ref, parked }) => [ref, this.#watch?.(parked, replay !== undefined)]),
    );
    const confirmed = replay && (await Promise.all(matches.map((match) => replay.send(match))));
    const safe = matches.filter((_, index) => confirmed?.[index] ?? true);
    const went: string[] = [];
    const note = (ref: string): void => {
      if (!this.#gone.has(ref)) went.push(ref);
      this.#gone.add(ref);
    };
    // A replayed message has gone once its copy is confirmed, whatever becomes of the original.
    if (replay) for (const { ref } of safe) note(ref);
    const removals = safe.map(async ({ parked, ref }) => {
      await this.#announce?.(parked);
      await parked.remove();
      note(ref);
    });
    try {
      // The count is true only once all have ended.
      await pass.step(Promise.allSettled(removals).then(() => Promise.all(removals)));
    } catch (error) {
      this.#isSettled = false;
      throw error;
    } finally {
      this.#count += went.length;
      for (const ref of went) tell.get(ref)?.();
      await this.#options.onRemoved?.([...went]);
    }
  }

  /** Adds the count to what ended the call. */
  #incomplete(cause: AckordError): AckordError {
    const replay = this.#replay;
    const count = `${this.#count} messages`;
    const doubts = [
      replay?.unanswered.size
        ? `The copies of ${replay.unanswered.size} more went unanswered, and may arrive. `
        : "",
      this.#isSettled
        ? ""
        : "The broker did not confirm every removal, so some of those may be listed again. ",
    ].join("");
    const done = replay ? `Replayed ${count} to` : `Discarded ${count} of`;
    const isAllTried = cause === replay?.failure && !replay.isHopeless;
    const rest = isAllTried ? `${replay.unsent.size} could not be sent, and are` : "The rest are";
    const message = `${done} "${this.#endpoint}". ${doubts}${rest} still parked: ${cause.message}`;
    if (replay?.failure) return new AckordError("replay-incomplete", message, { cause: replay.failure });
    if (cause instanceof TransportError)
      return new TransportError(message, { cause, permanent: cause.permanent });
    return new AckordError(replay ? "replay-incomplete" : cause.code, message, { cause });
  }
}
