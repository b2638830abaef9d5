import { randomUUID } from "node:crypto";
import { toError } from "../../../base/errors.js";
import { sleep } from "../../../base/wait.js";
import type { OutboxStatus } from "../../../seam/outbox.js";
import type { StoreLink } from "../store-link.js";
import { OutboxWatch } from "./outbox-watch.js";
import type { OwnBroker } from "./own-broker.js";
import { RowSender, type RowSenderOptions } from "./row-sender.js";

/** How long the rows of a dead or frozen relay wait for another. */
const LEASE = 3_000;
const RENEW_INTERVAL = 1_000;
/** No row starts after its lease, so where the database is slow to answer, a lease outlasts several answers. */
const LEASE_IN_ANSWERS = 4;
const LONGEST_LEASE = 60_000;
/** How often a relay says that it is there. It counts as gone once it has missed two turns. */
const ATTEND_INTERVAL = 3_000;
const IDENTIFY_TIMEOUT = 15_000;
/** Two batches are under way at once, so that the broker works while the database does. */
const BATCH_ROWS = 500;
const BATCH_BYTES = 8 * 2 ** 20;
/** Nothing tells when the application commits a transaction of its own, so after a write the relay looks often. */
const EAGER_INTERVAL = 25;
const EAGER_PERIOD = 10_000;
/** A poll that has become slow is made rarer, so that it takes at most this share of the time. */
const DUTY = 1 / 20;
/** This many failures in a row, of a database that answers its probe, need a person. */
const STUCK_FAILURES = 8;

/** What waits in the outbox, as counted about once a second. */
export interface OutboxHealth extends OutboxStatus {
  /** False if the relay keeps failing although the database is up, or no bus relays some rows. A backlog alone is ok. */
  readonly ok: boolean;
  /** Why it is not ok. */
  readonly reason: string | undefined;
}

export interface RelayParts extends RowSenderOptions {
  readonly link: StoreLink;
  readonly pollInterval: number;
}

/**
 * Moves committed messages to the broker. Rows are leased, so no connection is held while the broker is asked, and
 * a row is deleted only after its confirm. One loop makes every call to the store, which batches them by itself.
 */
export class Relay {
  readonly broker: OwnBroker;
  readonly #parts: RelayParts;
  readonly #watch: OutboxWatch;
  readonly #sender: RowSender;
  readonly #name = randomUUID();
  #state: "new" | "running" | "finishing" | "stopping" = "new";
  #loop: Promise<void> | undefined;
  /** Ends the loop's rest. */
  #alarm: AbortController | undefined;
  /** By the monotonic clock, when each chore is next due. */
  readonly #due = { claim: 0, renewal: 0, attendance: 0 };
  #eagerUntil = -Infinity;
  #lease = LEASE;
  #fault: Error | undefined;

  constructor(parts: RelayParts) {
    this.broker = parts.broker;
    this.#parts = parts;
    this.#watch = new OutboxWatch(parts);
    this.#sender = new RowSender(parts);
    parts.reporter.on("down", ({ endpoint }) => {
      if (endpoint !== undefined) return;
      this.broker.isInDoubt = true;
      this.#sender.recall();
    });
  }

  /** Why rows are stuck, although the database is up. */
  get problem(): string | undefined {
    const { setAside } = this.status;
    const waiting = `${setAside} outbox rows are set aside, and the later rows of their keys wait. Use "ackord outbox retry" or "discard"`;
    return this.#fault?.message ?? this.#watch.stranded ?? (setAside > 0 ? waiting : undefined);
  }

  get status(): OutboxStatus {
    return this.#watch.status;
  }

  start(): void {
    const { link, reporter } = this.#parts;
    const wake = (): void => this.wake();
    const stops = [reporter.on("up", wake), reporter.on("down", wake), link.driver.outbox.watch?.(wake)];
    this.#state = "running";
    this.#loop = this.#run().finally(() => stops.forEach((stop) => stop?.()));
  }

  /** There may be rows to claim now. */
  wake(): void {
    this.#due.claim = 0;
    this.#alarm?.abort(null);
  }

