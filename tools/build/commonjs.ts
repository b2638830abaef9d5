import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { cp, rm, writeFile } from "node:fs/promises";
import { dirname, join, sep } from "node:path";
import { build, type Plugin } from "esbuild";

/** Dependencies that are ES modules only. Jest cannot load those, so the file that imports one gets a copy. */
const COPIED_IN = ["@exodus/bytes"];

/** Each module stays a file of its own, so that two entry points share their classes and state. */
const keepImports: Plugin = {
  name: "keep-imports",
  setup(bundler) {
    bundler.onResolve({ filter: /./ }, ({ kind, path, importer }) => {
      const isCopied = COPIED_IN.some((name) => path.startsWith(name) || importer.includes(join(name, sep)));
      return kind === "entry-point" || isCopied ? undefined : { external: true };
    });
  },
};

/** Turns a package's ES modules and declarations in `dist` into CommonJS in `dist/cjs`. */
export async function writeCommonJs(folder: string): Promise<void> {
  const from = join(folder, "dist");
  const to = join(from, "cjs");
  // The list comes from the source, since the compiler leaves the output of a deleted file behind.
  const modules = readdirSync(join(folder, "src"), { recursive: true, encoding: "utf8" })
    .filter((file) => /(?<!\.d)\.ts$/.test(file))
    .map((file) => file.slice(0, -".ts".length));
  await rm(to, { recursive: true, force: true });
  const { metafile } = await build({
    absWorkingDir: folder,
    entryPoints: modules.map((name) => ({ in: join(from, `${name}.js`), out: name })),
    outdir: to,
    format: "cjs",
    platform: "node",
    bundle: true,
    treeShaking: true,
    metafile: true,
    plugins: [keepImports],
    supported: { "dynamic-import": false },
    logOverride: { "empty-import-meta": "error" },
  });
  await Promise.all(modules.map((name) => cp(join(from, `${name}.d.ts`), join(to, `${name}.d.ts`))));
  await writeFile(join(to, "package.json"), '{ "type": "commonjs", "sideEffects": false }\n');

  const inputs = Object.keys(metafile.inputs);
  for (const name of COPIED_IN.filter((each) => inputs.some((input) => input.includes(`${each}/`)))) {
    const licence = readFileSync(join(dirname(createRequire(from).resolve(name)), "LICENSE"), "utf8");
    await writeFile(join(to, "NOTICE"), `This folder holds a copy of ${name}.\n\n${licence}\n`, {
      flag: "a",
    });
  }
}
