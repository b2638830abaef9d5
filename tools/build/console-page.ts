import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { pageAssets } from "../../packages/console/src/page-assets.js";

/** Replaces the console's module that bundles its page with one that holds the bundle. */
export async function writeConsolePage(folder: string): Promise<void> {
  const code = `export async function pageAssets() {\n  return ${JSON.stringify(await pageAssets())};\n}\n`;
  await writeFile(join(folder, "dist/page-assets.js"), code);
}
