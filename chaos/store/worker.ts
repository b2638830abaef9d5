import { type ChildProcess, fork } from "node:child_process";
import { on, once } from "node:events";
import { systemClock } from "@ackord/core/adapter";
import { GAVE_UP, within } from "@ackord/core/internal";
import type { Ledger } from "../ledger.js";
import type { WorkerSettings } from "./worker-process.js";

const EXIT_LIMIT = 90_000;

/** A process with a store, seen from its parent. What it did is read from the database. */
export class Worker implements AsyncDisposable {
  state: "starting" | "running" | "stopping" | "killed" = "starting";
  readonly #role: string;
  readonly #ledger: Ledger;
  readonly #child: ChildProcess;
  readonly #exited: Promise<unknown>;

  /** `marks` counts what the process reports, by name. */
  constructor(program: URL, settings: WorkerSettings, ledger: Ledger, marks: Map<string, number>) {
    this.#role = settings.role;
    this.#ledger = ledger;
    const execArgv = program.pathname.endsWith(".ts") ? process.execArgv : [];
    this.#child = fork(program, [JSON.stringify(settings)], { execArgv });
    this.#exited = once(this.#child, "exit").then(([code]) => {
      const isExpected = this.state === "killed" || (this.state === "stopping" && code === 0);
      if (!isExpected) ledger.complain(`a ${settings.role} process ended by itself, with code ${code}`);
    });
    this.#child.on("message", (mark: string) => {
      if (mark === "ready" && this.state === "starting") this.state = "running";
      marks.set(mark, (marks.get(mark) ?? 0) + 1);
    });
  }

  /** Resolves when it next reports this. */
  async next(wanted: string): Promise<void> {
    for await (const [mark] of on(this.#child, "message")) if (mark === wanted) return;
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

  /** Has it finish what it has begun, close its bus and its pool, and end. */
  async stop(): Promise<void> {
    if (this.state !== "running") return;
    this.state = "stopping";
    this.#child.kill("SIGTERM");
    if ((await within(systemClock, EXIT_LIMIT, this.#exited)) !== GAVE_UP) return;
    this.#ledger.hang(1);
    this.#ledger.complain(`a ${this.#role} process did not end when it was told to`);
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.kill();
  }
}
