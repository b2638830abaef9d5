import type { SendAttempt, SendFailure } from "@ackord/core/adapter";
import { isPermanent, missingEntity, reasonOf } from "../connection/broker-errors.js";

const MOST_REMEMBERED = 1_000;

/**
 * Checks destinations away from the confirm channel, which a missing exchange would close under its neighbours.
 * Messages that need the same check share it and keep their order, and hold up no others.
 */
export class Preflight<Payload> {
  readonly #link: { readonly open: boolean };
  readonly #write: (attempt: SendAttempt<Payload>) => void;
  readonly #passed = new Set<string>();
  readonly #waiting = new Map<string, SendAttempt<Payload>[]>();

  constructor(link: { readonly open: boolean }, write: (attempt: SendAttempt<Payload>) => void) {
    this.#link = link;
    this.#write = write;
  }

  passed(key: string): boolean {
    return this.#passed.has(key);
  }

  /** Makes the next message with any key wait for a new check. */
  forget(): void {
    this.#passed.clear();
  }

  /** Writes the attempt once `check` has resolved, or fails it. The check must end. A failure is not remembered. */
  hold(key: string, attempt: SendAttempt<Payload>, check: () => Promise<unknown>): void {
    const waiting = this.#waiting.get(key);
    if (waiting) {
      waiting.push(attempt);
      return;
    }
    this.#waiting.set(key, [attempt]);
    check().then(
      () => this.#finish(key, undefined),
      (error: unknown) => this.#finish(key, failureOf(error)),
    );
  }

  #finish(key: string, failure: SendFailure | undefined): void {
    const attempts = this.#waiting.get(key) ?? [];
    this.#waiting.delete(key);
    if (!this.#link.open) return;
    if (failure) {
      for (const attempt of attempts) attempt.fail(failure);
      return;
    }
    if (this.#passed.size >= MOST_REMEMBERED) this.#passed.clear();
    this.#passed.add(key);
    for (const attempt of attempts) this.#write(attempt);
  }
}

function failureOf(cause: unknown): SendFailure {
  const missing = missingEntity(cause);
  if (missing) return { outcome: "unroutable", reason: missing, retry: "never", cause };
  if (isPermanent(cause)) return { outcome: "not-sent", reason: reasonOf(cause), retry: "never", cause };
  const reason = `its destination could not be checked: ${reasonOf(cause)}`;
  return { outcome: "not-sent", reason, retry: "resend", cause };
}
