import { mkdtemp, rm } from "node:fs/promises";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { ChildGroup } from "../programs/child-group.js";
import { folderOnPath } from "../programs/folder-on-path.js";
import { freePort } from "../programs/free-port.js";
import { fromCondaForge } from "../programs/from-conda-forge.js";

const START_TIMEOUT = 90_000;

/** A server on loopback, with one made-up account. */
export interface ObjectStore {
  readonly url: string;
  readonly account: string;
  readonly key: string;
  stop(): Promise<void>;
}

/** Microsoft's emulator of Blob Storage. */
export function startAzurite(): Promise<ObjectStore> {
  const main = createRequire(import.meta.url).resolve("azurite/dist/src/blob/main.js");
  const flags = ["--inMemoryPersistence", "--disableTelemetry", "--skipApiVersionCheck", "--silent"];
  return start(({ port, account, key }) => {
    const args = [main, "--blobHost", "127.0.0.1", "--blobPort", String(port), ...flags];
    return new ChildGroup(process.execPath, args, {
      PATH: process.env["PATH"],
      AZURITE_ACCOUNTS: `${account}:${key}`,
    });
  }, "/");
}

/** A server that speaks S3. Gives `undefined` if it is neither on `PATH` nor can be installed. */
export async function startMinio(): Promise<ObjectStore | undefined> {
  const bin =
    folderOnPath("minio") ??
    (await fromCondaForge({ spec: "minio-server", folder: "minio", program: "minio" }));
  if (bin === undefined && process.env["CI"])
    throw new Error("MinIO is needed, and micromamba is not on PATH");
  if (bin === undefined) return undefined;
  const offline = { MINIO_UPDATE: "off", MINIO_BROWSER: "off", MINIO_CALLHOME_ENABLE: "off" };
  return start(({ port, account, key, folder }) => {
    const env = {
      ...offline,
      PATH: process.env["PATH"],
      HOME: folder,
      MINIO_ROOT_USER: account,
      MINIO_ROOT_PASSWORD: key,
    };
    return new ChildGroup(
      join(bin, "minio"),
      ["server", "--address", `127.0.0.1:${port}`, join(folder, "data")],
      env,
    );
  }, "/minio/health/cluster");
}

async function start(
  launch: (place: { port: number; account: string; key: string; folder: string }) => ChildGroup,
  probe: string,
): Promise<ObjectStore> {
  const [port, folder] = await Promise.all([freePort(), mkdtemp(join(tmpdir(), "ackord-objects-"))]);
  const login = { account: "ackord", key: Buffer.from("not a secret").toString("base64") };
  const child = launch({ port, folder, ...login });
  const url = `http://127.0.0.1:${port}`;
  const stop = (): Promise<void> => child.kill().then(() => rm(folder, { recursive: true, force: true }));
  for (const end = Date.now() + START_TIMEOUT; child.running && Date.now() < end; await setTimeout(200)) {
    const answer = await fetch(url + probe).catch(() => undefined);
    await answer?.body?.cancel();
    if (answer && answer.status < 500) return { url, ...login, stop };
  }
  await stop();
  throw new Error(`The server did not start:\n${child.output}`);
}
