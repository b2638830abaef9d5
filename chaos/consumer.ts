import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { systemClock } from "@ackord/core/adapter";
import { GAVE_UP, within } from "@ackord/core/internal";
import type { Ledger } from "./ledger.js";
import type { ConsumerSettings, Reply, ReportedEvent, Request } from "./protocol.js";

/** A handler takes up to this many milliseconds, so that a fault always finds some running. */
const LONGEST_WORK = 8;
const CLOSE_LIMIT = 120_000;
/** Shorter than the timers that end a leaked socket. */
const EXIT_LIMIT = 10_000;

/** A consumer process, seen from the process that keeps the ledger. */
export class Consumer {
  readonly events: Record<ReportedEvent, number> = {
    down: 0,
    leaseLost: 0,
    suppressed: 0,
    retried: 0,
    parked: 0,
    critical: 0,
  };
  state: "starting" | "running" | "stopping" | "closed" | "killed" = "starting";
  /** How many of its handlers are running. */
  running = 0;
  readonly #ledger: Ledger;
  readonly #sharesStore: boolean;
  readonly #child: ChildProcess;
  readonly #exited: Promise<unknown>;
  /** The keys for which the store's last answer to this process was that it had nothing. */
  readonly #missed = new Set<string>();
  #onClosed = (): void => {};

  constructor(ledger: Ledger, settings: ConsumerSettings) {
    this.#ledger = ledger;
    this.#sharesStore = settings.sharesStore ?? false;
    this.#child = fork(new URL("consumer-main.ts", import.meta.url), [JSON.stringify(settings)]);
    this.#exited = once(this.#child, "exit").then(([code]) => {
      const isExpected = this.state === "killed" || (this.state === "closed" && code === 0);
      if (!isExpected) ledger.complain(`a consumer process ended by itself, with code ${code}`);
    });
    this.#child.on("message", ({ ticket, request }: { ticket: number; request: Request }) => {
      // The process may have been killed since it asked.
      void this.#answer(request).then((value) => this.#child.send({ ticket, value }, () => {}));
    });
  }

  /** Stops it in its tracks until `meanwhile` has resolved. */
  async freeze(meanwhile: () => Promise<unknown>): Promise<void> {
    this.#child.kill("SIGSTOP");
    await meanwhile().finally(() => this.#child.kill("SIGCONT"));
  }

  async kill(): Promise<void> {
    this.state = "killed";
    this.#child.kill("SIGKILL");
    await this.#exited;
  }

  /** Has it settle what it holds, close its bus and end. */
  async stop(): Promise<void> {
    if (this.state !== "running") return;
    this.state = "stopping";
    this.#child.kill("SIGTERM");
    const closed = new Promise<void>((resolve) => (this.#onClosed = resolve));
    if ((await within(systemClock, CLOSE_LIMIT, closed)) === GAVE_UP) this.#ledger.hang(1);
    else if ((await within(systemClock, EXIT_LIMIT, this.#exited)) === GAVE_UP)
      this.#ledger.complain("a closed bus left a socket or timer that kept its process alive");
  }

  async #answer(request: Request): Promise<Reply["value"]> {
    const ledger = this.#ledger;
    if (request.kind === "ready" && this.state === "starting") this.state = "running";
    if (request.kind === "event") this.events[request.name]++;
    if (request.kind === "closed" && this.state === "stopping") {
      this.state = "closed";
      ledger.hang(request.unsettled);
      this.#onClosed();
    }
    if (request.kind === "work") await this.#work(request.number, request.key);
    if (request.kind === "set") ledger.store.set(request.key, request.outcome);
    if (request.kind !== "get") return undefined;
    const outcome = ledger.store.get(request.key);
    if (outcome === undefined) this.#missed.add(request.key);
    else this.#missed.delete(request.key);
    return outcome;
  }

  async #work(number: number, key: string): Promise<void> {
    const couldKnowOfOthers = this.#sharesStore && !this.#missed.delete(key);
    this.#ledger.started(number, this, couldKnowOfOthers);
    this.running++;
    await sleep(number % LONGEST_WORK);
    this.running--;
    if (this.state !== "killed") this.#ledger.finished(number);
  }
}
