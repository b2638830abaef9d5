/** Builds the package in the current folder, or from the root every package. */

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { bin, PACKAGES } from "../checks/workspace.js";
import { writeCommonJs } from "./commonjs.js";
import { writeConsolePage } from "./console-page.js";

const here = PACKAGES.filter(({ folder }) => folder === process.cwd());
const wanted = here.length > 0 ? here : PACKAGES;

// Every install from git runs this, so checking is left to the `typecheck` script.
const projects = wanted.map(({ folder }) => join(folder, "tsconfig.build.json"));
execFileSync(bin("tsc"), ["-b", "--noCheck", ...projects], { stdio: "inherit" });

for (const { folder, manifest } of wanted)
  if (manifest.name === "@ackord/console") await writeConsolePage(folder);

await Promise.all(wanted.filter(({ manifest }) => manifest.main).map(({ folder }) => writeCommonJs(folder)));
