import { toError } from "../base/errors.js";
import { LinkedQueue, type Place } from "../base/linked-queue.js";
import type { Link } from "../base/reconnector.js";
import type { SendAttempt, Sender, SenderListener, SendFailure } from "../seam/sender.js";
import type { Publication } from "./publication.js";

/** What a {@link SenderLink} needs from its window. Each attempt ends in one call to one of the last five. */
export interface SenderLinkOwner<Message, Result> {
  open(listener: SenderListener, signal: AbortSignal): Promise<Sender<Message>>;
  blocked(reason: string): void;
  unblocked(): void;
  withoutBody(message: Message): Message;
  /** The attempt ended after its caller had been answered. */
  freed(wasConfirmed: boolean): void;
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
  readonly #load = { bytes: 0 };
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

  /** The client library may still hold these bytes, even of a message whose caller has given up. */
  get outstandingBytes(): number {
    return this.#load.bytes;
  }

  get keepsLanes(): boolean {
    return this.#sender?.keepsLanes ?? false;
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
    const attempt = new Attempt(this.#owner, publication, this.#attempts, this.#load);
    publication.stage = "sending";
    publication.attempt = attempt;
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
      if (!publication) this.#owner.freed(false);
      else if (!isWritten) this.#owner.withdrawn(publication);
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
  /** Missing once its caller has an answer. */
  publication: Publication<Message, Result> | undefined;
  message: Message;
  isWritten = false;
  readonly #owner: SenderLinkOwner<Message, Result>;
  readonly #place: Place<Attempt<Message, Result>>;
  readonly #load: { bytes: number };
  readonly #bytes: number;

  constructor(
    owner: SenderLinkOwner<Message, Result>,
    publication: Publication<Message, Result>,
    open: LinkedQueue<Attempt<Message, Result>>,
    load: { bytes: number },
  ) {
    this.publication = publication;
    this.message = publication.message;
    this.#owner = owner;
    this.#place = open.push(this);
    this.#load = load;
    this.#bytes = publication.bytes;
    load.bytes += publication.bytes;
  }

  begin(): boolean {
    this.publication?.beforeWrite?.();
    if (!this.#place.queue) return false;
    if (!this.publication) {
      this.#end(false);
      return false;
    }
    this.isWritten = true;
    this.publication.stage = "written";
    return true;
  }

  confirm(): void {
    const publication = this.#end(true);
    if (publication) this.#owner.confirmed(publication);
  }

  fail(failure: SendFailure): void {
    const publication = this.#end(false);
    if (publication) this.#owner.failed(publication, failure);
  }

  /** Its caller has an answer. It keeps its slot until the broker answers too, and lets go of everything else. */
  abandon(): void {
    if (!this.#place.queue) return;
    this.publication = undefined;
    this.message = this.#owner.withoutBody(this.message);
  }

  /** Gives the publication, if this is the first answer and its caller is still waiting. */
  #end(isConfirmed: boolean): Publication<Message, Result> | undefined {
    if (!this.#place.queue) return undefined;
    LinkedQueue.leave(this.#place);
    this.#load.bytes -= this.#bytes;
    if (!this.publication) this.#owner.freed(isConfirmed);
    return this.publication;
  }
}
