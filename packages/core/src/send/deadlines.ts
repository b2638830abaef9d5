import type { Clock, Timer } from "../base/clock.js";
import { LinkedQueue, type Place } from "../base/linked-queue.js";

/** A running deadline. A burst has one for each message, so it is plain data with no closure. */
export type Deadline<Item> = Place<Due<Item>>;

interface Due<Item> {
  readonly item: Item;
  readonly timeout: number;
  readonly at: number;
}

/** Deadlines of one length expire first to last, so they need one queue and one timer. */
interface Line<Item> {
  readonly queue: LinkedQueue<Due<Item>>;
  timer: Timer;
}

/** Runs many deadlines without a timer for each. */
export class Deadlines<Item> {
  readonly #clock: Clock;
  readonly #expire: (item: Item) => void;
  readonly #lines = new Map<number, Line<Item>>();
  /** An empty line keeps its timer, or awaited publishes would each set one. Only the latest is kept. */
  #idle: number | undefined;

  constructor(clock: Clock, expire: (item: Item) => void) {
    this.#clock = clock;
    this.#expire = expire;
  }

  start(item: Item, timeout: number): Deadline<Item> {
    let line = this.#lines.get(timeout);
    if (!line) {
      line = { queue: new LinkedQueue(), timer: this.#arm(timeout, timeout) };
      this.#lines.set(timeout, line);
    }
    return line.queue.push({ item, timeout, at: this.#clock.monotonic() + timeout });
  }

  cancel(deadline: Deadline<Item> | undefined): void {
    if (!deadline) return;
    const { timeout } = deadline.item;
    LinkedQueue.leave(deadline);
    if (this.#idle === timeout || this.#lines.get(timeout)?.queue.size) return;
    this.dropIdleTimer();
    this.#idle = timeout;
  }

  /** Lets the process exit if no deadline is running. */
  dropIdleTimer(): void {
    if (this.#idle === undefined) return;
    const line = this.#lines.get(this.#idle);
    if (line?.queue.size === 0) {
      line.timer.cancel();
      this.#lines.delete(this.#idle);
    }
    this.#idle = undefined;
  }

  #arm(timeout: number, delay: number): Timer {
    return this.#clock.setTimer(delay, () => {
      const line = this.#lines.get(timeout);
      if (!line) return;
      const now = this.#clock.monotonic();
      let due = line.queue.first;
      for (; due && due.at <= now; due = line.queue.first) {
        line.queue.shift();
        this.#expire(due.item);
      }
      if (due) line.timer = this.#arm(timeout, due.at - now);
      else this.#lines.delete(timeout);
    });
  }
}
