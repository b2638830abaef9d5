import { createHash } from "node:crypto";
import { type Clock, systemClock, type Timer } from "../../base/clock.js";
import { StoreError, toError } from "../../base/errors.js";
import { backOff, sleep, within } from "../../base/wait.js";
import type { EndpointServices } from "../../receive/endpoint-services.js";
import type { EndpointRun } from "../../receive/extension.js";
import type { LimitTerms, PermitAnswer, PermitRequest } from "../../seam/limits.js";
import type { StoreLink } from "../transactions/store-link.js";
import { Allowance, type AllowanceOwner } from "./allowance.js";
import { Ledgers } from "./ledgers.js";
import type { LimitSettings } from "./limit-options.js";
import { SharedTurns } from "./shared-turns.js";

/** What a crash costs: its permits count for this much longer than `per`. A store that is slower grants none. */
const LEASE = 5_000;
const CELLS_PER_SPAN = 200;
const MAX_LOCAL_KEYS = 100_000;
const KEYS_PER_CALL = 500;
const FIRST_BACK_OFF = 50;
const LONGEST_BACK_OFF = 5_000;
/** How long a closing endpoint waits, in real time, to report its last starts. */
const LAST_REPORT = 500;

export interface LimitOptions extends EndpointServices {
  readonly settings: LimitSettings;
  /** Tells it from the endpoint's other limits, in every process. */
  readonly name: string;
  /** Missing for a limit of this process alone. */
  readonly link: StoreLink | undefined;
  readonly criticalAfter: number;
}

/** One limit of one endpoint. It speaks to the ledgers for all its keys, with one call at a time. */
export class Limit implements AllowanceOwner {
  readonly terms: LimitTerms;
  readonly clock: Clock;
  readonly by: LimitSettings["by"];
  /** Set while its store fails. */
  trouble: { readonly error: Error; readonly since: Date } | undefined;

  readonly #options: LimitOptions;
  readonly #local: Ledgers;
  readonly #turns: SharedTurns;
  /** The keys that are in use here, and no others. */
  readonly #allowances = new Map<string, Allowance>();
  readonly #due = new Set<Allowance>();
  readonly #closed = new AbortController();
  #exchanging: Promise<void> | undefined;
  #alarm: Timer | undefined;
  #hasBeenFull = false;

  constructor(options: LimitOptions) {
    const { max, per, by } = options.settings;
    this.terms = { max, per, lease: LEASE, grain: per / CELLS_PER_SPAN };
    this.clock = options.clock;
    this.by = by;
    this.#options = options;
    this.#turns = new SharedTurns(options.clock);
    this.#local = new Ledgers(MAX_LOCAL_KEYS, () => this.#reportFull());
  }

  /** Use it at once, since one that is idle is forgotten. */
  of(key: string): Allowance {
    let allowance = this.#allowances.get(key);
    if (!allowance) {
      // A key may be long, and may be personal data.
      const name = createHash("sha256").update(`${this.#options.name}\n${key}`).digest("hex").slice(0, 32);
      this.#allowances.set(key, (allowance = new Allowance(key, name, this)));
    }
    return allowance;
  }

  /** Gives the time until the run's turn, or `undefined` if the ledger did not answer. */
  book(run: EndpointRun, key: string): Promise<number | undefined> {
    return this.#turns.book(run, key, () => this.of(key));
  }

  exchangeSoon(allowance: Allowance): void {
    if (this.#closed.signal.aborted) return;
    this.#due.add(allowance);
    this.#exchanging ??= Promise.resolve().then(() => this.#exchangeAll());
  }

  forget(allowance: Allowance): void {
    if (!this.#due.has(allowance)) this.#allowances.delete(allowance.key);
  }

  /** Reports the last starts and gives back the permits, so that the next process need not wait out the lease. */
  async close(): Promise<void> {
    for (const allowance of this.#allowances.values()) this.exchangeSoon(allowance);
    this.#closed.abort();
    this.#alarm?.cancel();
    if (this.#exchanging && !this.trouble) await within(systemClock, LAST_REPORT, this.#exchanging);
    for (const allowance of this.#allowances.values()) allowance.stopTimer();
  }

  async #exchangeAll(): Promise<void> {
    const { signal } = this.#closed;
    for (let failures = 0; this.#due.size > 0 && !(signal.aborted && this.trouble);) {
      const some = [...this.#due].slice(0, KEYS_PER_CALL);
      for (const allowance of some) this.#due.delete(allowance);
      const exchanges = some.map((allowance) => allowance.begin(signal.aborted));
      const answers = await this.#ask(exchanges.map(({ request }) => request));
      exchanges.forEach((exchange, at) => exchange.end(answers?.[at]));
      if (signal.aborted) for (const allowance of some) allowance.stopTimer();
      failures = answers ? 0 : failures + 1;
      if (failures > 0 && !signal.aborted) await this.#rideOut(failures);
    }
    // With no run waiting, nothing is stuck, and nothing would find out that the store is back.
    this.#endTrouble();
    this.#exchanging = undefined;
  }

  async #ask(requests: readonly PermitRequest[]): Promise<readonly PermitAnswer[] | undefined> {
    const { link } = this.#options;
    if (!link) return this.#local.exchange(this.terms, requests, this.clock.monotonic());
    try {
      const sentAt = this.clock.monotonic();
      const answers = await link.call(() => link.driver.limits.exchange(this.terms, requests));
      if (this.clock.monotonic() - sentAt >= LEASE)
        throw new StoreError("unavailable", `The database took more than ${LEASE} ms to answer`);
      this.#endTrouble();
      return answers;
    } catch (error) {
      this.#beginTrouble(toError(error));
      return undefined;
    }
  }

  async #rideOut(failures: number): Promise<void> {
    const { signal } = this.#closed;
    for (const allowance of this.#allowances.values()) allowance.interrupt();
    const wasOutage = await this.#options.link?.recover(1, signal);
    if (!wasOutage && failures > 1)
      await sleep(this.clock, backOff(failures - 1, FIRST_BACK_OFF, LONGEST_BACK_OFF), signal);
  }

  #beginTrouble(error: Error): void {
    const { endpoint, reporter, criticalAfter, link } = this.#options;
    if (!this.trouble && !this.#closed.signal.aborted) {
      const what = `Endpoint "${endpoint.name}" is holding its messages, since its rate limit's store fails`;
      // The link raises its own alarm for a database that is down.
      this.#alarm = this.clock.setTimer(criticalAfter, () => {
        if (!link?.outage) reporter.critical("outage", endpoint.name, what, this.trouble?.error);
      });
    }
    this.trouble = { error, since: this.trouble?.since ?? new Date(this.clock.now()) };
  }

  #endTrouble(): void {
    this.#alarm?.cancel();
    this.trouble = undefined;
  }

  #reportFull(): void {
    const { endpoint, reporter } = this.#options;
    const what = `A rate limit of endpoint "${endpoint.name}" is counting ${MAX_LOCAL_KEYS} keys, so new keys have to wait. Give it a store`;
    if (!this.#hasBeenFull) reporter.critical("too-many-keys", endpoint.name, what);
    this.#hasBeenFull = true;
  }
}
