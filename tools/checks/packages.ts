/** Checks the manifests of the built packages. */

import { deepStrictEqual } from "node:assert";
import { bin, PACKAGES, readManifest, ROOT, run } from "./workspace.js";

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

for (const { folder, manifest } of PACKAGES) {
  await Promise.all([
    run(folder, bin("publint"), "--strict", "--pack", "npm"),
    manifest.name === "@ackord/cli" || run(folder, bin("attw"), "--pack", "--profile", "esm-only"),
  ]);
  console.log(`${manifest.name} is packaged correctly`);
}
