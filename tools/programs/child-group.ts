import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";

// The watcher's `read` returns when our end of the pipe closes, so the group dies even if we are killed.
const WATCHED = 'exec 3<&0; (read _ <&3; kill -KILL 0) & exec "$0" "$@" </dev/null';

const OUTPUT_KEPT = 8_000;

/** A program and its children, in a process group that cannot outlive this process. */
export class ChildGroup {
  readonly #child: ChildProcess;
  readonly #ended: Promise<unknown>;
  #output = "";

  constructor(program: string, args: readonly string[], env: NodeJS.ProcessEnv) {
    this.#child = spawn("sh", ["-c", WATCHED, program, ...args], { env, detached: true });
    this.#ended = once(this.#child, "close");
    for (const stream of [this.#child.stdout, this.#child.stderr]) {
      stream?.on("data", (chunk: Buffer) => {
        this.#output = (this.#output + chunk.toString()).slice(-OUTPUT_KEPT);
      });
    }
  }

  get running(): boolean {
    return this.#child.exitCode === null && this.#child.signalCode === null;
  }

  /** The end of what it has printed. */
  get output(): string {
    return this.#output;
  }

  /** Asks the program to stop, and waits. */
  async stop(): Promise<void> {
    this.#child.kill("SIGTERM");
    await this.#ended;
  }

  async kill(): Promise<void> {
    this.#child.stdin?.destroy();
    await this.#ended;
  }
}
