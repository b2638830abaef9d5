import type { Manifest } from "../checks/workspace.js";

type EntryFields = Pick<Manifest, "main" | "typesVersions" | "exports">;

/** The fields of a manifest that lead to the build, derived from the `ackord-source` file of each export. */
export function entryPoints({ exports = {} }: Manifest): EntryFields {
  const all: NonNullable<Manifest["exports"]> = {};
  const subpaths: Record<string, string[]> = {};
  let main: string | undefined;
  for (const [subpath, target] of Object.entries(exports)) {
    if (typeof target === "string") {
      all[subpath] = target;
      continue;
    }
    const source = target["ackord-source"];
    const name = source.slice("./src/".length, -".ts".length);
    const [module, commonJs] = [`./dist/${name}.js`, `./dist/cjs/${name}.js`];
    // Node takes `module-sync` for `require()` too, and so loads one copy. Jest and TypeScript take `require`.
    all[subpath] = { "ackord-source": source, "module-sync": module, require: commonJs, default: module };
    if (subpath === ".") main = commonJs;
    else subpaths[subpath.slice("./".length)] = [`./dist/cjs/${name}.d.ts`];
  }
  // TypeScript's `"module": "commonjs"` ignores `exports`, and reads these two.
  const typesVersions = Object.keys(subpaths).length > 0 ? { "*": subpaths } : undefined;
  return { main, typesVersions, exports: all };
}
