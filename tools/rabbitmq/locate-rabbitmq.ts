import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

const DEFAULT_VERSION = "4.2";

export const HOW_TO_GET_RABBITMQ =
  "Put rabbitmq-server on PATH, or micromamba, which installs RabbitMQ from conda-forge into .cache/.";

/**
 * Gives the folder of `rabbitmq-server`: the one on PATH, else one that micromamba installs, else `undefined`.
 * `ACKORD_RABBITMQ_VERSION` picks a version from conda-forge, whatever is on PATH.
 */
export async function locateRabbitMq(): Promise<string | undefined> {
  const wanted = process.env["ACKORD_RABBITMQ_VERSION"];
  const installed = wanted ? undefined : folderOnPath("rabbitmq-server");
  // Debian and Fedora put a wrapper in /usr/sbin that runs only as the system's own rabbitmq user.
  if (installed) return installed === "/usr/sbin" ? "/usr/lib/rabbitmq/bin" : installed;

  const version = wanted || DEFAULT_VERSION;
  const prefix = fileURLToPath(new URL(`../../.cache/rabbitmq-${version}`, import.meta.url));
  const bin = join(prefix, "bin");
  if (existsSync(join(bin, "rabbitmq-server"))) return bin;
  if (!folderOnPath("micromamba")) return undefined;

  console.log(`Installing RabbitMQ ${version} from conda-forge into .cache/`);
  const from = ["--override-channels", "--channel", "conda-forge", `rabbitmq-server=${version}`];
  await promisify(execFile)("micromamba", ["create", "--yes", "--quiet", "--prefix", prefix, ...from]);
  return bin;
}

export function folderOnPath(program: string): string | undefined {
  return process.env["PATH"]?.split(delimiter).find((folder) => existsSync(join(folder, program)));
}
