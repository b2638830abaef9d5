import { randomUUID } from "node:crypto";
import type { Clock } from "../../../base/clock.js";
import { toError } from "../../../base/errors.js";
import { sleep } from "../../../base/wait.js";
import type { OutboxStatus } from "../../../seam/outbox.js";
import type { StoreLink } from "../store-link.js";
import { RowSender, type RowSenderOptions } from "./row-sender.js";

/** How long the rows of a dead or frozen relay wait for another. */
const LEASE = 3_000;
const RENEW_INTERVAL = 1_000;
/** Two batches are under way at once, so that the broker works while the database does. */
const BATCH_ROWS = 500;
const BATCH_BYTES = 8 * 2 ** 20;
/** Nothing tells when the application commits a transaction of its own, so after a write the relay looks often. */
const EAGER_INTERVAL = 25;
const EAGER_PERIOD = 10_000;
const STATUS_INTERVAL = 1_000;
/** A poll or a count that has become slow is made rarer, so that it takes at most this share of the time. */
const DUTY = 1 / 20;
/** This many failures in a row, of a database that answers its probe, need a person. */
const STUCK_FAILURES = 8;

/** What waits in the outbox, as counted about once a second. */
export interface OutboxHealth extends OutboxStatus {
  /** False if the relay keeps failing although the database is up. A backlog alone is ok. */
  readonly ok: boolean;
  /** Why it is not ok. */
  readonly reason: string | undefined;
}

export interface RelayParts extends RowSenderOptions {
  readonly link: StoreLink;
  readonly clock: Clock;
  readonly pollInterval: number;
}

/**
 * Moves committed messages to the broker. Rows are leased, so no connection is held while the broker is asked, and
 * a row is deleted only after its confirm. One loop makes every call to the store, which batches them by itself.
 */
export class Relay {
  readonly #parts: RelayParts;
  readonly #sender: RowSender;
  readonly #name = randomUUID();
  #state: "new" | "running" | "finishing" | "stopping" = "new";
  #loop: Promise<void> | undefined;
  /** Ends the loop's rest. */
  #alarm: AbortController | undefined;
  /** By the monotonic clock, when each chore is next due. */
  readonly #due = { claim: 0, renewal: 0, status: 0 };
  #eagerUntil = -Infinity;
  #status: OutboxStatus & { readonly at: number } = { depth: 0, oldestAge: 0, setAside: 0, at: 0 };
  #isCountFailing = false;
  #fault: Error | undefined;

  constructor(parts: RelayParts) {
    this.#parts = parts;
    this.#sender = new RowSender(parts);
  }

  /** Why it cannot work, although the database is up. */
  get fault(): Error | undefined {
    return this.#fault;
  }

  /** As last counted. The oldest row is taken to be still there. */
  get status(): OutboxStatus {
    const { depth, oldestAge, setAside, at } = this.#status;
    const since = Math.round(this.#parts.clock.monotonic() - at);
    return { depth, oldestAge: depth > 0 ? oldestAge + since : 0, setAside };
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
        if (next === undefined) return;
        if (!this.#isCountFailing) {
          failures = 0;
          this.#fault = undefined;
        }
        if (!alarm.signal.aborted) await sleep(clock, next - clock.monotonic(), alarm.signal);
      } catch (error) {
        if (this.#state !== "running") return;
        if (await link.recover(++failures, link.closed)) failures = this.#due.status = 0;
        if (failures !== STUCK_FAILURES) continue;
        this.#fault = toError(error);
        reporter.critical("outage", undefined, "The relay cannot read or update the outbox", this.#fault);
      }
    }
  }

  /** Does the chores that are due. Gives the time of the next, or `undefined` at the end. */
  async #round(): Promise<number | undefined> {
    const { publisher, clock } = this.#parts;
    const sender = this.#sender;
    const due = this.#due;
    const canSend = publisher.window.status.state === "up" && this.#state !== "stopping";
    if (!canSend) sender.recall();
    await this.#record();
    if (sender.rows > 0 && due.renewal <= clock.monotonic()) await this.#renew();
    const hasRoom = (): boolean => canSend && sender.rows <= BATCH_ROWS && sender.bytes <= BATCH_BYTES;
    if (hasRoom() && due.claim <= clock.monotonic()) await this.#claim();

    const isBusy = sender.rows + sender.confirmed.length + sender.released.length > 0;
    if (this.#state !== "running" && !isBusy && !(canSend && due.claim === 0)) return undefined;
    if (this.#state === "running" && due.status <= clock.monotonic()) await this.#count();
    const nextCount = Math.max(due.status, clock.monotonic() + this.#parts.pollInterval);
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
      this.#due.claim = this.#due.status = 0;
    }
  }

  async #renew(): Promise<void> {
    const { link, clock } = this.#parts;
    const next = clock.monotonic() + RENEW_INTERVAL;
    await link.call(() => link.driver.outbox.renew(this.#name, this.#sender.ids, LEASE));
    this.#due.renewal = next;
  }

  async #claim(): Promise<void> {
    const { link, clock, pollInterval } = this.#parts;
    const sender = this.#sender;
    const due = this.#due;
    const started = clock.monotonic();
    // From here a wake is for a commit that this claim may not see.
    due.claim = Infinity;
    const request = { relay: this.#name, lease: LEASE, rows: BATCH_ROWS, bytes: BATCH_BYTES };
    const { rows, nextDue } = await link
      .call(() => link.driver.outbox.claim(request))
      .catch((error: unknown) => {
        due.claim = 0;
        throw error;
      });
    const now = clock.monotonic();
    const interval = now < this.#eagerUntil ? Math.min(EAGER_INTERVAL, pollInterval) : pollInterval;
    const poll = Math.max(interval, Math.min((now - started) / DUTY, pollInterval));
    due.claim = Math.min(
      due.claim,
      rows.length === BATCH_ROWS ? 0 : now + Math.min(poll, (nextDue ?? Infinity) + 1),
    );
    if (rows.length > 0) {
      if (sender.rows === 0) due.renewal = started + RENEW_INTERVAL;
      void sender.send(rows).then(() => this.wake());
    } else if (nextDue === undefined) {
      this.#status = { ...this.#status, depth: 0 };
    }
  }

  /** One that fails waits its turn too, or a backlog too large to count would hardly drain. */
  async #count(): Promise<void> {
    const { link, clock } = this.#parts;
    const started = clock.monotonic();
    this.#isCountFailing = true;
    try {
      this.#status = { ...(await link.call(() => link.driver.outbox.status())), at: clock.monotonic() };
      this.#isCountFailing = false;
    } finally {
      const now = clock.monotonic();
      this.#due.status = now + Math.max(STATUS_INTERVAL, (now - started) / DUTY);
    }
  }
}
