import type { BusEvents } from "@ackord/core";
import { soon } from "@ackord/core/internal";

/** What a timeline needs to tell messages apart. */
export interface Named {
  readonly id: string | undefined;
  readonly type: string | undefined;
}

interface Entry {
  readonly at: number;
  readonly subject: string;
  readonly text: string;
}

const MAX_ENTRIES = 10_000;
const MAX_TEXT_LENGTH = 200;

const WORDING: { readonly [Name in keyof BusEvents]: (event: BusEvents[Name]) => string | undefined } = {
  published: () => undefined,
  publishFailed: ({ error }) => error.message,
  received: ({ deliveryCount }) => (deliveryCount === 1 ? "delivered" : `delivered again (${deliveryCount})`),
  handled: () => "handled",
  retried: ({ delay, error }) => `failed, retry ${delay > 0 ? `in ${span(delay)}` : "now"}: ${brief(error)}`,
  deferred: ({ delay }) => `deferred for ${span(delay)}`,
  rateLimited: ({ delay }) =>
    `over a rate limit, ${delay === undefined ? "waits" : `comes again in ${span(delay)}`}`,
  paused: ({ error }) => `paused: ${brief(error)}`,
  probeFailed: ({ error }) => `failed as a probe: ${brief(error)}`,
  resumed: () => "resumed",
  batchSplit: ({ size, error }) => `its batch of ${size} failed, and is split: ${brief(error)}`,
  parked: ({ error }) => `parked: ${brief(error)}`,
  keyHeld: ({ key }) => `holds the key ${JSON.stringify(key)}`,
  discarded: ({ error }) => `discarded: ${brief(error)}`,
  expired: () => "expired, dropped",
  requestFailed: ({ error }) => `failed, caller told: ${brief(error)}`,
  suppressed: () => "already finished, not run",
  released: () => "given back",
  leaseLost: ({ error }) => `lease lost: ${error.message}`,
  settlementFailed: ({ error }) => `ack failed: ${error.message}`,
  trackingFailed: ({ error }) => `tracking failed: ${brief(error)}`,
  up: () => undefined,
  down: ({ error }) => `down: ${error.message}`,
  storeDown: ({ error }) => `store: down: ${error.message}`,
  storeUp: () => "store: up",
  poolLimited: () => undefined,
  outboxRetried: ({ row, delay }) => `outbox: row ${row} is tried again in ${span(delay)}`,
  outboxSetAside: () => undefined,
  scheduleFired: ({ schedule, due }) => `schedule ${schedule}: fired for ${due.toISOString()}`,
  scheduleSkipped: ({ schedule, from, to }) =>
    `schedule ${schedule}: skipped ${from.toISOString()} to ${to.toISOString()}`,
  // The test bus notes the state itself, since a crash or a lost answer comes between the commit and the event.
  auditFailed: () => undefined,
  sagaMoved: () => undefined,
  critical: ({ message }) => `critical: ${message}`,
};

/** Every event that a bus has. */
export const EVENT_NAMES: readonly (keyof BusEvents)[] = Object.keys(WORDING) as (keyof BusEvents)[];

/** The latest events on a test bus, in words. */
export class Timeline {
  readonly #elapsed: () => number;
  /** By type, then by id. Ids are random, so messages are numbered, and every run of a test reads the same. */
  readonly #numbers = new Map<string, Map<string | undefined, number>>();
  readonly #entries: Entry[] = [];
  #length = 0;

  constructor(elapsed: () => number) {
    this.#elapsed = elapsed;
  }

  /** How many entries there have ever been. */
  get length(): number {
    return this.#length;
  }

  /** Gives a name such as `orders.placed#1`, which copies of the message share. */
  nameOf({ type = "untyped", id }: Named): string {
    const numbers = this.#numbers.get(type) ?? new Map<string | undefined, number>();
    this.#numbers.set(type, numbers);
    if (!numbers.has(id)) numbers.set(id, numbers.size + 1);
    return `${type}#${numbers.get(id)}`;
  }

  addEvent<Name extends keyof BusEvents>(name: Name, event: BusEvents[Name]): void {
    const text = WORDING[name](event);
    if (text === undefined) return;
    const about: BusEvents[keyof BusEvents] = event;
    const where = "endpoint" in about ? `${about.endpoint ?? "publisher"}: ` : "";
    this.#add("id" in about ? this.nameOf(about) : "", where + text);
  }

  /** Adds a line a microtask late, as the bus does its events, so that the two stay in order. */
  note(message: Named | undefined, text: string): void {
    const subject = message ? this.nameOf(message) : "";
    soon(() => this.#add(subject, text));
  }

  toString(most: number = MAX_ENTRIES): string {
    const shown = this.#entries.slice(-most).map((entry) => ({ ...entry, at: span(entry.at) }));
    const widthOf = (column: "at" | "subject"): number =>
      Math.max(...shown.map((entry) => entry[column].length));
    const [times, subjects] = [widthOf("at"), widthOf("subject")];
    const lines = shown.map(
      ({ at, subject, text }) => `${at.padStart(times)}  ${subject.padEnd(subjects)}  ${text}`,
    );
    if (this.#length > shown.length) lines.unshift(`(${this.#length - shown.length} earlier events)`);
    return lines.join("\n");
  }

  #add(subject: string, text: string): void {
    this.#length++;
    if (this.#entries.push({ at: this.#elapsed(), subject, text }) === 2 * MAX_ENTRIES) {
      this.#entries.splice(0, MAX_ENTRIES);
    }
  }
}

/** Milliseconds as `1h5m10.5s`. */
export function span(milliseconds: number): string {
  const hours = Math.floor(milliseconds / 3_600_000);
  const minutes = Math.floor(milliseconds / 60_000) % 60;
  const seconds = (milliseconds % 60_000) / 1_000;
  return `${hours ? `${hours}h` : ""}${minutes ? `${minutes}m` : ""}${seconds ? `${seconds}s` : ""}` || "0s";
}

export function brief(subject: Error | string): string {
  const text = typeof subject === "string" ? subject : `${subject.name}: ${subject.message}`;
  return text.replace(/\s+/g, " ").slice(0, MAX_TEXT_LENGTH);
}
