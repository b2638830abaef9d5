import { type FailedError, type FailedFilter, type FailedMessage, FailureGroups } from "@ackord/core";
import { hideSecrets } from "@ackord/core/safe-text";
import type { Choice, ErrorLine, Row, Search } from "../api.js";
import { KeptMessages } from "./kept-messages.js";

/** One parked message, in brief. */
export interface Entry extends Row {
  readonly group: string;
  /** What a search looks in. */
  readonly words: string;
  /** Rises with each message that the console finds, and stays the same in later readings. */
  readonly serial: number;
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

  /** Tells whether there was room. */
  add(message: FailedMessage): boolean {
    if (this.#bytes > MAX_BYTES) return !(this.isPartial = true);
    const { ref, correlationId = "" } = message;
    const [id, type] = [brief(message.id), message.type && brief(message.type)];
    const failedAt = message.failedAt?.getTime();
    const [error, root] = [lineOf(message.error), message.error.cause && lineOf(rootOf(message.error))];
    const cause = root && { ...root, stack: undefined };
    const group = this.groups.add({
      type,
      error: { ...error, stack: undefined, cause },
      failedAt: undefined,
    });
    const errors = [error, ...(root ? [root] : [])].map((each) => `${each.name}: ${each.message}`);
    const words = [ref, id, type, brief(correlationId), ...errors].join("\n").toLowerCase();
    // A message that was replayed and failed again has its old ref, but nobody has seen this failure.
    const known = this.#earlier && this.#earlier.#entries.get(ref);
    const isKnown = known !== undefined && known.failedAt === failedAt;
    const serial = isKnown ? known.serial : ++ParkedList.#lastSerial;
    const isNew = this.#earlier !== undefined && !isKnown;
    this.#entries.set(ref, {
      ref,
      id,
      type,
      error,
      failedAt,
      isNew,
      group,
      words,
      serial,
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

  has(ref: string): boolean {
    return this.#entries.has(ref);
  }

  kept(ref: string): FailedMessage | undefined {
    return this.#entries.get(ref)?.whole?.();
  }

  remove(refs: readonly string[]): void {
    for (const ref of refs) this.#entries.delete(ref);
    this.expected &&= Math.max(0, this.expected - refs.length);
  }

  /** Every word of the text must be found. */
  matching({ text = "", group, since }: Search): Entry[] {
    const wanted = text.toLowerCase().split(/\s+/).filter(Boolean);
    return [...this.#entries.values()].filter(
      (entry) =>
        (group === undefined || entry.group === group) &&
        (since === undefined || (entry.failedAt ?? -Infinity) >= since) &&
        wanted.every((word) => entry.words.includes(word)),
    );
  }

  /** Names the messages that were in the list when someone chose them, and no others. */
  filterFor(choice: Choice): FailedFilter {
    const refs = choice.refs && new Set(choice.refs);
    const chosen = this.matching(choice).filter(
      ({ ref, serial }) => serial <= choice.seen && (refs?.has(ref) ?? true),
    );
    // Someone else may have replayed one since the reading, and it may be back. The broker's dead letters have no time.
    const latest = chosen.reduce(
      (at, { failedAt = NaN }) => Math.max(at, failedAt),
      this.readAt ?? Date.now(),
    );
    return { refs: chosen.map(({ ref }) => ref), until: Number.isNaN(latest) ? undefined : new Date(latest) };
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
