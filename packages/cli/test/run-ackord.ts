import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, vi } from "vitest";
import { buildAckord } from "./build-ackord.js";

vi.setConfig({ testTimeout: 180_000, maxConcurrency: 4 });

const scratch = mkdtempSync(join(tmpdir(), "ackord-cli-"));
afterAll(() => rmSync(scratch, { recursive: true }));
const cli = await buildAckord();

export interface RunOptions {
  readonly broker?: string;
  readonly input?: string | Buffer;
  /** A module to run before the command. */
  readonly preload?: string;
  readonly env?: Readonly<Record<string, string>>;
}

/** Starts the command as a real process. Nothing reads its output until `finish` is called. */
export function startAckord(args: readonly string[], options: RunOptions = {}) {
  const { broker, input, preload, env } = options;
  const flags = preload === undefined ? [] : ["--import", fixture(preload)];
  const child = spawn(process.execPath, [...flags, join(cli, "dist/main.js"), ...args], {
    env: {
      ...process.env,
      BROKER_URL: broker,
      DATABASE_URL: "",
      RABBITMQ_MANAGEMENT_URL: "",
      NODE_OPTIONS: "",
      NODE_NO_WARNINGS: "1",
      ...env,
    },
    timeout: 120_000,
    killSignal: "SIGKILL",
  });
  child.stdin.on("error", () => {}).end(input);
  const closed = once(child, "close");
  let stderr = "";
  child.stderr.setEncoding("utf8").on("data", (text: string) => (stderr += text));
  return {
    child,
    async finish() {
      let stdout = "";
      child.stdout.setEncoding("utf8").on("data", (text: string) => (stdout += text));
      const [code] = await closed;
      return { code: code as number | null, stdout, stderr };
    },
  };
}

export function ackord(args: readonly string[], options?: RunOptions) {
  return startAckord(args, options).finish();
}

export function fixture(name: string) {
  return join(cli, "test/fixtures", name);
}

let files = 0;

export function scratchFile(content: string | Buffer, extension = "json") {
  const path = join(scratch, `${++files}.${extension}`);
  writeFileSync(path, content);
  return path;
}
