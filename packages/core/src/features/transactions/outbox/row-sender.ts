import { setImmediate as nextTurn } from "node:timers/promises";
import { type Clock, systemClock, type Timer } from "../../../base/clock.js";
import { PublishError, toError } from "../../../base/errors.js";
import type { Reporter } from "../../../base/reporter.js";
import type { Telemetry } from "../../telemetry/telemetry.js";
import type { Publisher } from "../../../send/publisher.js";
import type { OutgoingMessage } from "../../../seam/messages.js";
import type { ClaimedRow, RowRelease } from "../../../seam/outbox.js";
import type { OwnBroker } from "./own-broker.js";
import { toOutgoingMessage } from "./stored-message.js";

/** The wait for a row that failed through no fault of its own, while the broker seemed to be up. */
const UNANSWERED_DELAY = 1_000;
const MAX_ERROR_LENGTH = 1_000;

export interface RowSenderOptions {
  readonly broker: OwnBroker;
  readonly clock: Clock;
  readonly publisher: Publisher;
  readonly reporter: Reporter;
  readonly telemetry: Telemetry | undefined;
  readonly retry: readonly number[];
}

/** Sends a relay's claimed rows, and keeps their outcomes until the store has them. */
export class RowSender {
  /** Rows that the broker has confirmed. */
  readonly confirmed: string[] = [];
  /** Rows that failed, or were not tried. */
  readonly released: RowRelease[] = [];
  readonly #options: RowSenderOptions;
  /** The size of each row that has no outcome yet. */
  readonly #sending = new Map<string, number>();
  /** The rows of each lane that is being sent. */
  readonly #lanes = new Map<string, ClaimedRow[]>();
  #bytes = 0;
  #recall = new AbortController();
  /** By the monotonic clock, the earliest that another relay could take one of the rows. */
  #leaseEnd = Infinity;
  #leaseTimer: Timer | undefined;

  constructor(options: RowSenderOptions) {
    this.#options = options;
  }

  /** Every row that the store takes this relay to hold. */
  get ids(): string[] {
    return [...this.#sending.keys(), ...this.confirmed, ...this.released.map(({ id }) => id)];
  }

  get rows(): number {
    return this.#sending.size;
  }

  get bytes(): number {
    return this.#bytes;
  }

  /** Aborts when the rows that are held now are given up, as they are once their lease has ended. */
  get tenure(): AbortSignal {
    this.#checkLease();
    return this.#recall.signal;
  }

  /** The store has renewed the leases. An answer that comes after their end is too late. */
  renewed(leaseEnd: number): void {
    if (!this.tenure.aborted && this.#leaseEnd !== Infinity) this.#holdUntil(leaseEnd);
  }

  /**
   * Resolves when the rows have their outcomes. Never rejects. `signal` is the tenure from before the claim: if that
   * has ended, these may follow rows that were given up meanwhile, and so all go back.
   */
  async send(rows: readonly ClaimedRow[], leaseEnd: number, signal: AbortSignal): Promise<void> {
    this.#holdUntil(Math.min(this.#leaseEnd, leaseEnd));
    const held = new Set(this.ids);
    // The store gives a held row again only once its lease has ended, and the rows behind it must not overtake it.
    if (rows.some(({ id }) => held.has(id))) this.recall();
    const sends: Promise<unknown>[] = [];
    for (const row of rows.filter(({ id }) => !held.has(id))) {
      const size = row.body.length + row.envelope.length;
      this.#sending.set(row.id, size);
      this.#bytes += size;
      if (row.lane === undefined) sends.push(this.#sendRow(row, signal));
      else if (this.#lanes.has(row.lane)) this.#lanes.get(row.lane)?.push(row);
      else sends.push(this.#sendLane(row.lane, [row], signal));
    }
    await Promise.all(sends);
    if (this.#sending.size === 0) this.#holdUntil(Infinity);
  }

  /** Gives up on every row, so that another relay can have it. */
  recall(): void {
    this.#holdUntil(Infinity);
    this.#recall.abort();
    this.#recall = new AbortController();
  }

  /** A process that was frozen gets here before its timer fires. */
  readonly #checkLease = (): void => {
    if (this.#options.clock.monotonic() >= this.#leaseEnd) this.recall();
  };

  #holdUntil(leaseEnd: number): void {
    const { clock } = this.#options;
    this.#leaseEnd = leaseEnd;
    this.#leaseTimer?.cancel();
    if (leaseEnd !== Infinity)
      this.#leaseTimer = clock.setTimer(leaseEnd - clock.monotonic(), () => this.recall());
  }

  /** Each row waits for the confirm of the one before, since a broker may refuse one and take the next. */
  async #sendLane(lane: string, rows: ClaimedRow[], signal: AbortSignal): Promise<void> {
    this.#lanes.set(lane, rows);
    let isFlowing = true;
    for (const row of rows) {
      // A write reaches the socket at the end of its tick. The application's code that shares the tick of a confirm
      // could stall it there, past the lease and beyond recall.
      if (isFlowing && row !== rows[0] && this.#options.clock === systemClock) await nextTurn();
      if (isFlowing) isFlowing = await this.#sendRow(row, signal);
      else this.#release(row, 0, row.refusals, undefined);
    }
    this.#lanes.delete(lane);
  }

  /** Says whether the broker confirmed it. */
  async #sendRow(row: ClaimedRow, signal: AbortSignal): Promise<boolean> {
    const { publisher, telemetry, broker } = this.#options;
    let message: OutgoingMessage | undefined;
    try {
      if (signal !== this.tenure) throw signal.reason;
      message = toOutgoingMessage(row, row.body, broker.system);
      telemetry?.resume(message);
      await publisher.relay(message, { signal, beforeWrite: this.#checkLease });
    } catch (error) {
      if (signal.aborted || publisher.closed.aborted) this.#release(row, 0, row.refusals, undefined);
      else this.#failed(row, message, toError(error));
      return false;
    }
    this.#forget(row);
    this.confirmed.push(row.id);
    return true;
  }

  #failed(row: ClaimedRow, message: OutgoingMessage | undefined, error: Error): void {
    const { retry, reporter } = this.#options;
    const reason = error.message.slice(0, MAX_ERROR_LENGTH);
    if (!isRefusal(error)) return this.#release(row, UNANSWERED_DELAY, row.refusals, reason);
    const delay = retry[row.refusals];
    const refusals = row.refusals + 1;
    this.#release(row, delay, refusals, reason);
    const about = { row: row.id, sendId: message?.sendId, type: message?.type, refusals, error };
    if (delay === undefined) {
      reporter.emit("outboxSetAside", about);
      reporter.critical(
        "set-aside",
        undefined,
        `Outbox row ${row.id} cannot be sent, and is set aside`,
        error,
      );
    } else {
      reporter.emit("outboxRetried", { ...about, delay });
    }
  }

  #release(row: ClaimedRow, delay: number | undefined, refusals: number, error: string | undefined): void {
    this.#forget(row);
    this.released.push({ id: row.id, delay, refusals, error });
  }

  #forget({ id }: ClaimedRow): void {
    this.#bytes -= this.#sending.get(id) ?? 0;
    this.#sending.delete(id);
  }
}

/** Whether the failure says something about this row, and not about the way to the broker. */
function isRefusal(error: Error): boolean {
  if (!(error instanceof PublishError)) return true;
  return !error.retryable || error.outcome === "rejected" || error.outcome === "unroutable";
}
