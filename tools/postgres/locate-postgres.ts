import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { folderOnPath } from "../programs/folder-on-path.js";
import { fromCondaForge } from "../programs/from-conda-forge.js";

const DEFAULT_VERSION = "17";
const DEBIAN = "/usr/lib/postgresql";

export const HOW_TO_GET_POSTGRES =
  "Install PostgreSQL, or put micromamba on PATH, which installs it from conda-forge into .cache/.";

/**
 * Gives the folder of `initdb`: the one on PATH, else Debian's, else one that micromamba installs, else `undefined`.
 * `ACKORD_POSTGRES_VERSION` picks a version from conda-forge, whatever is installed.
 */
export async function locatePostgres(): Promise<string | undefined> {
  const wanted = process.env["ACKORD_POSTGRES_VERSION"];
  const debian = existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, "bin")) : [];
  const installed = folderOnPath("initdb") ?? debian.findLast((bin) => existsSync(join(bin, "initdb")));
  if (installed && !wanted) return installed;

  const version = wanted || DEFAULT_VERSION;
  return fromCondaForge({ spec: `postgresql=${version}`, folder: `postgres-${version}`, program: "initdb" });
}