  /** There will be rows to claim, once the application commits. */
  expect(): void {
    if (this.#parts.link.driver.outbox.watch) return;
    const now = this.#parts.clock.monotonic();
    if (now >= this.#eagerUntil) this.wake();
    this.#eagerUntil = now + EAGER_PERIOD;
  }

  /** Sends what can be sent now, and stops. */
  async finish(): Promise<void> {
    this.#state = "finishing";
    this.wake();
    await this.#loop;
  }

  /** Gives back what it holds, and stops. */
  async stop(): Promise<void> {
    this.#state = "stopping";
    this.wake();
    await this.#loop;
  }

  async #run(): Promise<void> {
    const { link, reporter, clock } = this.#parts;
    let failures = 0;
    while (!link.closed.aborted) {
      const alarm = (this.#alarm = new AbortController());
      try {
        const next = await this.#round();
        if (next === undefined) return await this.#attend(0);
        if (!this.#watch.isFailing) {
          failures = 0;
          this.#fault = undefined;
        }
        if (!alarm.signal.aborted) await sleep(clock, next - clock.monotonic(), alarm.signal);
      } catch (error) {
        if (this.#state !== "running") return;
        if (await link.recover(++failures, link.closed)) failures = this.#watch.due = 0;
        if (failures !== STUCK_FAILURES) continue;
        this.#fault = toError(error);
        reporter.critical("outage", undefined, "The relay cannot read or update the outbox", this.#fault);
      }
    }
  }

  /** Does the chores that are due. Gives the time of the next, or `undefined` at the end. */
  async #round(): Promise<number | undefined> {
    const { publisher, clock, pollInterval } = this.#parts;
    const sender = this.#sender;
    const due = this.#due;
    const canSend = publisher.window.status.state === "up" && this.#state !== "stopping";
    if (!canSend) sender.recall();
    await this.#record();
    if (canSend && this.broker.isInDoubt) {
      await this.broker.identify(IDENTIFY_TIMEOUT);
      due.attendance = 0;
    }
    if (sender.rows > 0 && due.renewal <= clock.monotonic()) await this.#renew();
    const hasRoom = (): boolean =>
      canSend && !this.broker.isInDoubt && sender.rows <= BATCH_ROWS && sender.bytes <= BATCH_BYTES;
    if (hasRoom() && due.claim <= clock.monotonic()) await this.#claim();

    const isBusy = sender.rows + sender.confirmed.length + sender.released.length > 0;
    if (this.#state !== "running" && !isBusy && !(canSend && due.claim === 0)) return undefined;
    if (this.#state === "running") {
      if (due.attendance <= clock.monotonic())
        await this.#attend(3 * Math.max(ATTEND_INTERVAL, pollInterval));
      if (this.#watch.due <= clock.monotonic()) await this.#watch.count();
    }
    const nextCount = Math.max(Math.min(this.#watch.due, due.attendance), clock.monotonic() + pollInterval);
    return Math.min(hasRoom() ? due.claim : nextCount, isBusy ? due.renewal : Infinity);
  }

  /** An outcome is forgotten only once the store has it, so an outage does not repeat the sends. */
  async #record(): Promise<void> {
    const { link } = this.#parts;
    const { outbox } = link.driver;
    const confirmed = [...this.#sender.confirmed];
    if (confirmed.length > 0) {
      await link.call(() => outbox.complete(this.#name, confirmed));
      this.#sender.confirmed.splice(0, confirmed.length);
      this.#due.claim = 0;
    }
    const released = [...this.#sender.released];
    if (released.length > 0) {
      await link.call(() => outbox.release(this.#name, released));
      this.#sender.released.splice(0, released.length);
      this.#due.claim = 0;
      this.#watch.changed();
    }
  }

  async #renew(): Promise<void> {
    const { link, clock } = this.#parts;
    const started = clock.monotonic();
    const lease = this.#lease;
    await link.call(() => link.driver.outbox.renew(this.#name, this.#sender.ids, lease));
    this.#sender.renewed(started + lease);
    this.#fitLease(clock.monotonic() - started);
    this.#due.renewal = started + RENEW_INTERVAL;
  }

  #fitLease(answerTime: number): void {
    this.#lease = Math.min(LONGEST_LEASE, Math.max(LEASE, answerTime * LEASE_IN_ANSWERS, this.#lease / 2));
  }

  async #attend(duration: number): Promise<void> {
    const { link, clock } = this.#parts;
    await link.call(() => link.driver.outbox.attend(this.#name, this.broker.name, duration));
    this.#due.attendance = clock.monotonic() + ATTEND_INTERVAL;
  }

  async #claim(): Promise<void> {
    const { link, clock, pollInterval } = this.#parts;
    const sender = this.#sender;
    const due = this.#due;
    const started = clock.monotonic();
    // From here a wake is for a commit that this claim may not see.
    due.claim = Infinity;
    const { tenure } = sender;
    const lease = this.#lease;
    const request = {
      relay: this.#name,
      broker: this.broker.name,
      lease,
      rows: BATCH_ROWS,
      bytes: BATCH_BYTES,
    };
    const {
      rows,
      nextDue,
      nextTimer = Infinity,
    } = await link
      .call(() => link.driver.outbox.claim(request))
      .catch((error: unknown) => {
        due.claim = 0;
        throw error;
      });
    const now = clock.monotonic();
    this.#fitLease(now - started);
    const interval = now < this.#eagerUntil ? Math.min(EAGER_INTERVAL, pollInterval) : pollInterval;
    const poll = Math.max(interval, Math.min((now - started) / DUTY, pollInterval));
    due.claim = Math.min(
      due.claim,
      rows.length === BATCH_ROWS ? 0 : now + Math.min(poll, (nextDue ?? Infinity) + 1, nextTimer),
    );
    if (rows.length > 0) {
      if (sender.rows === 0) due.renewal = started + RENEW_INTERVAL;
      void sender.send(rows, started + lease, tenure).then(() => this.wake());
    } else if (nextDue === undefined) {
      this.#watch.drained();
    }
  }
}
