import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import type { ClientName, Measurement, Reply, Task } from "./contender/protocol.js";

/** Seconds. */
const LIMIT = 20;
const SOAK_LIMIT = 900;

/** One client in a process of its own, compiled and with no loader, as it would run in production. */
export class ContenderProcess {
  readonly #child: ChildProcess;
  readonly #ended: Promise<unknown>;

  /** With `profiles`, the process writes a CPU profile to that folder when it ends. `bench` is the folder that it runs from. */
  constructor(name: ClientName, profiles: string | undefined, bench: string | URL = import.meta.url) {
    const profiling = profiles
      ? ["--cpu-prof", `--cpu-prof-dir=${profiles}`, `--cpu-prof-name=${name}.cpuprofile`]
      : [];
    this.#child = fork(new URL("dist/main.js", bench), [name], {
      execArgv: ["--expose-gc", ...profiling],
    });
    this.#ended = once(this.#child, "exit");
  }

  /** After a rejection the process is gone. */
  async perform(task: Task): Promise<Measurement> {
    const child = this.#child;
    const limit = task.workload.kind === "soak" ? SOAK_LIMIT : LIMIT;
    let timer: NodeJS.Timeout | undefined;
    try {
      return await new Promise<Measurement>((resolve, reject) => {
        timer = setTimeout(() => reject(new Error(`not done in ${limit} s`)), limit * 1000);
        void this.#ended.then(() => reject(new Error("crashed")));
        child.on("message", (reply: Reply) => {
          if ("failure" in reply) reject(new Error(reply.failure));
          else resolve(reply.measurement);
        });
        child.send(task);
      });
    } catch (error) {
      child.kill("SIGKILL");
      throw error;
    } finally {
      clearTimeout(timer);
      child.removeAllListeners("message");
    }
  }

  async close(): Promise<void> {
    if (this.#child.connected) this.#child.disconnect();
    await this.#ended;
  }
}
