import { ConfigurationError } from "../errors.js";
import type { Publisher } from "../publish/publisher.js";
import { type FailedMessage, sizeOfParked, toFailedMessage } from "./failed-message.js";
import type { ParkedPasses, Pass } from "./parked-passes.js";
import { Removal, type RemovalOptions } from "./removal.js";
import { Replay } from "./replay.js";
import { type FailedFilter, Selection } from "./selection.js";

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
   *
   * If this or `discard` ends early, the last count given to `onProgress` is the true one.
   */
  replay(filter?: FailedFilter, options?: RemovalOptions): Promise<number>;

  /** Deletes messages for good, and gives their count. To delete all, pass `{ all: true }`. */
  discard(filter: FailedFilter, options?: RemovalOptions): Promise<number>;
}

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
    const pass = await this.#passes.open(this.#endpoint, new Selection(filter, "browse"));
    const ahead: FailedMessage[] = [];
    try {
      while (await readAhead(pass, ahead)) {
        pass.setIdle(true);
        yield* emptying(ahead);
        pass.setIdle(false);
      }
    } finally {
      await pass.close();
    }
    yield* emptying(ahead);
  }

  async list(filter?: FailedFilter): Promise<FailedMessage[]> {
    const messages: FailedMessage[] = [];
    for await (const message of this.browse(filter)) messages.push(message);
    return messages;
  }

  async replay(filter: FailedFilter = {}, options: RemovalOptions = {}): Promise<number> {
    const selection = new Selection(filter, "remove");
    const replay = new Replay(this.#endpoint, this.#publisher);
    return new Removal(this.#endpoint, this.#passes, options, replay).run(selection);
  }

  async discard(filter: FailedFilter = {}, options: RemovalOptions = {}): Promise<number> {
    const selection = new Selection(filter, "remove");
    if (!selection.isExplicit) {
      throw new ConfigurationError(
        "discard needs refs, ids or type, or { all: true } to delete every message",
      );
    }
    return new Removal(this.#endpoint, this.#passes, options, undefined).run(selection);
  }
}

/** Fills `ahead`, and tells whether the pass has more. */
async function readAhead(pass: Pass, ahead: FailedMessage[]): Promise<boolean> {
  for (let bytes = 0; ahead.length <= READ_AHEAD.messages && bytes <= READ_AHEAD.bytes;) {
    const matches = await pass.next();
    if (!matches) return false;
    for (const { parked, ref, isTwin } of matches) {
      if (isTwin) continue;
      ahead.push(toFailedMessage(parked, ref));
      bytes += sizeOfParked(parked);
    }
  }
  return true;
}

/** Lets go of each message as the caller takes it. */
function* emptying(messages: FailedMessage[]): Generator<FailedMessage> {
  for (let message; (message = messages.shift());) yield message;
}
