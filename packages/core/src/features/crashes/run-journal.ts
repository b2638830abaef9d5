import { hash, randomUUID } from "node:crypto";
import {
  closeSync,
  lstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { z } from "zod";

/** A message that has crashed a process is among the first that the next one runs. */
const FIRST_RUNS = 256;
const KEPT_FOR = 86_400_000;

/** Tells this process from an earlier one with its id, as in a container. Its threads agree to within a moment. */
const STARTED_AT = Date.now() - process.uptime() * 1_000;

/** A line that begins a run. One that ends it has only the run's number. */
const entry = z.object({
  run: z.int(),
  pid: z.int().positive(),
  startedAt: z.number(),
  isAlone: z.boolean(),
  messages: z.array(z.string()),
});

/** The runs of a message that ended with their process. */
export interface CrashRecord {
  crashes: number;
  /** Whether it was on trial in one of them. */
  wasAlone: boolean;
}

/**
 * Counts crashes where a broker cannot. Each of a process's first runs is noted, as digests, in a file in the temporary
 * folder. So a run that has no end there, and whose process has gone, has crashed. Runs that overlap share a file, which
 * goes with the last of them. The calls are synchronous, since the note must be there before the handler starts. If the
 * disk fails them, only the broker's count is left.
 */
export class RunJournal {
  readonly #folder = join(tmpdir(), `ackord-runs-${process.getuid?.() ?? "user"}`);
  readonly #prefix: string;
  readonly #crashed = new Map<string, CrashRecord>();
  #isUsable = false;
  #runs = 0;
  #file: { readonly path: string; readonly descriptor: number; running: number } | undefined;

  constructor(endpoint: string) {
    this.#prefix = `${digest(endpoint)}.`;
    ignoringFailure(() => this.#read());
  }

  get hasCrashes(): boolean {
    return this.#crashed.size > 0;
  }

  /** Whether a run that is no trial is still worth noting. */
  get isWatching(): boolean {
    return this.#isUsable && this.#runs < FIRST_RUNS;
  }

  recordOf(message: string): CrashRecord | undefined {
    return this.#crashed.get(digest(message));
  }

  /** Gives what to call when the run has ended. */
  note(messages: readonly string[], isAlone: boolean): () => void {
    const run = ++this.#runs;
    if (this.#isUsable && !this.#file) ignoringFailure(() => this.#open());
    const file = this.#file;
    if (!file) return () => {};
    const write = (line: unknown): void =>
      ignoringFailure(() => writeSync(file.descriptor, `${JSON.stringify(line)}\n`));
    file.running++;
    write({ run, pid: process.pid, startedAt: STARTED_AT, isAlone, messages: messages.map(digest) });
    return () => {
      if (--file.running > 0) return write(run);
      this.#file = undefined;
      ignoringFailure(() => closeSync(file.descriptor));
      ignoringFailure(() => rmSync(file.path));
    };
  }

  #open(): void {
    const path = join(this.#folder, this.#prefix + randomUUID());
    this.#file = { path, descriptor: openSync(path, "wx"), running: 0 };
  }

  #read(): void {
    mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
    // Another user could have made the folder, to have messages parked.
    const folder = lstatSync(this.#folder);
    this.#isUsable = folder.isDirectory() && folder.uid === (process.getuid?.() ?? folder.uid);
    if (this.#isUsable)
      for (const name of readdirSync(this.#folder)) ignoringFailure(() => this.#count(name));
  }

  #count(name: string): void {
    const file = join(this.#folder, name);
    if (lstatSync(file).mtimeMs < Date.now() - KEPT_FOR) return rmSync(file);
    if (!name.startsWith(this.#prefix)) return;
    const lines = readFileSync(file, "utf8")
      .split("\n")
      .slice(0, -1)
      .map((line): unknown => JSON.parse(line));
    const ended = new Set(lines);
    for (const run of lines.filter((line) => typeof line !== "number").map((line) => entry.parse(line))) {
      if (ended.has(run.run) || isAlive(run)) continue;
      for (const message of run.messages) {
        const { crashes = 0, wasAlone = false } = this.#crashed.get(message) ?? {};
        this.#crashed.set(message, { crashes: crashes + 1, wasAlone: wasAlone || run.isAlone });
      }
    }
  }
}

function isAlive({ pid, startedAt }: z.infer<typeof entry>): boolean {
  if (pid === process.pid) return Math.abs(startedAt - STARTED_AT) < 100;
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

function digest(text: string): string {
  return hash("sha256", text).slice(0, 32);
}

function ignoringFailure(work: () => void): void {
  try {
    work();
  } catch {
    // A read-only or full disk must not stop a handler.
  }
}
