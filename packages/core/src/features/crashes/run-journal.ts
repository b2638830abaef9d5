import { createHash, randomUUID } from "node:crypto";
import { lstatSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { z } from "zod";

/** A message that has crashed a process is among the first that the next one runs. */
const FIRST_RUNS = 256;
const KEPT_FOR = 86_400_000;

/** Tells this process from an earlier one with its id, as in a container. Its threads agree to within a moment. */
const STARTED_AT = Date.now() - process.uptime() * 1_000;

const entry = z.object({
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
 * Counts crashes where a broker cannot. Each of a process's first runs has a small file of digests in the temporary
 * folder while it lasts, so a file whose process has gone is a run that crashed. The calls are synchronous, since the
 * file must be there before the handler starts. If the disk fails them, only the broker's count is left.
 */
export class RunJournal {
  readonly #folder = join(tmpdir(), `ackord-runs-${process.getuid?.() ?? "user"}`);
  readonly #prefix: string;
  readonly #crashed = new Map<string, CrashRecord>();
  #isUsable = false;
  #runs = 0;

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
    if (!this.#isUsable) return () => {};
    this.#runs++;
    const file = join(this.#folder, this.#prefix + randomUUID());
    const run = { pid: process.pid, startedAt: STARTED_AT, isAlone, messages: messages.map(digest) };
    ignoringFailure(() => writeFileSync(file, JSON.stringify(run)));
    return () => ignoringFailure(() => rmSync(file));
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
    const run = entry.parse(JSON.parse(readFileSync(file, "utf8")));
    if (isAlive(run)) return;
    for (const message of run.messages) {
      const { crashes = 0, wasAlone = false } = this.#crashed.get(message) ?? {};
      this.#crashed.set(message, { crashes: crashes + 1, wasAlone: wasAlone || run.isAlone });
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
  return createHash("sha256").update(text).digest("hex").slice(0, 32);
}

function ignoringFailure(work: () => void): void {
  try {
    work();
  } catch {
    // A read-only or full disk must not stop a handler.
  }
}
