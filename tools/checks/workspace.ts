import { execFile } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { promisify } from "node:util";

export const ROOT: string = resolve(import.meta.dirname, "../..");

/** The version that the README's commands use. */
export const PNPM: readonly string[] = ["-y", "pnpm@12.30.1"];

export interface Manifest {
  readonly name: string;
  readonly dependencies?: Record<string, string>;
  readonly peerDependencies?: Record<string, string>;
  readonly peerDependenciesMeta?: Record<string, unknown>;
  readonly scripts?: Record<string, string>;
  readonly main?: string;
  readonly typesVersions?: Record<string, Record<string, string[]>>;
  readonly exports?: Record<string, string | Conditions>;
}

type Conditions = Readonly<Record<"ackord-source" | "module-sync" | "require" | "default", string>>;

export function readManifest(folder: string): Manifest {
  return JSON.parse(readFileSync(join(folder, "package.json"), "utf8")) as Manifest;
}

export const PACKAGES: readonly { readonly folder: string; readonly manifest: Manifest }[] = readdirSync(
  join(ROOT, "packages"),
).map((name) => {
  const folder = join(ROOT, "packages", name);
  return { folder, manifest: readManifest(folder) };
});

export function bin(name: string): string {
  return join(ROOT, "node_modules/.bin", name);
}

/** Gives the program's output, or throws with all of it. */
export async function run(cwd: string, program: string, ...args: string[]): Promise<string> {
  // A package manager that runs this script passes its own settings on, and a user's would have none of them.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(npm_(?!config_registry)|pnpm_)/.test(name)),
  );
  // Nothing reads the report.
  env["npm_config_audit"] = "false";
  try {
    return (await promisify(execFile)(program, args, { cwd, env, timeout: 900_000 })).stdout;
  } catch (error) {
    const { stdout, stderr } = error as { stdout?: string; stderr?: string };
    throw new Error(`${program} ${args.join(" ")} failed in ${cwd}\n${stdout}${stderr}`);
  }
}

/** Each `ts` block of a Markdown file, with the line that its code starts on. */
export function codeBlocks(markdown: string): { readonly line: number; readonly code: string }[] {
  return [...markdown.matchAll(/^ *```ts\n([^]*?)^ *```/gm)].map(({ index, 1: code = "" }) => ({
    line: markdown.slice(0, index).split("\n").length + 1,
    code,
  }));
}

/** The file that a code block is to be saved in, if its first line is a comment such as `// main.ts`. */
export function fileNameOf(code: string): string | undefined {
  return /^\/\/ ([\w.-]+\.ts)\n/.exec(code)?.[1];
}
