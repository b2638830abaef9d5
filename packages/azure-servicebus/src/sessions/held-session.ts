import { TransportError } from "@ackord/core";
import type { Clock, Timer } from "@ackord/core";
import { toError } from "@ackord/core/internal";
import type { Delivery, ReceiverListener, Settlement } from "@ackord/core/adapter";
import type { ServiceBusReceivedMessage } from "@azure/service-bus";
import { fitted } from "../receive/arrival.js";
import type { Lock, LockKeeper } from "../receive/lock-keeper.js";
import type { SessionLink } from "../sdk/session-link.js";
import { RunMarks } from "./run-marks.js";
import type { Share, SessionBudget } from "./session-budget.js";
import { SessionDelivery } from "./session-delivery.js";

/** What a session needs of the receiver that holds it. */
export interface SessionHolder<Message> {
  readonly path: string;
  readonly clock: Clock;
  readonly keeper: LockKeeper;
  readonly budget: SessionBudget;
  readonly listener: ReceiverListener<Message>;
  /** False when receiving deletes. */
  readonly locksMessages: boolean;
  readonly convert: (message: ServiceBusReceivedMessage) => Message;
  /** The budget may have more room, or the session has gone. */
  readonly eased: (session: HeldSession<Message>) => void;
}

/** How long a busy session is kept while others may be waiting. */
const TURN = 1000;
/** A session's messages may have expired since the broker offered it. */
const FIRST_MESSAGE_WAIT = 2000;
/** How far behind a settlement's answer a message may be, if both were asked for together. */
const NEXT_MESSAGE_WAIT = 10;

/**
 * One session, from when it is accepted until it is idle, has had its turn, or is lost.
 *
 * A message goes back by the closing of the link, which keeps its place and its count. So a session that is
 * leaving ignores what still arrives, and stays locked until core has settled all that it was given.
 */
export class HeldSession<Message> implements Lock, Share {
  readonly locked: SessionLink;
  readonly id: string;
  window = 0;
  isWaiting = false;
  readonly #holder: SessionHolder<Message>;
  readonly #unsettled = new Set<SessionDelivery<Message>>();
  readonly #turnEndsAt: number;
  #state: "new" | "receiving" | "draining" | "leaving" | "gone" = "new";
  #isStopped = false;
  /** How many more messages the broker may send. */
  #credit = 0;
  #unanswered = 0;
  #loss: Error | undefined;
  #drained: Promise<void> | undefined;
  #idle: Timer | undefined;
  #marks: RunMarks | undefined;

  constructor(link: SessionLink, holder: SessionHolder<Message>) {
    this.locked = link;
    this.id = link.id;
    this.#holder = holder;
    this.#turnEndsAt = holder.clock.monotonic() + TURN;
    holder.keeper.keep(this);
    holder.budget.add(this);
  }

  get hasWork(): boolean {
    return this.#state === "new" || this.#unsettled.size > 0;
  }

  get isGone(): boolean {
    return this.#state === "gone";
  }

  /** Those that core has not settled. */
  get deliveries(): ReadonlySet<Delivery<unknown>> {
    return this.#unsettled;
  }

