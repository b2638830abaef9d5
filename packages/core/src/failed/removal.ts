import { z } from "zod";
import { AckordError, TransportError } from "../errors.js";
import { callback, parseOptions } from "../options.js";
import type { ParkedPasses, Pass } from "./parked-passes.js";
import type { Replay } from "./replay.js";
import type { Match, Selection } from "./selection.js";

/** Options for `replay` and `discard`. */
export interface RemovalOptions {
  /** Called after each batch, with the count so far. */
  readonly onProgress?: (count: number) => void;
  /** Stops after the current batch. The call then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
}

const removalOptions = z.strictObject({
  onProgress: callback<(count: number) => void>().optional(),
  signal: z.instanceof(AbortSignal).optional(),
});

/** One call to `replay` or `discard`. However it ends, it tells how many messages went. */
export class Removal {
  readonly #endpoint: string;
  readonly #passes: ParkedPasses;
  readonly #options: RemovalOptions;
  readonly #replay: Replay | undefined;
  /** The refs of the messages that went. Twins count once. */
  readonly #gone = new Set<string>();
  #isSettled = true;

  /** With no `replay`, it discards. */
  constructor(endpoint: string, passes: ParkedPasses, options: RemovalOptions, replay: Replay | undefined) {
    this.#endpoint = endpoint;
    this.#passes = passes;
    this.#options = parseOptions("options", removalOptions, options);
    this.#replay = replay;
  }

  async run(selection: Selection): Promise<number> {
    try {
      await this.#sweep(selection);
    } catch (error) {
      const isOurs = error instanceof AckordError && error !== this.#options.signal?.reason;
      const hasActed = this.#gone.size > 0 || !this.#isSettled || this.#replay?.failure;
      throw isOurs && hasActed ? this.#incomplete(error) : error;
    }
    if (this.#replay?.failure) throw this.#incomplete(this.#replay.failure);
    return this.#gone.size;
  }

  async #sweep(selection: Selection): Promise<void> {
    const pass = await this.#passes.open(this.#endpoint, selection, this.#options.signal);
    try {
      for (let matches; !this.#replay?.isHopeless && (matches = await pass.next());) {
        if (matches.length > 0) await this.#remove(pass, matches);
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
    const confirmed = replay && (await Promise.all(matches.map((match) => replay.send(match))));
    const safe = matches.filter((_, index) => confirmed?.[index] ?? true);
    // A replayed message has gone once its copy is confirmed, whatever becomes of the original.
    if (replay) for (const { ref } of safe) this.#gone.add(ref);
    const removals = safe.map(async ({ parked, ref }) => {
      await parked.remove();
      this.#gone.add(ref);
    });
    try {
      // The count is true only once all have ended.
      await pass.step(Promise.allSettled(removals).then(() => Promise.all(removals)));
    } catch (error) {
      this.#isSettled = false;
      throw error;
    } finally {
      this.#options.onProgress?.(this.#gone.size);
    }
  }

  /** Adds the count to what ended the call. */
  #incomplete(cause: AckordError): AckordError {
    const replay = this.#replay;
    const count = `${this.#gone.size} messages`;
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
