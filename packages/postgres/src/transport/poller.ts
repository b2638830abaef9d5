import { type Timer, TransportError } from "@ackord/core";
import { systemClock } from "@ackord/core/adapter";
import { toError } from "@ackord/core/internal";
import { interval } from "../sql/session.js";
import { type Connection, StatementError } from "./connection.js";
import { WakeUps } from "./wake-ups.js";

/** The time between polls: with nothing else to wake the receivers, with a listener, and with no receiver. */
const EVERY = { deaf: 210, hearing: 500, sending: 5_000 };
/** The least time between polls, however often the bus is woken. */
const GAP = 10;
const RENEWALS_PER_LEASE = 6;

/** A link that the poller looks after. */
export interface Watched {
  /** Missing for a sender. */
  readonly lease?: number;
  readonly queue?: number;
  /** Whether it would take messages, if it knew of any. */
  readonly isHungry?: boolean;
  /** Its queue may have messages. */
  wake?(): void;
  /** The database has answered a poll. */
  reached?(): void;
  /** The database cannot be reached, or with `hasEnded`, the lease is no more. */
  lose(error: Error, hasEnded: boolean): void;
}

/** Renews all of a bus's leases, and looks for work in all of its queues, with one statement. */
export class Poller {
  readonly wakeUps: WakeUps;
  readonly #connection: Connection;
  readonly #lease: number;
  readonly #watched = new Set<Watched>();
  #timer: Timer | undefined;
  #state: "waiting" | "hurried" | "polling" | "overtaken" | "closed" = "waiting";
  #polledAt = 0;
  #renewAt = 0;
  /** After an outage every lease may have run out, so the other buses get time to renew theirs. */
  #tidyAt = 0;
  #failures = 0;

  constructor(connection: Connection, lease: number) {
    this.#connection = connection;
    this.#lease = lease;
    this.wakeUps = new WakeUps(connection, (queues) => {
      const receivers = [...this.#watched].filter(receives);
      for (const each of receivers) if (queues?.includes(each.queue as number)) each.wake?.();
      if (!queues && receivers.some(({ isHungry }) => isHungry)) this.pollSoon();
    });
    connection.onBroken = () => this.pollSoon();
  }

  add(watched: Watched): void {
    this.#watched.add(watched);
    this.pollSoon();
  }

  remove(watched: Watched): void {
    this.#watched.delete(watched);
  }

  pollSoon(): void {
    if (this.#state === "polling") this.#state = "overtaken";
    if (this.#state !== "waiting") return;
    this.#state = "hurried";
    this.#pollIn(this.#polledAt + GAP - systemClock.monotonic());
  }

  close(): void {
    this.#state = "closed";
    this.#timer?.cancel();
    this.wakeUps.close();
  }

  #pollIn(pause: number): void {
    this.#timer?.cancel();
    this.#timer = systemClock.setTimer(pause, () => void this.#poll());
  }

  async #poll(): Promise<void> {
    const watched = [...this.#watched];
    this.#state = watched.length > 0 ? "polling" : "waiting";
    if (watched.length === 0) return;
    const began = (this.#polledAt = systemClock.monotonic());
    const pause = await this.#ask(watched, began).then(
      () => this.#pauseAfter(systemClock.monotonic() - began),
      (error: unknown) => this.#failed(watched, toError(error)),
    );
    const state = this.#state as string;
    if (state === "closed") return;
    this.#state = "waiting";
    if (state === "overtaken") this.pollSoon();
    else this.#pollIn(pause);
  }

  async #ask(watched: readonly Watched[], now: number): Promise<void> {
    const leases = watched.flatMap(({ lease }) => lease ?? []);
    const renews = leases.length > 0 && now >= this.#renewAt;
    const duration = renews ? interval(this.#lease) : "null";
    const answer = await this.#connection.ask<{ standing: number[]; ready: number[] }>(
      `${this.#connection.schema}.queue_poll($1::text::bigint[], $2::text::int[], ${duration}, ${now >= this.#tidyAt})`,
      `{${leases.join()}}`,
      `{${watched.flatMap(({ isHungry, queue }) => (isHungry ? queue : [])).join()}}`,
    );
    this.#failures = 0;
    if (renews) this.#renewAt = now + this.#lease / RENEWALS_PER_LEASE;
    for (const each of watched) {
      if (each.lease !== undefined && !answer.standing.includes(each.lease)) each.lose(leaseEnded(), true);
      else if (answer.ready.includes(each.queue as number)) each.wake?.();
      each.reached?.();
    }
    if (watched.some(receives)) this.wakeUps.check();
  }

  /** A slow poll, as beside a long transaction, must not keep the server busy. */
  #pauseAfter(duration: number): number {
    const receiving = this.wakeUps.isHearing && !this.#connection.isShared ? EVERY.hearing : EVERY.deaf;
    const usual = [...this.#watched].some(receives) ? receiving : EVERY.sending;
    return Math.min(Math.max(usual, Math.min(5 * duration, 1_000)), this.#lease / RENEWALS_PER_LEASE);
  }

  /** A pool may hand out one connection that has died, so a first quick failure is no outage. */
  #failed(watched: readonly Watched[], error: Error): number {
    if (++this.#failures === 1 && error instanceof StatementError) return 0;
    this.#tidyAt = systemClock.monotonic() + this.#lease / 3;
    for (const each of watched) each.lose(error, false);
    return EVERY.deaf;
  }
}

function receives({ queue }: Watched): boolean {
  return queue !== undefined;
}

export function leaseEnded(): Error {
  return new TransportError("The lease has run out, or the queue was dropped");
}
