import type { Clock } from "../../../base/clock.js";
import type { Reporter } from "../../../base/reporter.js";
import type { BrokerRows, OutboxStatus } from "../../../seam/outbox.js";
import type { StoreLink } from "../store-link.js";
import { explainStranded, strandedOf, sumOf } from "./census.js";
import type { OwnBroker } from "./own-broker.js";

const INTERVAL = 1_000;
/** A count reads the whole outbox, so a large one is counted less often, down to once a minute. */
const BYTES_PER_INTERVAL = 2 ** 20;
const LONGEST_INTERVAL = 60_000;
/** A count that has become slow takes at most this share of the time. */
const DUTY = 1 / 20;

interface OutboxWatchParts {
  readonly link: StoreLink;
  readonly broker: OwnBroker;
  readonly clock: Clock;
  readonly reporter: Reporter;
}

/** Counts an outbox's rows for health and metrics, and notices those that no bus relays. */
export class OutboxWatch {
  /** By the monotonic clock, when the next count is due. */
  due = 0;
  isFailing = false;
  /** Says which rows no bus relays, and what to do. */
  stranded: string | undefined;
  readonly #parts: OutboxWatchParts;
  #brokers: readonly BrokerRows[] = [];
  #countedAt = 0;
  #isSmall = true;

  constructor(parts: OutboxWatchParts) {
    this.#parts = parts;
  }

  /** As last counted. The oldest row is taken to be still there. */
  get status(): OutboxStatus {
    const { depth, oldestAge, setAside } = sumOf(this.#brokers);
    const since = Math.round(this.#parts.clock.monotonic() - this.#countedAt);
    return { depth, oldestAge: depth > 0 ? oldestAge + since : 0, setAside };
  }

  /** The figures are out of date. */
  changed(): void {
    if (this.#isSmall) this.due = 0;
  }

  /** No row waits for this bus's broker. */
  drained(): void {
    const isOwn = ({ name, attended }: BrokerRows): boolean =>
      name === undefined ? attended : name === this.#parts.broker.name;
    this.#brokers = this.#brokers.map((each) => (isOwn(each) ? { ...each, depth: 0, oldestAge: 0 } : each));
  }

  /** One that fails waits its turn too, or a backlog too large to count would hardly drain. */
  async count(): Promise<void> {
    const { link, clock } = this.#parts;
    const started = clock.monotonic();
    let interval = INTERVAL;
    this.isFailing = true;
    try {
      const { brokers, bytes } = await link.call(() => link.driver.outbox.status());
      this.isFailing = false;
      this.#brokers = brokers;
      this.#countedAt = clock.monotonic();
      this.#isSmall = bytes <= BYTES_PER_INTERVAL;
      if (!this.#isSmall) interval = Math.min((INTERVAL * bytes) / BYTES_PER_INTERVAL, LONGEST_INTERVAL);
      this.#noteStranded();
    } finally {
      const now = clock.monotonic();
      this.due = now + Math.max(interval, (now - started) / DUTY);
    }
  }

  #noteStranded(): void {
    const { broker, reporter } = this.#parts;
    const stranded = strandedOf(this.#brokers.filter(({ name }) => name !== broker.name));
    const isNews = this.stranded === undefined;
    this.stranded = stranded.length > 0 ? explainStranded(stranded) : undefined;
    if (isNews && this.stranded) reporter.critical("stranded", undefined, this.stranded);
  }
}
