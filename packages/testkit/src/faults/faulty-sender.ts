import type { SendAttempt, Sender, SenderListener, SendFailure } from "@ackord/core/adapter";
import type { FaultState } from "./fault-state.js";

const CRASHED: SendFailure = { outcome: "not-sent", reason: "the process has crashed", retry: "never" };
const REJECTED: SendFailure = {
  outcome: "rejected",
  reason: "injected by rejectNextPublish",
  retry: "later",
};
const REJECTED_AGAIN: SendFailure = { ...REJECTED, retry: "resend", retryAfter: 0 };
const UNANSWERED: SendFailure = {
  outcome: "unknown",
  reason: "injected by loseNextConfirm",
  retry: "resend",
  retryAfter: 0,
};

/** A sender that rejects writes, loses confirms and goes down on demand. */
export class FaultySender implements Sender {
  /** A write that it rejects does not fail those behind it. */
  readonly keepsLanes = false;
  readonly #inner: Sender;
  readonly #listener: SenderListener;
  readonly #faults: FaultState;
  readonly #onClose: () => void;
  /** The send id of each body that was rejected. Only core's own second try brings the same pair. */
  readonly #rejected = new WeakMap<Buffer, string>();
  #state: "open" | "ended" = "open";

  constructor(inner: Sender, listener: SenderListener, faults: FaultState, onClose: () => void) {
    this.#inner = inner;
    this.#listener = listener;
    this.#faults = faults;
    this.#onClose = onClose;
  }

  send(attempt: SendAttempt): void {
    const { message } = attempt;
    const faults = this.#faults;
    if (this.#state === "open") faults.observer.writing?.(message);
    if (this.#state !== "open") return attempt.fail(CRASHED);
    if (!attempt.begin()) return;
    if (faults.take("rejectNextPublish")) return this.#reject(attempt);

    const { key, route, topic = message.destination, sendId } = message;
    if (key !== undefined) faults.places.set(sendId, { key, way: `${route} ${topic}` });
    const losesConfirm = faults.take("loseNextConfirm");
    this.#inner.send({
      message,
      begin: () => true,
      confirm() {
        faults.observer.stored?.(message);
        if (!losesConfirm) return attempt.confirm();
        faults.observer.struck?.("loseNextConfirm", message);
        attempt.fail(UNANSWERED);
      },
      fail(failure) {
        if (losesConfirm) faults.arm("loseNextConfirm");
        attempt.fail(failure);
      },
    });
    faults.observer.written?.(message);
  }

  close(): Promise<void> {
    this.#state = "ended";
    this.#onClose();
    return this.#inner.close();
  }

  disconnect(error: Error): void {
    if (this.#state !== "open") return;
    this.#state = "ended";
    this.#listener.lost(error);
  }

  /** Writes that were made still get their answers, since the test that made them has not crashed. */
  crash(): void {
    this.#state = "ended";
  }

  /** After a second refusal of a handler's send, core would wait for the clock. So that one is resent at once. */
  #reject(attempt: SendAttempt): void {
    const { body, sendId } = attempt.message;
    const isRepeat = this.#rejected.get(body) === sendId;
    this.#rejected.set(body, sendId);
    this.#faults.observer.struck?.("rejectNextPublish", attempt.message);
    attempt.fail(isRepeat ? REJECTED_AGAIN : REJECTED);
  }
}
