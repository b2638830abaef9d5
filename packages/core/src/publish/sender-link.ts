import { toError } from "../errors.js";
import { LinkedQueue, type Place } from "../flow/linked-queue.js";
import type { Link } from "../flow/reconnector.js";
import type { SendAttempt, Sender, SenderListener, SendFailure } from "../seam/sender.js";
import type { Publication } from "./publication.js";

/** What a {@link SenderLink} needs from its window. Each attempt ends in one call to one of the last four. */
export interface SenderLinkOwner<Message, Result> {
  open(listener: SenderListener, signal: AbortSignal): Promise<Sender<Message>>;
  blocked(reason: string): void;
  unblocked(): void;
  confirmed(publication: Publication<Message, Result>): void;
  failed(publication: Publication<Message, Result>, failure: SendFailure): void;
  /** The attempt ended with nothing written. */
  withdrawn(publication: Publication<Message, Result>): void;
  /** The link went while the message was written and unanswered. */
  cutOff(publication: Publication<Message, Result>, loss: Error | undefined, isSuspect: boolean): void;
}

/** One sender, and the attempts on it that have no answer yet. None is left open, whatever the adapter does. */
export class SenderLink<Message, Result> implements Link {
  closed: Promise<void> = Promise.resolve();

  readonly #owner: SenderLinkOwner<Message, Result>;
  readonly #lost: (error: Error) => void;
  readonly #attempts = new LinkedQueue<Attempt<Message, Result>>();
  #sender: Sender<Message> | undefined;
  #refusal: SendFailure | undefined;
  #isRetired = false;

  constructor(owner: SenderLinkOwner<Message, Result>, lost: (error: Error) => void) {
    this.#owner = owner;
    this.#lost = lost;
  }

  /** Includes attempts whose caller has given up: the broker still owes them an answer. */
  get outstanding(): number {
    return this.#attempts.size;
  }

  async open(signal: AbortSignal): Promise<void> {
    const listener: SenderListener = {
      lost: (error, refusal) => {
        this.#refusal = refusal;
        this.#lost(error);
      },
      blocked: (reason) => {
        if (!this.#isRetired) this.#owner.blocked(reason);
      },
      unblocked: () => {
        if (!this.#isRetired) this.#owner.unblocked();
      },
    };
    this.#sender = await this.#owner.open(listener, signal);
    if (this.#isRetired) this.closed = this.#close();
  }

  send(publication: Publication<Message, Result>): void {
    const attempt = new Attempt(this.#owner, publication, this.#attempts);
    publication.stage = "sending";
    try {
      this.#sender?.send(attempt);
    } catch (cause) {
      const outcome = attempt.isWritten ? "unknown" : "not-sent";
      attempt.fail({ outcome, reason: toError(cause).message, retry: "never", cause });
    }
  }

  retire(loss: Error | undefined): void {
    this.#isRetired = true;
    const open: Attempt<Message, Result>[] = [];
    for (let attempt; (attempt = this.#attempts.shift());) open.push(attempt);
    const refusal = this.#refusal;
    const hasCulprit = refusal !== undefined && open.filter((attempt) => attempt.isWritten).length === 1;
    for (const { publication, isWritten } of open) {
      if (!isWritten) this.#owner.withdrawn(publication);
      else if (hasCulprit) this.#owner.failed(publication, refusal);
      else this.#owner.cutOff(publication, loss, refusal !== undefined);
    }
    this.closed = this.#close();
  }

  async #close(): Promise<void> {
    const sender = this.#sender;
    this.#sender = undefined;
    // Out of the adapter's call to `lost`.
    await Promise.resolve();
    // Every attempt has its answer, so a link that cannot close cleanly has nothing left to tell anyone.
    await sender?.close().catch(() => {});
  }
}

class Attempt<Message, Result> implements SendAttempt<Message> {
  readonly message: Message;
  readonly publication: Publication<Message, Result>;
  isWritten = false;
  readonly #owner: SenderLinkOwner<Message, Result>;
  readonly #place: Place<Attempt<Message, Result>>;

  constructor(
    owner: SenderLinkOwner<Message, Result>,
    publication: Publication<Message, Result>,
    open: LinkedQueue<Attempt<Message, Result>>,
  ) {
    this.message = publication.message;
    this.publication = publication;
    this.#owner = owner;
    this.#place = open.push(this);
  }

  begin(): boolean {
    if (!this.#place.queue) return false;
    if (this.publication.stage === "settled") {
      if (this.#end()) this.#owner.withdrawn(this.publication);
      return false;
    }
    this.isWritten = true;
    this.publication.stage = "written";
    return true;
  }

  confirm(): void {
    if (this.#end()) this.#owner.confirmed(this.publication);
  }

  fail(failure: SendFailure): void {
    if (this.#end()) this.#owner.failed(this.publication, failure);
  }

  #end(): boolean {
    if (!this.#place.queue) return false;
    LinkedQueue.leave(this.#place);
    return true;
  }
}
