import { setTimeout as sleep } from "node:timers/promises";
import { connect, type Transport, type WindowOptions } from "@ackord/core";
import { systemClock } from "@ackord/core/adapter";
import { GAVE_UP, within } from "@ackord/core/internal";
import { Consumer } from "./consumer.js";
import { Ledger } from "./ledger.js";
import type { ConsumerSettings, ReportedEvent } from "./protocol.js";
import { Traffic, type TrafficOptions } from "./traffic.js";

const WAIT_LIMIT = 120_000;
/** RabbitMQ sends a dead letter again after three minutes without a confirm, and delays are dead letters. */
const LOST_AFTER = 200_000;
/** RabbitMQ counts a quorum queue every five seconds, so an earlier count may be out of date. */
const AFTERMATH = 6_000;
const CLOSE_LIMIT = 40_000;

/** A fault, and the traffic that it strikes. It rejects if it cannot show that the fault struck. */
export type Scenario = (trial: Trial) => Promise<void>;

/** One run of a scenario: its ledger, and everything that it has started. */
export class Trial {
  readonly ledger = new Ledger();
  /** Multiplies the traffic of a scenario that uses a store. */
  readonly scale: number;
  /** What shows that the faults struck. */
  readonly evidence: string[] = [];
  readonly #consumers: Consumer[] = [];
  readonly #traffic: Traffic[] = [];
  readonly #owned: AsyncDisposable[] = [];

  constructor(scale: number) {
    this.scale = scale;
  }

  /** How far it has come. A scenario that fills the ledger only at its end gives its own. */
  progress = async (): Promise<string> => {
    const { sent, confirmed, handled } = this.ledger.totals();
    return `${sent} sent, ${confirmed} confirmed, ${handled} handled`;
  };

  /** Disposes of a broker or proxy when the trial closes. */
  own<Resource extends AsyncDisposable>(resource: Resource): Resource {
    this.#owned.push(resource);
    return resource;
  }

  async consumer(settings: ConsumerSettings): Promise<Consumer> {
    const consumer = new Consumer(this.ledger, settings);
    this.#consumers.push(consumer);
    await this.until("a consumer had started", () => consumer.state === "running");
    return consumer;
  }

  async traffic(
    transport: Transport,
    options: Partial<TrafficOptions> & Pick<WindowOptions, "maxOutstanding"> = {},
  ): Promise<Traffic> {
    const { timeout = 30_000, delayOf, maxOutstanding } = options;
    const bus = await connect({ transport, publish: { maxOutstanding } });
    const traffic = new Traffic(bus, this.ledger, { timeout, delayOf });
    this.#traffic.push(traffic);
    return traffic;
  }

  /** How often the consumers have reported an event, in all. */
  events(name: ReportedEvent): number {
    return this.#consumers.reduce((sum, { events }) => sum + events[name], 0);
  }

  /** Notes how often something happened. A fault that left no such mark has tested nothing. */
  witness(what: string, count: number): void {
    this.evidence.push(`${what}: ${count.toLocaleString("en")}`);
    if (count === 0) this.ledger.complain(`the fault did not strike, since there were no ${what}`);
  }

  async until(what: string, holds: () => boolean | Promise<boolean>): Promise<void> {
    const deadline = performance.now() + WAIT_LIMIT;
    while (!(await holds())) {
      if (performance.now() > deadline) throw new Error(`gave up waiting until ${what}`);
      await sleep(20);
    }
  }

  /** Handlers are short, so a fault at a random moment may find the consumer idle or reconnecting. */
  untilHandling(consumer: Consumer): Promise<void> {
    return this.until("the consumer was in a handler", () => consumer.running > 0);
  }

  /**
   * Waits until every confirmed message is handled and the broker is empty, or until nothing moves any more. Then it
   * closes every bus.
   *
   * @param backlog - Counts the messages in all of the broker's queues, unsettled, delayed and dead ones included.
   */
  async settle(backlog: () => Promise<number>): Promise<void> {
    let last = "";
    let changedAt = performance.now();
    for (;;) {
      const { lost, handled, rerun } = this.ledger.totals();
      const progress = [handled, rerun, this.events("suppressed")].join();
      if (progress !== last) changedAt = performance.now();
      last = progress;
      const stillFor = performance.now() - changedAt;
      if (stillFor > LOST_AFTER) {
        this.ledger.hang(await backlog());
        break;
      }
      if (stillFor > AFTERMATH && lost === 0 && (await backlog()) === 0) break;
      await sleep(1_000);
    }
    await Promise.all(this.#consumers.map((consumer) => consumer.stop()));
    for (const { bus } of this.#traffic) {
      if ((await within(systemClock, CLOSE_LIMIT, bus.close())) === GAVE_UP) this.ledger.hang(1);
    }
    for (const name of ["parked", "critical"] as const) {
      if (this.events(name) > 0) this.ledger.complain(`"${name}" was reported ${this.events(name)} times`);
    }
  }

  async close(): Promise<void> {
    await Promise.all(this.#consumers.map((consumer) => consumer.kill()));
    await Promise.all(
      this.#traffic.map(({ bus }) => within(systemClock, CLOSE_LIMIT, bus.close({ timeout: 0 }))),
    );
    for (const resource of this.#owned.toReversed()) await resource[Symbol.asyncDispose]();
  }
}
