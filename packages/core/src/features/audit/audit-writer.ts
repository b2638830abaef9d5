import { randomUUID } from "node:crypto";
import { type Clock, systemClock } from "../../base/clock.js";
import { toError } from "../../base/errors.js";
import type { Reporter } from "../../base/reporter.js";
import { backOff, sleep } from "../../base/wait.js";
import type { AuditRow, GapNote } from "../../seam/audit.js";
import { asciiJson } from "../transactions/ascii-json.js";
import type { StoreLink } from "../transactions/store-link.js";
import type { Coverage, GapRecord } from "./gaps.js";

/** Beyond these, a new record is dropped. Each record counts as at least `LEAST_BYTES`. */
const MAX_WAITING_BYTES = 32 * 2 ** 20;
const LEAST_BYTES = 512;
const MAX_BATCH_BYTES = 2 ** 20;
/** How long records gather. A virtual clock would not move, so on one they do not wait. */
const GATHER_FOR = 100;
const FIRST_BACK_OFF = 250;
const LONGEST_BACK_OFF = 5_000;
/** A process counts as silent once it has missed this many heartbeats. */
const MISSED_HEARTBEATS = 5;

/** The state of a bus's audit. It never makes the bus's health fail, since no work waits for it. */
export interface AuditHealth {
  /** False while the store does not take the records. */
  readonly ok: boolean;
  /** Why it does not. */
  readonly reason: string | undefined;
  /** Records that are not written yet. */
  readonly waiting: number;
  /** Records that this bus has dropped. */
  readonly lost: number;
}

export interface AuditWriterOptions {
  readonly link: StoreLink;
  readonly topology: "create" | "existing";
  readonly clock: Clock;
  readonly reporter: Reporter;
  readonly coverage: Coverage;
  /** The milliseconds between writes when there is nothing to record. */
  readonly heartbeat: number;
}

/**
 * Writes records in batches, and never makes a caller wait. Each write also renews a note that says from when on
 * records may be missing. A clean close deletes the note, and after a crash it lapses, and traces report it.
 */
export class AuditWriter {
  /** Settles when the first write has: with its failure, if it failed. */
  readonly begun: Promise<Error | undefined>;
  readonly #options: AuditWriterOptions;
  readonly #id = randomUUID();
  readonly #started: number;
  #begin: (failure: Error | undefined) => void = () => {};
  #waiting: { readonly row: AuditRow; readonly at: number }[] = [];
  #bytes = 0;
  /** The records that were dropped since the store last heard of any. */
  #dropped: { id: string; from: number; to: number; count: number } | undefined;
  #lost = 0;
  #failure: Error | undefined;
  #isPrepared = false;
  #isEnding = false;
  #running: Promise<void> | undefined;
  /** Ends the present wait. That of an idle writer also ends when a record comes. */
  #pause: { readonly end: AbortController; readonly isIdle: boolean } | undefined;

  constructor(options: AuditWriterOptions) {
    this.#options = options;
    this.#started = options.clock.now();
    this.begun = new Promise((resolve) => (this.#begin = resolve));
  }

  /** A bus with no endpoints need not call this, and then asks nothing of the store until it has a record. */
  start(): void {
    this.#running ??= this.#run();
  }

  add(row: AuditRow): void {
    const at = this.#options.clock.now();
    if (this.#bytes + sizeOf(row) > MAX_WAITING_BYTES) return this.#drop(at);
    this.#bytes += sizeOf(row);
    if (this.#waiting.push({ row, at }) > 1) return;
    this.start();
    if (this.#pause?.isIdle) this.#pause.end.abort();
  }

  /** Writes what is left, and gives up at the first failure. Never rejects. */
  async finish(): Promise<void> {
    this.#isEnding = true;
    this.#pause?.end.abort();
    await this.#running;
  }

  health(): AuditHealth {
    const reason = this.#failure?.message;
    return { ok: reason === undefined, reason, waiting: this.#waiting.length, lost: this.#lost };
  }

  #drop(at: number): void {
    if (!this.#dropped) {
      const what = "The audit is dropping records, since its store does not take them fast enough";
      this.#options.reporter.critical("audit-gap", undefined, what, this.#failure);
    }
    const { id = randomUUID(), from = at, count = 0 } = this.#dropped ?? {};
    this.#dropped = { id, from, to: at, count: count + 1 };
    this.#lost++;
  }

  async #run(): Promise<void> {
    const { link, clock, heartbeat } = this.#options;
    for (let failures = 0; !link.closed.aborted;) {
      const isLast = this.#isEnding;
      const hasMore = await this.#write(isLast).then(
        (more) => (this.#note(undefined), more),
        (error: unknown) => (this.#note(toError(error)), false),
      );
      failures = this.#failure ? failures + 1 : 0;
      if (hasMore) continue;
      if (isLast) return;
      if (failures > 0) {
        await this.#wait(backOff(failures, FIRST_BACK_OFF, LONGEST_BACK_OFF), false);
        continue;
      }
      if (this.#waiting.length === 0) await this.#wait(heartbeat, true);
      await this.#wait(clock === systemClock ? GATHER_FOR : 0, false);
    }
  }

  async #wait(delay: number, isIdle: boolean): Promise<void> {
    if (this.#isEnding || delay === 0) return;
    const end = new AbortController();
    this.#pause = { end, isIdle };
    await sleep(this.#options.clock, delay, end.signal);
    this.#pause = undefined;
  }

  /** Writes one batch, and says whether it left some behind. */
  async #write(isLast: boolean): Promise<boolean> {
    const { link, topology } = this.#options;
    if (!this.#isPrepared) await link.call(() => link.driver.prepare(topology));
    this.#isPrepared = true;
    const rows: AuditRow[] = [];
    let bytes = 0;
    for (const { row } of this.#waiting) {
      if (bytes >= MAX_BATCH_BYTES) break;
      bytes += sizeOf(row);
      rows.push(row);
    }
    const next = this.#waiting[rows.length];
    const dropped = this.#dropped;
    const notes = this.#notes(next?.at, isLast && !next);
    await link.call(() => link.driver.audit.write(rows, notes));
    this.#waiting = this.#waiting.slice(rows.length);
    this.#bytes -= bytes;
    if (this.#dropped === dropped) this.#dropped = undefined;
    return next !== undefined;
  }

  #notes(unwrittenFrom: number | undefined, isFinal: boolean): GapNote[] {
    const { coverage, clock, heartbeat } = this.#options;
    const text = (gap: Omit<GapRecord, "coverage">): string => asciiJson({ ...gap, coverage });
    const notes: GapNote[] = [];
    if (coverage.length > 0) {
      const silence = { from: unwrittenFrom ?? clock.now(), started: this.#started };
      notes.push({
        id: this.#id,
        text: isFinal ? undefined : text(silence),
        lifetime: MISSED_HEARTBEATS * heartbeat,
      });
    }
    if (this.#dropped) {
      const { id, ...gap } = this.#dropped;
      notes.push({ id, text: text(gap), lifetime: 0 });
    }
    return notes;
  }

  #note(failure: Error | undefined): void {
    const { reporter, link } = this.#options;
    if (failure && !this.#failure && !link.closed.aborted) reporter.emit("auditFailed", { error: failure });
    this.#failure = failure;
    this.#begin(failure);
  }
}

function sizeOf({ record }: AuditRow): number {
  return Math.max(LEAST_BYTES, record.length);
}
