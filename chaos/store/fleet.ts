import { setTimeout as sleep } from "node:timers/promises";
import { type FaultProxy, startFaultProxy } from "@ackord/testkit";
import { type DatabaseServer, runAs, startPostgres } from "../../tools/postgres/postgres-server.js";
import type { Trial } from "../trial.js";
import type { Broker, StartBroker } from "./brokers.js";
import type { Variant, WorkerSettings } from "./worker-process.js";
import { Worker } from "./worker.js";

/** Longer than a lock on Service Bus, and than any delay in these scenarios. */
const LOST_AFTER = 60_000;
const LOOK_INTERVAL = 1_000;

/** A broker, a PostgreSQL behind a proxy, and processes of one program that use both. */
export class Fleet {
  readonly trial: Trial;
  readonly broker: Broker;
  readonly database: DatabaseServer;
  readonly proxy: FaultProxy;
  /** Given to each process that starts from now on. */
  variant: Variant = {};
  readonly #program: URL;
  readonly #workers = new Map<Worker, string>();
  readonly #marks = new Map<string, number>();

  static async start(trial: Trial, startBroker: StartBroker, program: URL): Promise<Fleet> {
    // A kill leaves the system's cache as it is, so waiting for the disk would only slow the run.
    const database = trial.own(await startPostgres({ fsync: "off" }));
    const proxy = trial.own(await startFaultProxy(database));
    return new Fleet(trial, await startBroker(trial, database, proxy), database, proxy, program);
  }

  private constructor(
    trial: Trial,
    broker: Broker,
    database: DatabaseServer,
    proxy: FaultProxy,
    program: URL,
  ) {
    this.trial = trial;
    this.broker = broker;
    this.database = database;
    this.proxy = proxy;
    this.#program = program;
  }

  async spawn(role: string, own: Partial<WorkerSettings> = {}): Promise<void> {
    const database = Object.assign(new URL(this.database.url), { port: this.proxy.port }).href;
    const settings = { ...this.variant, role, broker: this.broker.config, database, ...own };
    const worker = this.trial.own(new Worker(this.#program, settings, this.trial.ledger, this.#marks));
    this.#workers.set(worker, role);
    await this.trial.until(`a ${role} process had started`, () => worker.state === "running");
  }

  /** Those that are running, oldest first. */
  workers(role?: string): Worker[] {
    return [...this.#workers]
      .filter(([{ state }, its]) => state === "running" && its === (role ?? its))
      .map(([worker]) => worker);
  }

  /** Kills the oldest process of this role, and starts another. */
  async replace(role: string): Promise<void> {
    await this.workers(role)[0]?.kill();
    await this.spawn(role);
  }

  /** How often the processes have reported something, in all. */
  marks(name: string): number {
    return this.#marks.get(name) ?? 0;
  }

  query(...statements: string[]): Promise<Record<string, unknown>[]> {
    return runAs(this.database.url, ...statements);
  }

  async count(from: string): Promise<number> {
    return Number((await this.query(`select count(*) from ${from}`))[0]?.["count"]);
  }

  /** Waits until `unfinished` gives 0 and the outbox and the broker are empty, or nothing moves. Then all stop. */
  async settle(
    unfinished: () => Promise<number>,
    backlog = (): Promise<number> => this.broker.backlog(),
  ): Promise<void> {
    const { ledger } = this.trial;
    let last = Infinity;
    let movedAt = performance.now();
    for (;;) {
      const left = (await unfinished()) || (await this.count("ackord.outbox")) || (await backlog());
      if (left !== last) [last, movedAt] = [left, performance.now()];
      if (left === 0 || performance.now() - movedAt > LOST_AFTER) break;
      await sleep(LOOK_INTERVAL);
    }
    ledger.hang(last);
    await Promise.all(this.workers().map((worker) => worker.stop()));
    for (const name of ["parked", "critical"]) {
      if (this.marks(name) > 0) ledger.complain(`"${name}" was reported ${this.marks(name)} times`);
    }
  }

  /** Enters a line in the ledger for each row: whether its order `committed`, and how many `effects` it had. */
  async audit(query: string): Promise<void> {
    const { ledger } = this.trial;
    for (const { committed, effects } of await this.query(query)) {
      const number = ledger.open(0);
      ledger.answered(number, committed ? "confirmed" : "not-sent");
      for (let effect = 0; effect < Number(effects); effect++) {
        ledger.started(number, {}, false);
        ledger.finished(number);
      }
    }
  }
}
