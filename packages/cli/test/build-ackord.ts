import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { cp, mkdtemp, readdir, rename, symlink } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { inject } from "vitest";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
const PACKAGES = await readdir(join(ROOT, "packages"));
const PARTS = ["package.json", "tsconfig.build.json", "src", "node_modules"];

/**
 * Gives the command's package in a compiled copy of the workspace, which the files of one run share. Compiled, the
 * command starts three times as fast as under a loader, and meets TypeScript modules as a user's does.
 */
export async function buildAckord() {
  const built = join(inject("runFolder"), "compiled");
  if (!existsSync(built)) {
    const folder = await mkdtemp(built);
    await compileInto(folder);
    // Another file may have finished first.
    await rename(folder, built).catch((error) => existsSync(built) || Promise.reject(error));
  }
  return join(built, "packages/cli");
}

async function compileInto(folder: string) {
  const paths = PACKAGES.flatMap((name) => PARTS.map((part) => join("packages", name, part)));
  // The links between the packages are relative, so in the copy they point at each other.
  for (const path of [
    ...paths,
    "tsconfig.base.json",
    "packages/cli/test/fixtures",
    "packages/console/page",
  ]) {
    await cp(join(ROOT, path), join(folder, path), { recursive: true, verbatimSymlinks: true });
  }
  await symlink(join(ROOT, "node_modules"), join(folder, "node_modules"));
  const tsc = join(ROOT, "node_modules/.bin/tsc");
  await promisify(execFile)(tsc, ["-b", "--noCheck", join(folder, "packages/cli/tsconfig.build.json")]);
}
