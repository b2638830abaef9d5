import type { Clock } from "@ackord/core";
import type { ServiceBusReceivedMessage } from "@azure/service-bus";

/** How far the broker's clock is ahead of ours, in milliseconds. */
interface Skew {
  readonly least: number;
  readonly most: number;
  /** The wall clock less the monotonic one, which changes when somebody sets the time or the machine sleeps. */
  readonly epoch: number;
}

/** An HTTP date has whole seconds, so it cannot correct a clock that is about right. */
const TOLERANCE = 2000;
/** Clocks drift, so the broker's is read again after this long. */
const READING_LASTS = 600_000;

/** The time by the broker's clock, which is the one that ends a delay. It is ours unless that is plainly wrong. */
export class BrokerClock {
  readonly #clock: Clock;
  #fromAnswer: Skew | undefined;
  #fromDelivery: Skew | undefined;
  #askedAt = -Infinity;
  #asking: Promise<void> | undefined;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** Errs on the late side, since a delayed message must never be early. */
  now(): number {
    return this.#clock.now() + this.#correction();
  }

  /** Learns from the `Date` header of an answer to a request that left at `sentAt` on the monotonic clock. */
  noteAnswer(date: string | undefined, sentAt: number): void {
    const time = Date.parse(date ?? "");
    if (Number.isNaN(time)) return;
    this.#fromAnswer = this.#skewOf(time, time + 1000 + this.#clock.monotonic() - sentAt);
    this.#askedAt = sentAt;
  }

  /** A message arrives after it was enqueued and before its lock ends, which gives the time to within a lock. */
  noteDelivery({ enqueuedTimeUtc, lockedUntilUtc }: ServiceBusReceivedMessage): void {
    if (enqueuedTimeUtc && lockedUntilUtc) {
      this.#fromDelivery = this.#skewOf(enqueuedTimeUtc.getTime(), lockedUntilUtc.getTime());
    }
  }

  /** Calls `ask` for an admin answer unless there is a fresh one, since only that can show our clock to be right. Never rejects. */
  refresh(ask: () => Promise<unknown>): Promise<void> | undefined {
    const now = this.#clock.monotonic();
    if (now - this.#askedAt > READING_LASTS) {
      const forget = (): void => (this.#asking = undefined);
      this.#askedAt = now;
      this.#asking = ask().then(forget, forget);
    }
    return this.#asking;
  }

  #correction(): number {
    const epoch = this.#clock.now() - this.#clock.monotonic();
    const skew = [this.#fromAnswer, this.#fromDelivery].find(
      (known) => known && Math.abs(known.epoch - epoch) < TOLERANCE,
    );
    return skew && (skew.most < -TOLERANCE || skew.least > TOLERANCE) ? Math.ceil(skew.most) : 0;
  }

  #skewOf(earliest: number, latest: number): Skew {
    const now = this.#clock.now();
    return { least: earliest - now, most: latest - now, epoch: now - this.#clock.monotonic() };
  }
}
