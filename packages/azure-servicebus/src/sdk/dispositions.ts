import type { Timer } from "@ackord/core";
import type { Settlement } from "@ackord/core/adapter";
import type { TimeLimit } from "@ackord/core/internal";
import { NoAnswerError } from "../time-limit.js";
import { fromAmqp } from "./amqp-error.js";
import { takeOverDeliveries } from "./internals.js";
import type { DispositionWriter, RheaDelivery, RheaReceiver } from "./private-types.js";

/** A settlement, or `unlock`, which gives a message back without raising its delivery count. */
export type Disposition = Settlement | { readonly kind: "unlock" };

/** Stands in for rhea's delivery, which holds on to the bytes that it was read from. */
interface PendingSettlement extends RheaDelivery {
  readonly sentAt: number;
  readonly resolve: () => void;
  readonly reject: (error: Error) => void;
}

/**
 * Settles the deliveries of one link, and works around two faults of rhea:
 *
 * - It keeps deliveries in a ring that frees only from its oldest end, so one slow message stops the link 2,047
 *   messages later. The ring is replaced by a map of the settlements that await an answer.
 * - It writes two neighbouring settlements of one tick with the outcome of the first, which can complete a
 *   message that was abandoned. Whenever the outcome changes, what is queued is written first.
 *
 * The SDK gives each link a session of its own, so neither fault nor remedy reaches another receiver.
 */
export class Dispositions {
  readonly #link: RheaReceiver;
  readonly #limit: TimeLimit;
  readonly #onSilence: (error: Error) => void;
  /** Oldest first. */
  readonly #pending = new Map<number, PendingSettlement>();
  readonly #writer: DispositionWriter;
  #lastKind: Disposition["kind"] = "complete";
  #lastAnswered = -Infinity;
  #timer: Timer | undefined;

  /** `onSilence` is called when a settlement timed out and no later one was answered either. */
  constructor(link: RheaReceiver, limit: TimeLimit, onSilence: (error: Error) => void) {
    this.#link = link;
    this.#limit = limit;
    this.#onSilence = onSilence;
    this.#writer = takeOverDeliveries(link, (id) => this.#pending.get(id));
    link.removeAllListeners("settled");
    link.on("settled", ({ delivery }: { delivery: PendingSettlement }) => this.#answer(delivery));
  }

  /** Resolves when the broker has agreed. */
  settle(id: number, disposition: Disposition): Promise<void> {
    return new Promise((resolve, reject) => {
      const link = this.#link;
      // Each dead letter has its own reason, so no two of them may share a frame either.
      if (disposition.kind !== this.#lastKind || disposition.kind === "dead-letter") {
        this.#writer.flush();
        this.#lastKind = disposition.kind;
      }
      const settlement = { id, link, sentAt: this.#limit.clock.monotonic(), resolve, reject };
      this.#pending.set(id, settlement);
      this.#queue(settlement, disposition);
      this.#timer ??= this.#limit.clock.setTimer(this.#limit.timeout, () => this.#expire());
    });
  }

  /** Fails every settlement that still awaits its answer. */
  end(error: Error): void {
    this.#timer?.cancel();
    for (const settlement of this.#pending.values()) settlement.reject(error);
    this.#pending.clear();
  }

  #queue(settlement: PendingSettlement, disposition: Disposition): void {
    switch (disposition.kind) {
      case "complete":
        return this.#writer.queue(settlement, "accept");
      case "release":
        return this.#writer.queue(settlement, "modified", { undeliverable_here: false });
      case "unlock":
        return this.#writer.queue(settlement, "release");
      case "dead-letter":
        return this.#writer.queue(settlement, "reject", {
          condition: "com.microsoft:dead-letter",
          info: { DeadLetterReason: disposition.reason, DeadLetterErrorDescription: disposition.description },
        });
    }
  }

  #answer(settlement: PendingSettlement): void {
    this.#pending.delete(settlement.id);
    this.#lastAnswered = Math.max(this.#lastAnswered, settlement.sentAt);
    const error = settlement.remote_state?.error;
    if (error) settlement.reject(fromAmqp(error, "the broker refused the settlement"));
    else settlement.resolve();
  }

  #expire(): void {
    const { clock, timeout } = this.#limit;
    this.#timer = undefined;
    for (const settlement of this.#pending.values()) {
      const left = settlement.sentAt + timeout - clock.monotonic();
      if (left > 0) {
        this.#timer = clock.setTimer(left, () => this.#expire());
        return;
      }
      const error = new NoAnswerError(timeout);
      this.#pending.delete(settlement.id);
      settlement.reject(error);
      if (this.#lastAnswered < settlement.sentAt) this.#onSilence(error);
    }
  }
}
