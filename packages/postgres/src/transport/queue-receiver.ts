import { setImmediate } from "node:timers/promises";
import type { Flow, OrderedReceiver, Receiver, ReceiverListener, Settlement } from "@ackord/core/adapter";
import { toError } from "@ackord/core/internal";
import type { Connection } from "./connection.js";
import { FetchCursor, type Fetched } from "./fetch-cursor.js";
import { Holdings } from "./holdings.js";
import type { OpenQueue } from "./open-queue.js";
import { leaseEnded, type Poller, type Watched } from "./poller.js";
import { type DeliveryOwner, QueueDelivery } from "./queue-delivery.js";
import { Settlements } from "./settlements.js";

export interface ReceiverParts {
  readonly connection: Connection;
  readonly poller: Poller;
  readonly open: OpenQueue;
  readonly flow: Flow;
  readonly isOrdered: boolean;
  readonly listener: ReceiverListener;
  /** It holds nothing any more. */
  readonly ended: () => void;
}

/**
 * Holds messages under one lease. It has one statement on its way at a time, which settles what has finished and
 * fetches as much again.
 *
 * When a statement fails, the link is lost but the lease may stand. The receiver then goes on renewing it and trying
 * its settlements, so that work which finishes during an outage is not given to another process.
 */
export class QueueReceiver implements Receiver, Watched, DeliveryOwner {
  readonly connection: Connection;
  readonly open: OpenQueue;
  readonly lease: number;
  readonly queue: number;
  readonly ordered: OrderedReceiver | undefined;
  readonly #parts: ReceiverParts;
  readonly #held: Holdings<QueueDelivery>;
  readonly #cursor: FetchCursor;
  #settlements = new Settlements();
  /** By lane. They go back together with the last of their lane, so that nothing of it overtakes them. */
  readonly #released = new Map<number, { delivery: QueueDelivery; settlement: Settlement }[]>();
  #state: "receiving" | "stopping" | "leaving" | "ended" = "receiving";
  /** The database has yet to hear what a leaving receiver keeps. */
  #mustReport = false;
  /** Transactions have removed messages, and left nothing to settle. Until the next poll, small fetches can wait. */
  #isSavingUp = false;
  #isLost = false;
  #hasFailed = false;
  #exchanging: Promise<void> | undefined;
  #delivering: Promise<void> | undefined;

  constructor(parts: ReceiverParts) {
    const { connection, open, flow, isOrdered } = parts;
    this.connection = connection;
    this.open = open;
    this.lease = open.lease;
    this.queue = open.queue;
    this.#parts = parts;
    this.#held = new Holdings(flow, open.ordered);
    this.#cursor = new FetchCursor(connection.schema, open, () => this.wake());
    this.ordered = isOrdered ? this.#orderedSide() : undefined;
  }

  get isHungry(): boolean {
    return this.#state === "receiving" && !this.#cursor.mayHaveWork;
  }

  wake(): void {
    this.#isSavingUp = false;
    this.#cursor.mayHaveWork = true;
    this.#exchangeSoon();
  }

  reached(): void {
    this.#isSavingUp = false;
    this.#hasFailed = false;
    this.#exchangeSoon();
  }

