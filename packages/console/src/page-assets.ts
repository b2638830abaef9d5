import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

/** The page, bundled. */
export interface PageAssets {
  readonly script: string;
  readonly style: string;
}

/**
 * Bundles the page. This runs only from source: the package's build calls it, and replaces this module with one
 * that holds the result. So the package needs no bundler, and no file beside its code.
 */
export async function pageAssets(): Promise<PageAssets> {
  const { outputFiles } = await build({
    absWorkingDir: fileURLToPath(new URL("../page", import.meta.url)),
    entryPoints: ["main.tsx", "styles/main.css"],
    outdir: "out",
    bundle: true,
    minify: true,
    write: false,
    jsx: "automatic",
    jsxImportSource: "preact",
    tsconfigRaw: {},
    target: ["chrome123", "firefox120", "safari17.5"],
  });
  const [script = "", style = ""] = outputFiles.map(({ text }) => text);
  const preact = dirname(createRequire(import.meta.url).resolve("preact/package.json"));
  return {
    script: `/*! This holds Preact.\n${await readFile(join(preact, "LICENSE"), "utf8")}*/\n${script}`,
    style,
  };
}
