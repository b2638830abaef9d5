import { LRUCache } from "lru-cache";
import { toError } from "../../base/errors.js";
import type { EndpointHealth } from "../../base/health.js";
import { HEADER } from "../../message/wire-headers.js";
import type { Incoming } from "../../receive/attempt/incoming.js";
import { InterruptedError } from "../../receive/attempt/unit-of-work.js";
import type { EndpointServices } from "../../receive/endpoint-services.js";
import type { EndpointJob } from "../../receive/extension.js";
import type { Outcome } from "../../receive/outcomes.js";
import { stuck, withHeldKeys } from "../ordering/order-health.js";
import type { OrderSettings } from "../ordering/order-options.js";
import type { Ordering } from "../ordering/ordering.js";
import type { TransactionalUnit } from "../transactions/transactional-unit.js";
import { afterFinish, type Candidate } from "./decisions.js";
import { Drainer, MAX_KEYS } from "./drainer.js";
import { type Decision, HoldBook } from "./hold-book.js";
import type { Standing } from "./hold-state.js";
import { StoredDelivery } from "./stored-delivery.js";
import { nameOf, toContent } from "./waiting-message.js";

/** What an ordered saga tells of its messages. */
export interface Starts {
  isStart(type: string | undefined): boolean;
  /** Whether a message failed for coming before its start. */
  isEarly(error: Error): boolean;
}

export interface HoldsOptions extends EndpointServices {
  readonly order: OrderSettings;
  readonly ordering: Ordering;
  readonly unit: TransactionalUnit;
  readonly starts: Starts | undefined;
  /** 1 for an endpoint that takes no batches. */
  readonly largestBatch: number;
  /** The milliseconds between two turns of its slowest rate limit that has keys, or 0 with none. */
  readonly pace: number;
}

/** Puts questions about an endpoint's messages to its holds, and reports in health those that get no answer. */
export class HoldDesk {
  readonly book: HoldBook;
  readonly drainer: Drainer;
  /** Keys that were held when last seen. */
  readonly known: LRUCache<string, true> = new LRUCache({ maxSize: 10_000, sizeCalculation: () => 1 });
  /** The messages that came from the store. */
  readonly stored: WeakMap<Incoming, StoredDelivery> = new WeakMap();
  readonly #options: HoldsOptions;
  /** The jobs that cannot be put in the store. */
  readonly #stuck = new Map<EndpointJob, { reason: string; since: Date; tries: number }>();

  constructor(options: HoldsOptions) {
    const { endpoint, clock } = options;
    const { link } = options.unit;
    this.#options = options;
    this.book = new HoldBook(endpoint.name, (request) => link.call(() => request(link.driver.holds)), clock);
    this.drainer = new Drainer(this.book, clock, link.driver.holds, options);
  }

  /** Whether its key may be held. The store must then be asked about it alone. */
  concerns({ delivery, label: { key, message } }: EndpointJob): boolean {
    if (key === undefined) return false;
    if (delivery instanceof StoredDelivery || HEADER.holds in message.headers) return true;
    return this.known.size > 0 && this.known.has(key);
  }

  async finish(label: Incoming): Promise<void> {
    await this.decide(label, afterFinish);
    this.drainer.start(label.key as string);
  }

  decide<Answer>(
    label: Incoming,
    decide: (standing: Standing, message: Candidate) => Decision<Answer>,
  ): Promise<Answer> {
    const name = nameOf(label);
    const isStart = this.#options.starts?.isStart(label.type) ?? false;
    const message = {
      name,
      isStart,
      inboxKey: label.idempotencyKey,
      isStored: this.stored.has(label),
      toWaiting: () => ({ name, isStart, content: toContent(label) }),
    };
    return this.book.change(label.key as string, message, (standing) => decide(standing, message));
  }

  /** A job that the store cannot be asked about keeps its place, and comes again. */
  async orLater(job: EndpointJob, work: () => Promise<Outcome | void>): Promise<Outcome | undefined> {
    try {
      return (await work()) ?? undefined;
    } catch (error) {
      const tries = this.noteStuck(job, `The store cannot keep a key's hold: ${toError(error).message}`);
      const { link } = this.#options.unit;
      return { kind: "postpone", wait: (signal) => link.recover(tries, signal) };
    }
  }

  get hasRoom(): boolean {
    const { waiting, bytes } = this.book.totals;
    const { maxWaiting, maxWaitingBytes } = this.#options.order;
    return waiting < maxWaiting && bytes < maxWaitingBytes;
  }

  noteStuck(job: EndpointJob, reason: string): number {
    const { since = new Date(this.#options.clock.now()), tries = 0 } = this.#stuck.get(job) ?? {};
    if (!job.isSettled) this.#stuck.set(job, { reason, since, tries: tries + 1 });
    return tries + 1;
  }

  clearStuck(job: EndpointJob): void {
    this.#stuck.delete(job);
  }

  amend(health: EndpointHealth): EndpointHealth {
    const [first] = this.#stuck.values();
    const { trouble, stalledSince } = this.drainer;
    if (first) health = stuck(health, first.reason, first.since);
    if (trouble)
      health = stuck(health, `The held keys cannot be read: ${trouble.error.message}`, trouble.since);
    if (stalledSince && health.running < health.concurrency) {
      const reason = `Keys wait in the store for their turn, since the ${MAX_KEYS} that run from it do not move on`;
      health = stuck(health, reason, stalledSince);
    }
    return withHeldKeys(health, this.book.listed, this.book.totals.blocked);
  }
}

/** A stored message has lost its turn, and goes back to the store. */
export class OvertakenError extends InterruptedError {
  constructor() {
    super(new Error("Another process has taken over its key"), async () => {});
  }
}
