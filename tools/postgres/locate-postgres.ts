import { execFile } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { folderOnPath } from "../rabbitmq/locate-rabbitmq.js";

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
  const prefix = fileURLToPath(new URL(`../../.cache/postgres-${version}`, import.meta.url));
  const bin = join(prefix, "bin");
  if (existsSync(join(bin, "initdb"))) return bin;
  if (!folderOnPath("micromamba")) return undefined;

  console.log(`Installing PostgreSQL ${version} from conda-forge into .cache/`);
  const from = ["--override-channels", "--channel", "conda-forge", `postgresql=${version}`];
  await promisify(execFile)("micromamba", ["create", "--yes", "--quiet", "--prefix", prefix, ...from]);
  return bin;
}
