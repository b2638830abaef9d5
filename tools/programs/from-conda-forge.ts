import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { folderOnPath } from "./folder-on-path.js";

interface Wanted {
  /** The package and its version, as in `postgresql=17`. */
  readonly spec: string;
  /** Where it goes, inside `.cache/`. */
  readonly folder: string;
  readonly program: string;
}

/** Gives the folder of a program, which micromamba installs if it is missing. Without that it gives `undefined`. */
export async function fromCondaForge({ spec, folder, program }: Wanted): Promise<string | undefined> {
  const prefix = fileURLToPath(new URL(`../../.cache/${folder}`, import.meta.url));
  const bin = join(prefix, "bin");
  if (existsSync(join(bin, program))) return bin;
  if (!folderOnPath("micromamba")) return undefined;

  console.log(`Installing ${spec} from conda-forge into .cache/`);
  const from = ["--override-channels", "--channel", "conda-forge", spec];
  await promisify(execFile)("micromamba", ["create", "--yes", "--quiet", "--prefix", prefix, ...from]);
  return bin;
}
