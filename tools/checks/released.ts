/**
 * A program that follows the last release's manual must still compile, after the changelog's upgrade steps. That
 * release's examples and doc snippets stand for such programs.
 */

import { ok } from "node:assert";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { snippets, type Sources, typeCheck } from "./type-check.js";
import { ROOT, run } from "./workspace.js";

/** The commit of the last release. A server fetches a commit only by its full name. */
const RELEASE = "9d4c76da9a8fc271434b96cc6b95564d9e07b353";

/** Pages about the seams, which may change between releases. */
const NOT_FOR_USERS = ["docs/writing-an-adapter.md", "packages/core/WRITING-AN-ADAPTER.md"];

/** The changelog's upgrade steps that those programs need. The changelog must name each `from`. Empty it at a release. */
const UPGRADE_STEPS: readonly { readonly from: string; readonly to: string }[] = [];

const git = (...args: string[]): Promise<string> => run(ROOT, "git", ...args);

/** A shallow clone lacks the commit. */
async function fetchIfMissing(commit: string): Promise<void> {
  try {
    await git("cat-file", "-e", commit).catch(() => git("fetch", "--no-tags", "origin", commit));
  } catch (cause) {
    throw new Error(`This clone lacks the released commit ${commit}. Run "git fetch --unshallow"`, { cause });
  }
}

const changelog = readFileSync(join(ROOT, "CHANGELOG.md"), "utf8");
for (const { from } of UPGRADE_STEPS) ok(changelog.includes(from), `CHANGELOG.md has no step for ${from}`);

async function upgraded(file: string): Promise<string> {
  const released = await git("show", `${RELEASE}:${file}`);
  return UPGRADE_STEPS.reduce((text, { from, to }) => text.replaceAll(from, to), released);
}

await fetchIfMissing(RELEASE);
const sources: Sources = {};
for (const file of (await git("ls-tree", "-r", "--name-only", RELEASE)).trim().split("\n")) {
  // The NestJS example has its own compiler settings and dependencies. Its page in the manual stands for it.
  if (NOT_FOR_USERS.includes(file) || /^(?:api|examples\/nestjs)\//.test(file)) continue;
  if (/^examples\/.*\.ts$/.test(file)) sources[file] = await upgraded(file);
  else if (file.endsWith(".md")) Object.assign(sources, snippets(file, await upgraded(file)));
}
const count = Object.keys(sources).length;
ok(count > 0, `Found nothing to check in ${RELEASE}`);
await typeCheck("released", sources);
console.log(`${count} examples and code blocks of release ${RELEASE.slice(0, 7)} type-check`);
