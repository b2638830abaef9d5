import { folderOnPath } from "../programs/folder-on-path.js";
import { fromCondaForge } from "../programs/from-conda-forge.js";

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
  return fromCondaForge({
    spec: `rabbitmq-server=${version}`,
    folder: `rabbitmq-${version}`,
    program: "rabbitmq-server",
  });
}
