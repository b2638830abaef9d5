import { join } from "node:path";
import { bin, PACKAGES, PNPM, ROOT, run } from "./workspace.js";

/** Builds once, where each package's `prepack` would build again, and gives a tarball for each of `PACKAGES`. */
export async function packAll(destination: string): Promise<string[]> {
  await run(ROOT, "npm", "run", "build");
  // pnpm packs the same files as npm, which first walks every package's dependencies.
  const pack = ["--filter=./packages/*", "--config.ignore-scripts=true", "pack"];
  await run(ROOT, "npx", ...PNPM, ...pack, "--out", join(destination, "%s.tgz"));
  return PACKAGES.map(({ manifest }) =>
    join(destination, `${manifest.name.replace("@ackord/", "ackord-")}.tgz`),
  );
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
