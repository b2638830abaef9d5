import { type Clock, systemClock } from "../base/clock.js";
import { TransportError } from "../base/errors.js";
import { type LinkStatus, Reconnector } from "../base/reconnector.js";
import { backOff, soon } from "../base/wait.js";
import type { SendFailure } from "../seam/sender.js";
import type { ConfirmationWindowOptions, SubmitOptions } from "./confirmation-window-options.js";
import { isItsTurn, KeyLanes } from "./key-lanes.js";
import { Publication } from "./publication.js";
import { SenderLink, type SenderLinkOwner } from "./sender-link.js";
import { Throttle } from "./throttle.js";
import { UnsettledPublications } from "./unsettled-publications.js";
import { WaitingRoom } from "./waiting-room.js";
import { MAX_OUTSTANDING_BYTES } from "./window-options.js";

const FIRST_BACK_OFF = 50;
const LONGEST_BACK_OFF = 4_000;

/** Gives every message one true answer within one deadline, with a bounded number written and unconfirmed. */
export class ConfirmationWindow<Message, Result> {
  readonly #options: ConfirmationWindowOptions<Message, Result>;
  readonly #clock: Clock;
  readonly #links: Reconnector<SenderLink<Message, Result>>;
  readonly #room: WaitingRoom<Message, Result>;
  readonly #unsettled: UnsettledPublications<Message, Result>;
  readonly #lanes = new KeyLanes<Message, Result>();
  readonly #throttle: Throttle | undefined;
  /** These keep their slots, so that a broker that throttles is not sent the whole room instead. */
  readonly #backingOff = new Set<Publication<Message, Result>>();
  /** Each with the bytes that are held for it. */
  readonly #preparing = new Map<Publication<Message, Result>, number>();
  #preparingBytes = 0;
  #backingOffBytes = 0;
  #state: "open" | "draining" | "closed" = "open";
  #closeReason = "the publisher is closed";
  #isSendingAlone = false;
  #isFillScheduled = false;

