/** A program written against a release must still compile. Each release's examples and doc snippets stand for those. */

import { ok } from "node:assert";
import { snippets, type Sources, typeCheck } from "./type-check.js";
import { ROOT, run } from "./workspace.js";

/** Add the commit of each release. A server fetches a commit only by its full name. */
const RELEASES = ["e581f0108fc1e098b358e80730c02167dede85a4"];

const git = (...args: string[]): Promise<string> => run(ROOT, "git", ...args);

/** A shallow clone lacks the commit. */
async function fetchIfMissing(commit: string): Promise<void> {
  try {
    await git("cat-file", "-e", commit).catch(() => git("fetch", "--no-tags", "origin", commit));
  } catch (cause) {
    throw new Error(`This clone lacks the released commit ${commit}. Run "git fetch --unshallow"`, { cause });
  }
}

for (const commit of RELEASES) {
  await fetchIfMissing(commit);
  const sources: Sources = {};
  for (const file of (await git("ls-tree", "-r", "--name-only", commit)).trim().split("\n")) {
    const read = (): Promise<string> => git("show", `${commit}:${file}`);
    if (/^examples\/.*\.ts$/.test(file)) sources[file] = await read();
    else if (/^(?!api\/).*\.md$/.test(file)) Object.assign(sources, snippets(file, await read()));
  }
  const count = Object.keys(sources).length;
  ok(count > 0, `Found nothing to check in ${commit}`);
  await typeCheck("released", sources);
  console.log(`${count} examples and code blocks of release ${commit.slice(0, 7)} type-check`);
}
