import { type FailedError, type FailedMessage, FailureGroups } from "@ackord/core";
import { refOfFailure } from "@ackord/core/internal";
import { hideSecrets } from "@ackord/core/safe-text";
import type { Choice, ErrorLine, Row, Search } from "../api.js";
import { KeptMessages } from "./kept-messages.js";
import { searchFor } from "./search.js";

/** One parked message, in brief. */
export interface Entry extends Row {
  readonly group: string;
  /** What a search looks in. */
  readonly words: string;
  /** Rises with each message that the console finds, and stays the same in later readings. */
  readonly serial: number;
  /** That of the message's first failure that the console found. */
  readonly firstSerial: number;
  readonly whole: (() => FailedMessage) | undefined;
}

const MAX_BYTES = 192 * 2 ** 20;
const ENTRY_OVERHEAD = 450;
const MAX_TEXT = 300;

/** One reading of an error queue, less what has been removed since. */
export class ParkedList {
  static #lastSerial = 0;

  readonly groups: FailureGroups = new FailureGroups();
  /** The highest serial in the list. */
  seen: number = 0;
  /** What the broker would count if nothing else had happened since the reading. */
  expected: number | undefined;
  readAt: number | undefined;
  isPartial: boolean = false;
  readonly #kept = new KeptMessages();
  #entries = new Map<string, Entry>();
  #earlier: ParkedList | undefined;
  #bytes = 0;

  /** What `earlier` does not have is marked as new. */
  constructor(earlier?: ParkedList) {
    this.#earlier = earlier;
  }

  get size(): number {
    return this.#entries.size;
  }

  get bytes(): number {
    return this.#bytes + this.#kept.bytes;
  }

  /** Tells whether there was room. `cause` is the message's error, decrypted if it can be. */
  add(message: FailedMessage, cause: FailedError): boolean {
    if (this.#bytes > MAX_BYTES) return !(this.isPartial = true);
    const { ref, failure } = message;
    const correlationId = message.correlationId && brief(message.correlationId);
    const [id, type] = [brief(message.id), message.type && brief(message.type)];
    const failedAt = message.failedAt?.getTime();
    const [error, root] = [lineOf(cause), cause.cause && lineOf(rootOf(cause))];
    const group = this.groups.add({
      type,
      error: { ...error, stack: undefined, cause: root && { ...root, stack: undefined } },
      failedAt: undefined,
    });
    const errors = [error, ...(root ? [root] : [])].map((each) => `${each.name}: ${each.message}`);
    const words = [ref, id, type, correlationId, ...errors].join("\n").toLowerCase();
    // A message that was replayed and failed again has its old ref, but nobody has seen this failure.
    const known = this.#earlier?.get(ref);
    const isKnown = known !== undefined && known.failure === failure;
    const serial = isKnown ? known.serial : ++ParkedList.#lastSerial;
    const isNew = this.#earlier !== undefined && !isKnown;
    this.#entries.set(ref, {
      ref,
      failure,
      id,
      correlationId,
      type,
      error,
      failedAt,
      isNew,
      group,
      words,
      serial,
      firstSerial: known?.firstSerial ?? serial,
      whole: this.#kept.keep(message),
    });
    this.seen = Math.max(this.seen, serial);
    this.#bytes += ENTRY_OVERHEAD + 2 * words.length;
    return true;
  }

  finish(): void {
    this.#earlier = undefined;
    this.readAt = Date.now();
    const newestFirst = [...this.#entries]
      .toReversed()
      .sort(([, a], [, b]) => (b.failedAt ?? 0) - (a.failedAt ?? 0));
    this.#entries = new Map(newestFirst);
  }

  get(ref: string): Entry | undefined {
    return this.#entries.get(ref);
  }

  remove(refs: readonly string[]): void {
    for (const ref of refs) this.#entries.delete(ref);
    this.expected &&= Math.max(0, this.expected - refs.length);
  }

  matching({ text = "", group, since }: Search): Entry[] {
    const isFoundIn = searchFor(text);
    return [...this.#entries.values()].filter(
      (entry) =>
        (group === undefined || entry.group === group) &&
        (since === undefined || (entry.failedAt ?? -Infinity) >= since) &&
        isFoundIn(entry.words),
    );
  }

  /** The failures that were in the list when someone chose them, and no others. */
  chosen(choice: Choice): Entry[] {
    const named = choice.refs && new Set(choice.refs);
    return this.matching(choice).filter(
      ({ ref, failure, serial }) => serial <= choice.seen && (!named || named.has(failure) || named.has(ref)),
    );
  }

  /** The messages that someone chose, and that are now here with a later failure. */
  failedAgain(choice: Choice): Entry[] {
    if (!choice.refs)
      return this.matching(choice).filter(
        ({ serial, firstSerial }) => firstSerial <= choice.seen && serial > choice.seen,
      );
    return choice.refs.flatMap((name) => {
      const entry = this.get(refOfFailure(name));
      return entry && (name === entry.ref ? entry.serial > choice.seen : name !== entry.failure)
        ? [entry]
        : [];
    });
  }
}

function rootOf(error: FailedError): FailedError {
  return error.cause ? rootOf(error.cause) : error;
}

function lineOf({ name, message }: FailedError): ErrorLine {
  return { name: brief(name), message: brief(message, 2 * MAX_TEXT) };
}

function brief(text: string, length: number = MAX_TEXT): string {
  const safe = hideSecrets(text);
  // A slice would keep the whole string in memory.
  return safe.length > length ? Buffer.from(`${safe.slice(0, length)}…`).toString() : safe;
}
