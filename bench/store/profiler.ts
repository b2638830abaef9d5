import { mkdirSync, writeFileSync } from "node:fs";
import type { Profiler as V8 } from "node:inspector";
import { Session } from "node:inspector/promises";
import { availableParallelism, cpus } from "node:os";
import { median, rounded } from "../report/figures.js";
import { FOLDER, profileTable } from "../report/profile.js";
import { table } from "../report/tables.js";
import { processCpu } from "../sites/process-cpu.js";

const COLUMNS = ["Client µs", "Broker µs", "Database and kernel µs", "Idle µs"];

/** Says where one side of a comparison spends the machine's time, and the client's. */
export class Profiler {
  readonly #name: string;
  readonly #rounds: number[][] = [];
  #profile: V8.Profile | undefined;

  constructor(name: string) {
    this.#name = name;
  }

  /** Watches until `work` has ended. */
  async watch<Result>(brokerPid: number, messages: number, work: Promise<Result>): Promise<Result> {
    const session = new Session();
    session.connect();
    await session.post("Profiler.enable");
    await session.post("Profiler.start");
    const before = usage(brokerPid);
    const result = await work;
    this.#rounds.push(usage(brokerPid).map((used, index) => (used - before[index]!) / messages));
    this.#profile = (await session.post("Profiler.stop")).profile;
    session.disconnect();
    return result;
  }

  /** The median of the rounds, and the client's profile in the last of them, which it also saves. */
  report(): string {
    if (!this.#profile) return "";
    mkdirSync(FOLDER, { recursive: true });
    const path = `${FOLDER}${this.#name}.cpuprofile`;
    writeFileSync(path, JSON.stringify(this.#profile));
    const cells = COLUMNS.map((_, index) => rounded(median(this.#rounds.map((round) => round[index]!))));
    return `\n${this.#name}\n${table(COLUMNS, [cells])}\n\n${profileTable(path)}\n`;
  }
}

/** PostgreSQL is many processes that come and go, so it counts as whatever else the machine did. */
function usage(brokerPid: number): number[] {
  const [client, broker] = [processCpu(process.pid), processCpu(brokerPid)];
  const busy = cpus().reduce((sum, { times }) => sum + times.user + times.sys + times.irq, 0) * 1000;
  return [client, broker, busy - client - broker, performance.now() * 1000 * availableParallelism() - busy];
}
