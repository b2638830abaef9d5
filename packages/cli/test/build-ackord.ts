import { execFile } from "node:child_process";
import { cp, readdir, symlink } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
const PACKAGES = await readdir(join(ROOT, "packages"));
const PARTS = ["package.json", "tsconfig.build.json", "src", "node_modules"];

/**
 * Compiles a copy of the workspace, and gives the command's package there. Compiled, the command starts three
 * times as fast as under a loader, and meets TypeScript modules as a user's does.
 */
export async function buildAckord(folder: string) {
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
  const cli = join(folder, "packages/cli");
  const tsc = join(ROOT, "node_modules/.bin/tsc");
  await promisify(execFile)(tsc, ["-b", "--noCheck", join(cli, "tsconfig.build.json")]);
  return cli;
}
