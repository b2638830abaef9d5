import { setImmediate } from "node:timers/promises";
import type { OutgoingMessage, SendAttempt, Sender, SenderListener } from "@ackord/core/adapter";
import { toError } from "@ackord/core/internal";
import { type Connection, StatementError } from "./connection.js";
import { type BatchAnswer, callOff, failureOf, type Place, SendBatch } from "./send-batch.js";

/** The messages that were written and got no answer. It outlives a sender, since a resend comes on the next. */
export type Doubts = WeakMap<OutgoingMessage, { readonly batch: string; readonly place: Place }>;

export interface SenderParts {
  readonly connection: Connection;
  readonly doubts: Doubts;
  readonly listener: SenderListener;
  /** These queues have new messages. */
  readonly stored: (queues: readonly number[]) => void;
  readonly closed: () => void;
}

interface Written {
  readonly attempt: SendAttempt;
  readonly message: OutgoingMessage;
  readonly place: Place;
}

/** Writes one batch at a time, which keeps every key's order. What comes meanwhile forms the next. */
export class QueueSender implements Sender {
  readonly keepsLanes: boolean = true;
  readonly #parts: SenderParts;
  readonly #waiting: SendAttempt[] = [];
  /** The fate of each batch that an earlier sender left in doubt. */
  readonly #fates = new Map<string, BatchAnswer | undefined>();
  #answered: string | undefined;
  #state: "idle" | "writing" | "ended" = "idle";

  constructor(parts: SenderParts) {
    this.#parts = parts;
  }

  send(attempt: SendAttempt): void {
    this.#waiting.push(attempt);
    if (this.#state !== "idle") return;
    this.#state = "writing";
    this.#writeAll().catch((error: unknown) => this.lose(toError(error)));
  }

  lose(error: Error): void {
    if (this.#state === "ended") return;
    this.#state = "ended";
    this.#parts.listener.lost(error);
  }

  async close(): Promise<void> {
    this.#state = "ended";
    this.#waiting.length = 0;
    this.#parts.closed();
  }

  async #writeAll(): Promise<void> {
    const { connection, doubts } = this.#parts;
    for (;;) {
      // Callers that have just been answered send again in this turn, and join the batch.
      await setImmediate();
      if (this.#state === "ended") return;
      const [first] = this.#waiting;
      if (!first) break;
      const doubt = doubts.get(first.message);
      if (doubt && !this.#fates.has(doubt.batch))
        this.#fates.set(doubt.batch, await callOff(connection, doubt.batch));
      else await this.#writeBatch();
    }
    this.#fates.clear();
    this.#state = "idle";
  }

  async #writeBatch(): Promise<void> {
    const { connection, doubts, stored } = this.#parts;
    const batch = new SendBatch();
    const written = this.#fill(batch);
    if (written.length === 0) return;
    // The link may be lost before the statement ends, so the doubt is noted first.
    for (const { message, place } of written) doubts.set(message, { batch: batch.id, place });
    const answer = await batch.store(connection, this.#answered).catch((error: unknown) => {
      if (error instanceof StatementError && error.wasRefused && this.#state !== "ended")
        this.#refuse(written, error);
      throw error;
    });
    stored(answer.queues);
    if (this.#state === "ended") return;
    this.#answered = batch.id;
    for (const each of written) this.#answer(each, answer);
  }

  /** Stops at a message whose earlier batch has still to be asked about. */
  #fill(batch: SendBatch): Written[] {
    const written: Written[] = [];
    let taken = 0;
    for (const attempt of this.#waiting) {
      const { message } = attempt;
      const doubt = this.#parts.doubts.get(message);
      if (batch.isFull || (doubt && !this.#fates.has(doubt.batch))) break;
      taken++;
      const fate = doubt && this.#fates.get(doubt.batch);
      if (!attempt.begin()) continue;
      try {
        if (fate) this.#answer({ attempt, message, place: doubt.place }, fate);
        else written.push({ attempt, message, place: batch.add(message) });
      } catch (cause) {
        attempt.fail({ outcome: "not-sent", reason: toError(cause).message, retry: "never", cause });
      }
    }
    this.#waiting.splice(0, taken);
    return written;
  }

  #answer({ attempt, message, place }: Written, answer: BatchAnswer): void {
    this.#parts.doubts.delete(message);
    const failure = failureOf(message, place, answer);
    if (failure) attempt.fail(failure);
    else attempt.confirm();
  }

  #refuse(written: readonly Written[], { message: reason, permanent }: StatementError): void {
    for (const { attempt, message } of written) {
      this.#parts.doubts.delete(message);
      attempt.fail({ outcome: "rejected", reason, retry: permanent ? "later" : "resend" });
    }
  }
}
