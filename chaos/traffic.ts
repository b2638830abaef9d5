import { setTimeout as sleep } from "node:timers/promises";
import { type Bus, PublishError } from "@ackord/core";
import type { Ledger } from "./ledger.js";
import { ENDPOINT, Payment } from "./protocol.js";

const CALLERS = 500;
/** Makes a body of about 256 bytes. */
const FILLER = "x".repeat(228);
/** Milliseconds between the last messages, while they are being saved for a fault that is still going on. */
const TRICKLE = 20;
/** How long after its deadline a publish may still be answered, on a busy machine. */
const DEADLINE_GRACE = 10_000;

/** How a scenario's messages are published. */
export interface TrafficOptions {
  /** Each publish's deadline, in milliseconds. */
  readonly timeout: number;
  readonly delayOf?: ((index: number) => number) | undefined;
}

/** Publishes through one bus, and enters every answer in the ledger. */
export class Traffic {
  readonly bus: Bus;
  readonly #ledger: Ledger;
  readonly #options: TrafficOptions;

  constructor(bus: Bus, ledger: Ledger, options: TrafficOptions) {
    this.bus = bus;
    this.#ledger = ledger;
    this.#options = options;
  }

  /**
   * Publishes `count` messages, and calls `fault` once a quarter of them are answered. The last quarter trickles
   * until it resolves, so that messages flow from its start to its end. It is an error if they do not.
   */
  async through(count: number, fault: () => Promise<void>): Promise<void> {
    let started = 0;
    let answered = 0;
    let isOver = false;
    let strike = (): void => {};
    const faulted = new Promise<void>((resolve) => (strike = resolve)).then(fault).then(() => {
      isOver = true;
      if (answered === count) throw new Error("the traffic ended before the fault did");
    });
    let turn = Promise.resolve();
    const pause = (): Promise<void> | undefined => (isOver ? undefined : sleep(TRICKLE));
    const call = async (): Promise<void> => {
      while (started < count) {
        const index = started++;
        if (!isOver && index > count * 0.75) await (turn = turn.then(pause));
        await this.#publish(index);
        if (++answered === Math.ceil(count / 4)) strike();
      }
    };
    await Promise.all([faulted, ...Array.from({ length: CALLERS }, call)]);
  }

  /** Publishes `count` messages at once. */
  async burst(count: number): Promise<void> {
    await Promise.all(Array.from({ length: count }, (_, index) => this.#publish(index)));
  }

  async #publish(index: number): Promise<void> {
    const { timeout, delayOf } = this.#options;
    const delay = delayOf?.(index) ?? 0;
    const number = this.#ledger.open(delay);
    const latest = performance.now() + timeout + DEADLINE_GRACE;
    const payment = { number, filler: FILLER };
    const options = { timeout, delay };
    try {
      await (number % 2 === 0
        ? this.bus.send(ENDPOINT, Payment, payment, options)
        : this.bus.publish(Payment, payment, options));
      this.#ledger.answered(number, "confirmed");
    } catch (error) {
      if (!(error instanceof PublishError)) throw error;
      this.#ledger.answered(number, error.outcome);
    }
    if (performance.now() > latest) this.#ledger.hang(1);
  }
}
