/** Checks the manifests of the built packages. With `--update`, only writes the fields that lead to the build. */

import { deepStrictEqual } from "node:assert";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { entryPoints } from "../build/entry-points.js";
import { bin, PACKAGES, readManifest, ROOT, run } from "./workspace.js";

const { values } = parseArgs({ options: { update: { type: "boolean", default: false } } });

for (const { folder, manifest } of PACKAGES) {
  const scripts = { ...manifest.scripts, prepack: "node --import tsx ../../tools/build/main.ts" };
  const wanted = JSON.stringify({ ...manifest, ...entryPoints(manifest), scripts }, undefined, 2);
  if (values.update) writeFileSync(join(folder, "package.json"), wanted);
  else deepStrictEqual(manifest, JSON.parse(wanted), `Pass --update to complete ${manifest.name}'s manifest`);
}
if (values.update) {
  await run(ROOT, bin("oxfmt"), ...PACKAGES.map(({ folder }) => join(folder, "package.json")));
  process.exit();
}

// npm does not install the dependencies of a linked package, so a git install needs them all in the root.
const needed: Record<string, string> = {};
for (const { folder, manifest } of PACKAGES) {
  for (const [name, range] of Object.entries({ ...manifest.dependencies, ...manifest.peerDependencies })) {
    if (name.startsWith("@ackord/") || manifest.peerDependenciesMeta?.[name]) continue;
    deepStrictEqual(range, (needed[name] ??= range), `The packages disagree about ${name}`);
  }
  needed[manifest.name] = `file:${folder.slice(ROOT.length + 1)}`;
}
deepStrictEqual(readManifest(ROOT).dependencies, needed);