  constructor(options: ConfirmationWindowOptions<Message, Result>) {
    const { settings, clock = systemClock } = options;
    this.#options = options;
    this.#clock = clock;
    this.#room = new WaitingRoom(settings.maxWaitingBytes);
    this.#throttle = settings.throttle && new Throttle(clock, settings.throttle, () => this.#fill());
    this.#unsettled = new UnsettledPublications(
      clock,
      (publication) => this.#expire(publication),
      (publication, cause) => this.#reject(publication, aborted(cause)),
    );
    const owner = this.#asOwner();
    this.#links = new Reconnector({
      clock,
      criticalAfter: options.criticalAfter ?? Infinity,
      observer: options.observer,
      create: (lost) => new SenderLink(owner, lost),
      onUp: () => this.#scheduleFill(),
    });
  }

  /** Messages that hold a slot on the current link. Waiting calls are left out. */
  get outstanding(): number {
    return this.#links.current?.outstanding ?? 0;
  }

  /** Messages that wait for a slot or for a resend. */
  get waiting(): number {
    return this.#room.size + this.#room.aside.size + this.#backingOff.size;
  }

  /** The state of the link. A blocked broker counts as down. */
  get status(): LinkStatus {
    return this.#links.status;
  }

  /** Opens the first sender. Waits up to `timeout` milliseconds for the broker, unless the error is permanent. */
  connect(timeout: number): Promise<void> {
    return this.#links.connect(timeout);
  }

  /** Resolves with `result` once the broker confirms. Otherwise rejects, by the deadline at the latest. */
  submit(message: Message, result: Result, options?: SubmitOptions): Promise<Result> {
    return new Promise((resolve, reject) => {
      const publication = new Publication(message, this.#options.sizeOf(message), result, resolve, reject);
      const signal = options?.signal;
      publication.reserved = options?.reserved ?? false;
      publication.beforeWrite = options?.beforeWrite;
      this.#unsettled.add(publication, options?.timeout ?? this.#options.settings.timeout, signal);
      if (this.#state !== "open") {
        this.#reject(publication, { outcome: "not-sent", reason: this.#closeReason, retry: "never" });
        return;
      }
      if (signal?.aborted) return this.#reject(publication, aborted(signal.reason));
      const lane = this.#options.laneOf?.(message);
      if (lane !== undefined) this.#lanes.join(publication, lane);
      if (options?.ready) void this.#admitOnceReady(publication, options.ready, options.heldBytes);
      else this.#admit(publication);
    });
  }

  /** Resolves once everything submitted so far has its answer, whatever that is. */
  flush(): Promise<void> {
    return this.#unsettled.flush();
  }

  /** Refuses further messages, and flushes. */
  drain(): Promise<void> {
    if (this.#state === "open") this.#state = "draining";
    return this.flush();
  }

  /** Answers everything at once, and closes the sender. The promise is the sender's, so bound the wait for it. */
  async close(reason: string = this.#closeReason): Promise<void> {
    const link = this.#links.current;
    this.#state = "closed";
    this.#closeReason = reason;
    this.#links.stop();
    this.#throttle?.cancel();
    const failure: SendFailure = { outcome: "not-sent", reason, retry: "never" };
    const elsewhere = [...this.#preparing.keys(), ...this.#backingOff, ...this.#room.aside.toArray()];
    for (const publication of elsewhere) this.#reject(publication, failure);
    for (let next; (next = this.#room.take());) this.#reject(next, failure);
    this.#unsettled.dropIdleTimer();
    await link?.closed;
  }

  #admit(publication: Publication<Message, Result>): void {
    const mayGo = this.#isItsTurn(publication);
    const link = mayGo && this.#room.size === 0 ? this.#takeSlot(publication) : undefined;
    if (link) return this.#send(link, publication);
    if (!this.#room.enter(publication)) {
      const reason = `no room to wait (maxWaitingBytes), since ${this.#obstacle(publication)}`;
      return this.#reject(publication, { outcome: "not-sent", reason, retry: "later" });
    }
    if (!mayGo) this.#room.standAside(publication);
  }

  async #admitOnceReady(
    publication: Publication<Message, Result>,
    ready: Promise<SendFailure | undefined>,
    heldBytes = 0,
  ): Promise<void> {
    const room = this.#options.settings.maxWaitingBytes - this.#preparingBytes;
    if (heldBytes > Math.max(room, 0) && this.#preparingBytes > 0) {
      const reason =
        "no room to wait (maxWaitingBytes), since the schemas of earlier messages have not answered";
      return this.#reject(publication, { outcome: "not-sent", reason, retry: "later" });
    }
    publication.stage = "preparing";
    this.#preparing.set(publication, heldBytes);
    this.#preparingBytes += heldBytes;
    const failure = await ready;
    if (!this.#endPreparing(publication)) return;
    publication.stage = "waiting";
    publication.bytes = this.#options.sizeOf(publication.message);
    if (failure) this.#reject(publication, failure);
    else this.#admit(publication);
  }

  #endPreparing(publication: Publication<Message, Result>): boolean {
    this.#preparingBytes -= this.#preparing.get(publication) ?? 0;
    return this.#preparing.delete(publication);
  }

  #asOwner(): SenderLinkOwner<Message, Result> {
    return {
      open: this.#options.open,
      blocked: (reason) =>
        this.#links.blocked(new TransportError(`The broker has blocked publishing: ${reason}`)),
      unblocked: () => this.#links.unblocked(),
      withoutBody: this.#options.withoutBody ?? ((message) => message),
      freed: (wasConfirmed) => {
        if (wasConfirmed) this.#links.worked();
        this.#isSendingAlone = false;
        this.#scheduleFill();
      },
      confirmed: (publication) => {
        this.#links.worked();
        this.#attemptEnded(publication);
        this.#settle(publication);
        publication.resolve(publication.result);
      },
      failed: (publication, failure) => {
        this.#attemptEnded(publication);
        this.#failed(publication, failure);
      },
      withdrawn: (publication) => {
        this.#attemptEnded(publication);
        this.#room.reenter(publication, false);
      },
      cutOff: (publication, cause, isSuspect) => {
        this.#attemptEnded(publication);
        publication.mayBeStored = true;
        if (this.#options.resend && cause) return this.#room.reenter(publication, isSuspect);
        const reason = `${cause?.message ?? this.#closeReason}, before the broker answered`;
        this.#reject(publication, { outcome: "unknown", reason, retry: "later", cause });
      },
    };
  }

  #attemptEnded(publication: Publication<Message, Result>): void {
    this.#isSendingAlone = false;
    if (this.#room.size > 0 || publication.stage === "sending") this.#scheduleFill();
    publication.stage = "waiting";
    publication.attempt = undefined;
  }

  #failed(publication: Publication<Message, Result>, failure: SendFailure): void {
    if (failure.outcome === "unknown") publication.mayBeStored = true;
    if (failure.retry !== "resend" || !this.#options.resend) return this.#reject(publication, failure);
    // An attempt that never left does not undo what the broker said to an earlier one.
    if (failure.outcome !== "not-sent" || publication.lastFailure?.outcome !== "rejected") {
      publication.lastFailure = failure;
    }
    const resend = (): void => {
      this.#endBackOff(publication);
      this.#room.reenter(publication, false);
      this.#scheduleFill();
    };
    const delay = failure.retryAfter ?? backOff(++publication.failures, FIRST_BACK_OFF, LONGEST_BACK_OFF);
    if (delay <= 0) return resend();
    publication.stage = "backing-off";
    publication.backOff = this.#clock.setTimer(delay, resend);
    this.#backingOff.add(publication);
    this.#backingOffBytes += publication.bytes;
  }

  #endBackOff(publication: Publication<Message, Result>): void {
    publication.backOff?.cancel();
    if (this.#backingOff.delete(publication)) this.#backingOffBytes -= publication.bytes;
  }

  #expire(publication: Publication<Message, Result>): void {
    const cause = this.status.error;
    if (publication.stage === "written") {
      const reason = "the broker had not answered by the deadline";
      return this.#reject(publication, { outcome: "unknown", reason, retry: "later", cause });
    }
    let reason = "the deadline passed";
    if (publication.stage === "waiting") reason += `, while ${this.#obstacle(publication)}`;
    if (publication.stage === "preparing") reason += ", before its schema or an outgoing stage had answered";
    this.#reject(publication, { outcome: "not-sent", reason, retry: "later", cause });
  }

  #obstacle(publication: Publication<Message, Result>): string {
    const { error } = this.status;
    if (error) return `the publisher was down (${error.message})`;
    if (!this.#isItsTurn(publication)) return "an earlier message of its key had no answer";
    return "the confirmation window was full";
  }

  #reject(publication: Publication<Message, Result>, failure: SendFailure): void {
    const verdict = publication.verdict(failure);
    this.#settle(publication);
    const error = this.#options.toError(verdict, publication.message, publication.result);
    // Until its stack is read, an error keeps the closures that were running, and with them the body.
    Reflect.get(error, "stack");
    publication.reject(error);
  }

  #settle(publication: Publication<Message, Result>): void {
    // What waited behind it may fit where it did not.
    if (publication.place || publication.stage === "backing-off") this.#scheduleFill();
    if (publication.place) this.#room.leave(publication);
    if (publication.stage === "preparing") this.#endPreparing(publication);
    if (publication.stage === "backing-off") this.#endBackOff(publication);
    publication.attempt?.abandon();
    publication.stage = "settled";
    this.#callBack(this.#lanes.leave(publication));
    this.#unsettled.remove(publication);
    if (this.#state === "closed") this.#unsettled.dropIdleTimer();
  }

  /** Answers arrive inside the client's frame handling, which is no place to write from. */
  #scheduleFill(): void {
    if (this.#isFillScheduled) return;
    this.#isFillScheduled = true;
    soon(() => {
      this.#isFillScheduled = false;
      this.#fill();
    });
  }

  #fill(): void {
    for (let next; (next = this.#room.next);) {
      const isSuspect = this.#room.nextIsSuspect;
      if (isSuspect && this.outstanding > 0) return;
      if (!this.#isItsTurn(next)) {
        this.#room.standAside(next);
        continue;
      }
      const link = this.#takeSlot(next);
      if (!link) return;
      this.#room.take();
      this.#isSendingAlone = isSuspect;
      this.#send(link, next);
    }
  }

  #send(link: SenderLink<Message, Result>, publication: Publication<Message, Result>): void {
    link.send(publication);
    if (link.keepsLanes) this.#callBack(publication.lane?.place.next?.item);
  }

  #isItsTurn(publication: Publication<Message, Result>): boolean {
    return isItsTurn(publication, this.#links.current?.keepsLanes ?? false);
  }

  #callBack(follower: Publication<Message, Result> | undefined): void {
    if (follower && this.#room.callBack(follower)) this.#scheduleFill();
  }

  #takeSlot({ bytes }: Publication<Message, Result>): SenderLink<Message, Result> | undefined {
    const link = this.#links.current;
    if (!link || this.status.state !== "up" || this.#isSendingAlone) return undefined;
    const { maxOutstanding, maxOutstandingBytes = MAX_OUTSTANDING_BYTES } = this.#options.settings;
    const taken = link.outstanding + this.#backingOff.size;
    if (taken > 0 && link.outstandingBytes + this.#backingOffBytes + bytes > maxOutstandingBytes)
      return undefined;
    const fill = taken / maxOutstanding;
    return fill < 1 && (this.#throttle?.takeTurn(fill) ?? true) ? link : undefined;
  }
}

function aborted(cause: unknown): SendFailure {
  return { outcome: "not-sent", reason: "it was aborted", retry: "later", cause };
}