  lose(error: Error, hasEnded: boolean): void {
    if (this.#state === "ended") return;
    if (this.#state === "receiving") this.#state = "stopping";
    if (hasEnded) this.#end();
    if (this.#isLost) return;
    this.#isLost = true;
    this.#parts.listener.lost(error);
  }

  settle(delivery: QueueDelivery, settlement: Settlement): Promise<void> | undefined {
    const { lane, isRemoved } = delivery;
    if (this.#state === "ended" && !isRemoved) throw leaseEnded();
    const freesLane = this.#held.remove(delivery);
    if (settlement.kind === "release" && this.ordered && this.#held.holdsLane(lane)) {
      const released = this.#released.get(lane) ?? [];
      this.#released.set(lane, released);
      released.push({ delivery, settlement });
      return undefined;
    }
    if (!isRemoved) this.#settlements.add(delivery, settlement);
    else if (this.#state === "leaving" && this.#held.items.size === 0) this.#mustReport = true;
    if (freesLane) this.#giveBackLane(lane);
    if (freesLane || settlement.kind === "release") this.#cursor.mayHaveWork = true;
    this.#isSavingUp = isRemoved;
    this.#hasFailed = false;
    this.#exchangeSoon();
    return isRemoved ? undefined : this.#settlements.answer;
  }

  async stop(): Promise<void> {
    if (this.#state === "receiving") this.#state = "stopping";
    this.#cursor.stop();
    await this.#delivering;
    if (this.#state !== "stopping") return;
    this.#state = "leaving";
    this.#mustReport = true;
    this.#exchangeSoon();
  }

  async close(): Promise<void> {
    await this.stop();
    for (const delivery of this.#held.items) this.#held.remove(delivery);
    for (const lane of this.#released.keys()) this.#giveBackLane(lane);
    this.#mustReport = true;
    this.#hasFailed = false;
    this.#exchangeSoon();
    await this.#exchanging;
  }

  #orderedSide(): OrderedReceiver {
    const side = {
      prefetch: this.#held.limit,
      setConcurrency: (concurrency: number) => {
        this.#held.concurrency = concurrency;
        this.#exchangeSoon();
      },
      setWaiting: (delivery: QueueDelivery, isWaiting: boolean) => {
        this.#held.setWaiting(delivery, isWaiting);
        this.#exchangeSoon();
      },
      makeRoom: (waiting: readonly QueueDelivery[]) => this.#makeRoom(waiting),
      markRun: (delivery: QueueDelivery, name: string) => delivery.markRun(name),
      endRun: (delivery: QueueDelivery) => delivery.endRun(),
    };
    return side;
  }

  /** A fetch goes on round the lanes, so those that go back come after the others. Lane 0 is not a key. */
  #makeRoom(waiting: readonly QueueDelivery[]): void {
    if (this.#state !== "receiving" || !this.#held.isFull) return;
    const lanes = new Set(waiting.filter((each) => this.#held.items.has(each)).map(({ lane }) => lane));
    lanes.delete(0);
    void this.#parts.listener.keys?.recall((each) => each instanceof QueueDelivery && lanes.has(each.lane));
  }

  #giveBackLane(lane: number): void {
    for (const { delivery, settlement } of this.#released.get(lane) ?? [])
      this.#settlements.add(delivery, settlement);
    this.#released.delete(lane);
  }

  get #hasBusiness(): boolean {
    if (this.#state === "ended" || this.#hasFailed) return false;
    if (this.#mustReport || !this.#settlements.isEmpty) return true;
    if (this.#state !== "receiving" || !this.#cursor.mayHaveWork) return false;
    return this.#isSavingUp ? this.#held.isWorthFilling : this.#held.room() !== undefined;
  }

  #exchangeSoon(): void {
    if (!this.#exchanging && this.#hasBusiness) this.#exchanging = this.#exchangeAll();
  }

  async #exchangeAll(): Promise<void> {
    // The handlers that finish in this turn share the statement.
    await setImmediate();
    while (this.#hasBusiness) await this.#exchange();
    this.#exchanging = undefined;
  }

  async #exchange(): Promise<void> {
    const settlements = this.#settlements;
    this.#settlements = new Settlements();
    const room = this.#state === "receiving" && this.#cursor.mayHaveWork ? this.#held.room() : undefined;
    const kept = this.#state === "leaving" ? this.#kept() : undefined;
    this.#mustReport = false;
    const answered = settlements.send(this.connection, this.open, kept, room && this.#cursor.next(room)).then(
      (answer) => {
        if (settlements.hasReturns || kept) this.#parts.poller.wakeUps.announce([this.queue]);
        if (kept?.length === 0) this.#end();
        else if (!answer) this.lose(leaseEnded(), true);
        else if (answer.rows) return this.#take(answer as Fetched);
        return [];
      },
      (error: unknown) => {
        this.#settlements.addAll(settlements);
        this.#mustReport ||= kept !== undefined;
        this.#hasFailed = true;
        this.lose(toError(error), false);
        // The next try waits for a poll that is answered, and core must not wait for that.
        this.#settlements.refuse(toError(error));
        return [];
      },
    );
    // The next statement leaves before these handlers run.
    if (room) this.#delivering = this.#deliver(answered, this.#delivering);
    await answered;
  }

  #kept(): number[] {
    const released = [...this.#released.values()].flat().map(({ delivery }) => delivery);
    return [...this.#held.items, ...released].map(({ id }) => id);
  }

  #take(fetched: Fetched): QueueDelivery[] {
    fetched.rows.sort((a, b) => a[0] - b[0]);
    if (this.#state === "receiving") this.#cursor.advance(fetched);
    const deliveries = fetched.rows.map((row) => new QueueDelivery(row, this));
    for (const delivery of deliveries) this.#held.add(delivery);
    return deliveries;
  }

  async #deliver(answered: Promise<QueueDelivery[]>, earlier: Promise<void> | undefined): Promise<void> {
    const deliveries = await answered;
    await (deliveries.length > 0 ? setImmediate() : earlier);
    for (const delivery of deliveries) this.#parts.listener.deliver(delivery);
  }

  #end(): void {
    this.#state = "ended";
    this.#cursor.stop();
    this.#settlements.refuse(leaseEnded());
    this.#parts.poller.remove(this);
    this.#parts.ended();
  }
}
