import { execFile } from "node:child_process";
import { chown, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import pg from "pg";
import { ChildGroup } from "../programs/child-group.js";
import { freePort } from "../programs/free-port.js";
import { HOW_TO_GET_POSTGRES, locatePostgres } from "./locate-postgres.js";

const run = promisify(execFile);
const HOST = "127.0.0.1";
const BOOT_LIMIT = 120_000;

/** PostgreSQL and PgBouncer refuse to run as root, so root runs them as nobody. */
function unprivileged(program: string, args: readonly string[]): [string, string[]] {
  if (process.getuid?.() !== 0) return [program, [...args]];
  return ["setpriv", ["--reuid=65534", "--regid=65534", "--clear-groups", program, ...args]];
}

/** PostgreSQL or PgBouncer, on loopback. Its port and data stay the same across restarts. */
export class DatabaseServer implements AsyncDisposable {
  readonly host: string = HOST;
  readonly port: number;
  /** Signs in as `app`, which owns its database and is no superuser. */
  readonly url: string;
  /** Signs in as the superuser. */
  readonly adminUrl: string;
  readonly #home: string;
  readonly #command: [string, string[]];
  #server: ChildGroup | undefined;

  constructor(home: string, port: number, program: string, args: readonly string[]) {
    this.port = port;
    this.url = `postgres://app@${HOST}:${port}/app`;
    this.adminUrl = `postgres://postgres@${HOST}:${port}/postgres`;
    this.#home = home;
    this.#command = unprivileged(program, args);
  }

  /** Resolves once it takes connections. */
  async start(): Promise<void> {
    const deadline = performance.now() + BOOT_LIMIT;
    do {
      // After a kill, a new server refuses to start until the old one's children have noticed and gone.
      if (!this.#server?.running)
        this.#server = new ChildGroup(...this.#command, { PATH: process.env["PATH"] });
      await sleep(100);
      if (
        await runAs(this.adminUrl, "select 1").then(
          () => true,
          () => false,
        )
      )
        return;
    } while (performance.now() < deadline);
    await this.kill();
    throw new Error(`The database server did not start:\n${this.#server.output}`);
  }

  /** Ends the server with SIGKILL, so that its next start is a recovery. */
  async kill(): Promise<void> {
    await this.#server?.kill();
  }

  /** Kills it, and deletes its data. */
  async close(): Promise<void> {
    await this.kill();
    await rm(this.#home, { recursive: true, force: true, maxRetries: 5 });
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }
}

/** Runs statements in turn on a connection of their own, and gives the last one's rows. */
export async function runAs(url: string, ...statements: string[]): Promise<Record<string, unknown>[]> {
  const client = new pg.Client(url).on("error", () => {});
  await client.connect();
  try {
    let rows: Record<string, unknown>[] = [];
    for (const statement of statements) ({ rows } = await client.query(statement));
    return rows;
  } finally {
    await client.end();
  }
}

/** Starts a PostgreSQL of its own, with these lines of postgresql.conf. */
export async function startPostgres(
  config: Readonly<Record<string, string | number>> = {},
): Promise<DatabaseServer> {
  const bin = await locatePostgres();
  if (!bin) throw new Error(`PostgreSQL is not installed. ${HOW_TO_GET_POSTGRES}`);
  const home = await createHome();
  const data = join(home, "data");
  const setUp = [
    "-D",
    data,
    "--username=postgres",
    "--auth=trust",
    "--encoding=UTF8",
    "--locale=C",
    "--no-sync",
  ];
  await run(...unprivileged(join(bin, "initdb"), setUp), { cwd: home });
  const port = await freePort();
  const settings = {
    listen_addresses: HOST,
    port,
    unix_socket_directories: "",
    max_connections: 200,
    ...config,
  };
  const flags = Object.entries(settings).map(([name, value]) => `--${name}=${value}`);
  const server = new DatabaseServer(home, port, join(bin, "postgres"), ["-D", data, ...flags]);
  await server.start();
  await runAs(server.adminUrl, "create role app login", "create database app owner app");
  return server;
}

/** Starts PgBouncer in transaction mode, in front of a server. */
export async function startPgBouncer(
  program: string,
  target: { readonly port: number },
): Promise<DatabaseServer> {
  const home = await createHome();
  const port = await freePort();
  await writeFile(join(home, "users.txt"), '"app" ""\n"postgres" ""\n');
  const config = `[databases]
* = host=${HOST} port=${target.port}
[pgbouncer]
listen_addr = ${HOST}
listen_port = ${port}
unix_socket_dir =
auth_type = trust
auth_file = ${join(home, "users.txt")}
pool_mode = transaction
`;
  await writeFile(join(home, "pgbouncer.ini"), config);
  const server = new DatabaseServer(home, port, program, [join(home, "pgbouncer.ini")]);
  await server.start();
  return server;
}

async function createHome(): Promise<string> {
  const home = await mkdtemp(join(tmpdir(), "ackord-postgres-"));
  if (process.getuid?.() === 0) await chown(home, 65_534, 65_534);
  return home;
}
