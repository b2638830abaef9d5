import { join } from "node:path";
import { PACKAGES, ROOT, run } from "./workspace.js";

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