  /** Asks for the first message. */
  start(): void {
    if (this.#state !== "new") return;
    const { budget } = this.#holder;
    budget.resize(this, budget.firstWindow);
    this.#topUp();
    this.#leaveIfIdleFor(FIRST_MESSAGE_WAIT);
  }

  arrive(received: ServiceBusReceivedMessage): void {
    const { path, clock, budget, listener, locksMessages, convert } = this.#holder;
    if (this.#state === "leaving" || this.#state === "gone") return;
    if (this.#state === "new") this.#state = "receiving";
    const delivery = new SessionDelivery(
      this,
      path,
      received,
      convert(received),
      locksMessages,
      clock.monotonic(),
    );
    this.#idle?.cancel();
    this.#unsettled.add(delivery);
    budget.review(this);
    this.#credit--;
    if (this.#state === "receiving") {
      if (this.#unsettled.size >= this.window) budget.resize(this, budget.growthFor(this, received.body));
      this.#topUp();
    }
    listener.deliver(delivery);
  }

  settle(delivery: SessionDelivery<Message>, settlement: Settlement): Promise<void> | undefined {
    const { clock, budget, locksMessages } = this.#holder;
    const now = clock.monotonic();
    this.#unsettled.delete(delivery);
    this.isWaiting &&= this.#unsettled.size > 0;
    budget.noteHeldFor(now - delivery.arrivedAt);
    budget.review(this);
    const answer = locksMessages ? this.#tell(delivery, settlement, now) : undefined;
    if (settlement.kind === "release" && locksMessages) this.#giveBack();
    else if (now >= this.#turnEndsAt && budget.isCrowded) void this.#leave();
    else if (this.#state === "receiving") this.#renewCredit();
    this.#review(0);
    return answer;
  }

  setWaiting(isWaiting: boolean): void {
    this.isWaiting = isWaiting;
    this.#holder.budget.review(this);
    this.#holder.eased(this);
  }

  markRun(delivery: SessionDelivery<Message>, identity: string): Promise<boolean> {
    return (this.#marks ??= new RunMarks(this.locked)).mark(delivery, identity);
  }

  async endRun(delivery: SessionDelivery<Message>): Promise<void> {
    await this.#marks?.unmark(delivery, "own");
  }

  renew(): Promise<void> {
    return this.locked.renew();
  }

  /** Nothing more is settled, so that what is left comes again in its order. */
  lose(reason: Error): void {
    this.#loss ??= reason;
    this.#revoke(reason);
  }

  /** Resolves once nothing more will be delivered, also if it was leaving already. */
  stop(): Promise<void> | undefined {
    this.#isStopped = true;
    return this.#leave();
  }

  close(): void {
    if (this.#state === "gone") return;
    this.#state = "gone";
    this.#idle?.cancel();
    this.locked.close();
    this.#holder.keeper.forget(this);
    this.#holder.budget.remove(this);
    this.#holder.eased(this);
  }

  #tell(delivery: SessionDelivery<Message>, settlement: Settlement, now: number): Promise<void> | undefined {
    const isRelease = settlement.kind === "release";
    if (this.#loss) return isRelease ? undefined : Promise.reject(this.#loss);
    const send = (): Promise<void> | undefined =>
      isRelease && settlement.unstarted ? undefined : this.locked.settle(delivery.locked, fitted(settlement));
    const answer = this.#marks ? this.#marks.unmark(delivery, isRelease ? "own" : "all").then(send) : send();
    if (answer === undefined) return undefined;
    const answered = (): void => {
      this.#unanswered--;
      this.#review(this.#holder.clock.monotonic() - now);
    };
    this.#unanswered++;
    return answer.then(answered, (error: unknown) => {
      this.lose(toError(error));
      answered();
      throw error;
    });
  }

  /** What came after a message must not run before it does. Core sees to that itself when it stops. */
  #giveBack(): void {
    if (this.#isStopped) return;
    if (this.#unsettled.size === 0) void this.#leave();
    else this.#revoke(new TransportError("An earlier message of the session was given back"));
  }

  #revoke(reason: Error): void {
    for (const delivery of this.#unsettled) this.#holder.listener.leaseLost(delivery, reason);
    void this.#leave();
  }

  #renewCredit(): void {
    const { budget } = this.#holder;
    if (budget.shouldShrink(this)) budget.resize(this, -1);
    // A session that has left credit unused is most likely empty.
    if (this.#credit === 0 || this.#unsettled.size > 0) this.#topUp();
  }

  #topUp(): void {
    const more = this.window - this.#unsettled.size - this.#credit;
    if (more <= 0) return;
    this.#credit += more;
    this.locked.grant(more);
  }

  #leave(): Promise<void> | undefined {
    if (this.#state !== "new" && this.#state !== "receiving") return this.#drained;
    const left = (): void => {
      if (this.#state !== "gone") this.#state = "leaving";
      this.#review(0);
    };
    if (!this.#holder.locksMessages) {
      // What is on its way has been deleted, and cannot go back.
      this.#state = "draining";
      return (this.#drained = this.locked.drain().then(left));
    }
    left();
    return undefined;
  }

  #review(roundTrip: number): void {
    if (this.#state === "gone") return;
    if (this.#unsettled.size === 0 && this.#unanswered === 0) {
      if (this.#state === "leaving") return this.close();
      if (this.#state === "receiving") {
        // Credit that was not topped up has been there since before the last message ran.
        if (this.#credit < this.window) return void this.#leave();
        this.#leaveIfIdleFor(NEXT_MESSAGE_WAIT + Math.min(roundTrip, TURN));
      }
    }
    // Even while it has work, since a quick settlement makes room, and room lets this session outstay its turn.
    this.#holder.eased(this);
  }

  #leaveIfIdleFor(wait: number): void {
    this.#idle?.cancel();
    this.#idle = this.#holder.clock.setTimer(wait, () => void this.#leave());
  }
}
