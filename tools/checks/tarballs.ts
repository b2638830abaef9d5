import { join } from "node:path";
import { bin, PACKAGES, ROOT, run } from "./workspace.js";

/** Builds once, where each package's `prepack` would build again, and gives a tarball for each of `PACKAGES`. */
export async function packAll(destination: string): Promise<string[]> {
  await run(ROOT, "npm", "run", "build");
  const folders = PACKAGES.map(({ folder }) => folder);
  const names = await run(destination, "npm", "pack", "--ignore-scripts", "--silent", ...folders);
  return names
    .trim()
    .split("\n")
    .map((name) => join(destination, name));
}

/** Runs publint and attw on what `packAll` gave. */
export async function lintAll(tarballs: readonly string[]): Promise<void> {
  const checked = tarballs.map(async (tarball, index) => {
    const manifest = PACKAGES[index]?.manifest;
    await run(ROOT, bin("publint"), "--strict", tarball);
    if (manifest?.main) await run(ROOT, bin("attw"), tarball);
    console.log(`${manifest?.name} is packaged correctly`);
  });
  await Promise.all(checked);
}
