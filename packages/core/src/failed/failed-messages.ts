import { z } from "zod";
import { AckordError, ConfigurationError, type PublishError } from "../errors.js";
import { replayCopy } from "../message/copies.js";
import { HEADER, textHeader } from "../message/wire-headers.js";
import { callback, parseOptions } from "../options.js";
import type { Publisher } from "../publish/publisher.js";
import { type FailedMessage, idOfParked, toFailedMessage } from "./failed-message.js";
import type { ParkedPasses, Pass } from "./parked-passes.js";
import { type FailedFilter, type Match, Selection } from "./selection.js";

/** An endpoint's parked messages. Each call resolves only once the messages that it left are visible again. */
export interface FailedMessages {
  /** Iterates in bounded memory, and harms nothing. End the loop before another call on the same endpoint. */
  browse(filter?: FailedFilter): AsyncIterable<FailedMessage>;

  /** Collects what `browse` gives. */
  list(filter?: FailedFilter): Promise<FailedMessage[]>;

  /**
   * Sends messages back to their endpoint with a fresh attempt budget, and gives their count. Each copy is
   * confirmed before its original is removed. With no filter, it replays all. If a copy cannot be sent, its
   * message stays parked, and the call rejects with the code `"replay-incomplete"`.
   */
  replay(filter?: FailedFilter, options?: RemovalOptions): Promise<number>;

  /** Deletes messages for good, and gives their count. To delete all, pass `{ all: true }`. */
  discard(filter: FailedFilter, options?: RemovalOptions): Promise<number>;
}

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

/** A browse reads this far ahead. Most error queues end within it, and then nothing is held while the caller looks. */
const READ_AHEAD = { messages: 1_000, bytes: 16 * 2 ** 20 };

export class ErrorQueue implements FailedMessages {
  readonly #endpoint: string;
  readonly #passes: ParkedPasses;
  readonly #publisher: Publisher;

  constructor(endpoint: string, passes: ParkedPasses, publisher: Publisher) {
    this.#endpoint = endpoint;
    this.#passes = passes;
    this.#publisher = publisher;
  }

  async *browse(filter: FailedFilter = {}): AsyncGenerator<FailedMessage> {
    const pass = await this.#passes.open(this.#endpoint, "browse", new Selection(filter));
    let ahead: FailedMessage[] = [];
    let bytes = 0;
    try {
      for (let matches; (matches = await pass.next()).length > 0;) {
        for (const { parked, ref } of matches) {
          ahead.push(toFailedMessage(parked, ref));
          bytes += parked.message.body.length;
        }
        if (ahead.length <= READ_AHEAD.messages && bytes <= READ_AHEAD.bytes) continue;
        pass.setIdle(true);
        yield* ahead;
        pass.setIdle(false);
        ahead = [];
        bytes = 0;
      }
    } finally {
      await pass.close();
    }
    yield* ahead;
  }

  async list(filter?: FailedFilter): Promise<FailedMessage[]> {
    const messages: FailedMessage[] = [];
    for await (const message of this.browse(filter)) messages.push(message);
    return messages;
  }

  async replay(filter: FailedFilter = {}, options: RemovalOptions = {}): Promise<number> {
    let first: PublishError | undefined;
    let left = 0;
    let isHopeless = false;
    const count = await this.#remove(new Selection(filter), options, async (matches) => {
      if (isHopeless) return undefined;
      const results = await Promise.allSettled(matches.map((match) => this.#sendBack(match)));
      for (const result of results) {
        if (result.status === "fulfilled") continue;
        const error = result.reason as PublishError;
        first ??= error;
        left++;
        // One message that cannot be sent must not strand those behind it, but an outage would fail them all.
        isHopeless ||= error.retryable || error.outcome === "unroutable";
      }
      return matches.filter((_, index) => results[index]?.status === "fulfilled");
    });
    if (!first) return count;
    const rest = isHopeless ? "The rest are" : `${left} could not be sent, and are`;
    const message = `Replayed ${count} messages to "${this.#endpoint}". ${rest} still parked: ${first.message}`;
    throw new AckordError("replay-incomplete", message, { cause: first });
  }

  async discard(filter: FailedFilter = {}, options: RemovalOptions = {}): Promise<number> {
    const selection = new Selection(filter);
    if (!selection.isExplicit) {
      throw new ConfigurationError(
        "discard needs refs, ids or type, or { all: true } to delete every message",
      );
    }
    return this.#remove(selection, options, (matches) => Promise.resolve(matches));
  }

  /** `prepare` gives the matches that are now safe to remove, or `undefined` to stop. */
  async #remove(
    selection: Selection,
    options: RemovalOptions,
    prepare: (matches: Match[]) => Promise<Match[] | undefined>,
  ): Promise<number> {
    const { onProgress, signal } = parseOptions("options", removalOptions, options);
    const pass: Pass = await this.#passes.open(this.#endpoint, "remove", selection, signal);
    let count = 0;
    try {
      for (let matches; (matches = await pass.next()).length > 0;) {
        signal?.throwIfAborted();
        const safe = await prepare(matches);
        if (!safe) break;
        await pass.step(Promise.all(safe.map(async ({ parked }) => parked.remove())));
        count += safe.length;
        onProgress?.(count);
      }
    } finally {
      await pass.close();
    }
    return count;
  }

  #sendBack({ parked }: Match): Promise<unknown> {
    const { message } = parked;
    // The broker's dead letters are not copies, so they name no origin. For a foreign one, the endpoint works it out.
    const origin = textHeader(message, HEADER.origin) ?? message.sendId ?? "";
    return this.#publisher.send(
      replayCopy({ endpoint: this.#endpoint, message, id: idOfParked(parked), origin }),
      {},
    );
  }
}
