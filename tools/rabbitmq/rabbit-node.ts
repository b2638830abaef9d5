import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { connect } from "amqplib";
import { ChildGroup } from "../programs/child-group.js";
import { freePort } from "../programs/free-port.js";
import { HOW_TO_GET_RABBITMQ, locateRabbitMq } from "./locate-rabbitmq.js";

const run = promisify(execFile);
const HOST = "127.0.0.1";
const BOOT_LIMIT = 180_000;

export interface RabbitNodeOptions {
  /** Adds a TLS listener, with a self-signed certificate for `localhost` and 127.0.0.1. */
  readonly tls?: boolean;
  /** Plugins to enable. With `rabbitmq_management`, each node has a `managementUrl`. */
  readonly plugins?: readonly string[];
  /** More lines for rabbitmq.conf. */
  readonly config?: Readonly<Record<string, string | number | boolean>>;
  /** Milliseconds before a dead letter whose queue was away is sent again. The broker's default is three minutes. */
  readonly deadLetterRetry?: number;
}

/** What the nodes of one cluster share. */
interface Site {
  readonly bin: string;
  readonly home: string;
  readonly env: NodeJS.ProcessEnv;
}

/** Nodes, their epmd and their data, all on loopback. */
export interface RabbitCluster extends AsyncDisposable {
  readonly nodes: readonly RabbitNode[];
  /** Kills everything and deletes the data. */
  close(): Promise<void>;
}

/** One RabbitMQ server. Its ports and data stay the same across restarts. */
export class RabbitNode {
  readonly host: string = HOST;
  readonly port: number;
  /** Listens only with the `tls` option. */
  readonly tlsPort: number;
  /** The Erlang node name, as `rabbitmqctl` prints it. */
  readonly name: string;
  /** Signs in as `guest`. */
  readonly url: string;
  /** Signs in as `guest`. Listens only with the management plugin. */
  readonly managementUrl: string;
  readonly #site: Site;
  readonly #env: NodeJS.ProcessEnv;
  #server: ChildGroup | undefined;

  static async create(site: Site, label: string, options: RabbitNodeOptions): Promise<RabbitNode> {
    const ports = {
      amqp: await freePort(),
      tls: await freePort(),
      http: await freePort(),
      peers: await freePort(),
    };
    const node = new RabbitNode(site, label, ports);
    const management = { "management.tcp.ip": HOST, "management.tcp.port": ports.http };
    const tls = {
      "listeners.ssl.1": `${HOST}:${node.tlsPort}`,
      "ssl_options.cacertfile": join(site.home, "cert.pem"),
      "ssl_options.certfile": join(site.home, "cert.pem"),
      "ssl_options.keyfile": join(site.home, "key.pem"),
      "ssl_options.verify": "verify_none",
    };
    const config = {
      "listeners.tcp.1": `${HOST}:${node.port}`,
      "distribution.listener.interface": HOST,
      ...(options.tls ? tls : {}),
      ...(options.plugins?.includes("rabbitmq_management") ? management : {}),
      ...options.config,
    };
    const lines = Object.entries(config).map(([key, value]) => `${key} = ${value}\n`);
    await writeFile(join(site.home, `${label}.conf`), lines.join(""));
    return node;
  }

  private constructor(site: Site, label: string, ports: Record<"amqp" | "tls" | "http" | "peers", number>) {
    this.port = ports.amqp;
    this.tlsPort = ports.tls;
    this.name = `${label}@localhost`;
    this.url = `amqp://guest:guest@${HOST}:${ports.amqp}`;
    this.managementUrl = `http://guest:guest@${HOST}:${ports.http}`;
    this.#site = site;
    this.#env = {
      ...site.env,
      RABBITMQ_NODENAME: this.name,
      RABBITMQ_DIST_PORT: String(ports.peers),
      RABBITMQ_CONFIG_FILE: join(site.home, `${label}.conf`),
    };
  }

  /** The certificate to trust, with the `tls` option. */
  get ca(): Buffer {
    return readFileSync(this.caFile);
  }

  get caFile(): string {
    return join(this.#site.home, "cert.pem");
  }

  /** Makes a client certificate that the node trusts, with the `tls` option. Gives the paths of its files. */
  async issueCertificate(user: string): Promise<{ certFile: string; keyFile: string }> {
    const { home } = this.#site;
    const [certFile, keyFile] = [join(home, `${user}.pem`), join(home, `${user}-key.pem`)];
    const request =
      "req -x509 -newkey rsa:2048 -nodes -days 2 -CA cert.pem -CAkey key.pem -addext basicConstraints=CA:FALSE";
    await run(
      "openssl",
      [...request.split(" "), "-subj", `/CN=${user}`, "-out", certFile, "-keyout", keyFile],
      { cwd: home },
    );
    return { certFile, keyFile };
  }

  /** Cuts its links to other nodes, while clients still reach it. Gives a function that mends them. */
  async isolate(others: readonly RabbitNode[]): Promise<() => Promise<void>> {
    const forEachOther = async (action: string): Promise<void> => {
      await this.ctl("eval", `[${action} || Node <- [${others.map(({ name }) => `'${name}'`).join()}]].`);
    };
    // Nodes whose cookies for each other differ cannot connect, from either side.
    await forEachOther("{erlang:set_cookie(Node, isolated), erlang:disconnect_node(Node)}");
    return () => forEachOther("{erlang:set_cookie(Node, erlang:get_cookie()), net_adm:ping(Node)}");
  }

  /** Starts the server with the data that it had, and resolves once it takes connections. */
  async start(): Promise<void> {
    if (this.#server?.running) throw new Error(`${this.name} is already running`);
    const server = new ChildGroup(join(this.#site.bin, "rabbitmq-server"), [], this.#env);
    this.#server = server;
    const deadline = performance.now() + BOOT_LIMIT;
    while (!(await this.#answers())) {
      if (!server.running || performance.now() > deadline) {
        await server.kill();
        throw new Error(`${this.name} did not start:\n${server.output}`);
      }
      await sleep(100);
    }
  }

  /** Shuts down in good order. */
  async stop(): Promise<void> {
    await this.#server?.stop();
  }

  /** Ends the server with SIGKILL. */
  async kill(): Promise<void> {
    await this.#server?.kill();
  }

  /** Runs `rabbitmqctl` on this node, and gives what it printed. */
  async ctl(...args: string[]): Promise<string> {
    const options = { env: this.#env, timeout: BOOT_LIMIT, maxBuffer: 2 ** 26 };
    return (await run(join(this.#site.bin, "rabbitmqctl"), ["--quiet", ...args], options)).stdout;
  }

  async #answers(): Promise<boolean> {
    try {
      const connection = await connect(this.url, { timeout: 5_000 });
      await connection.on("error", () => {}).close();
      return true;
    } catch {
      return false;
    }
  }
}

/** Starts one node of its own. `close` kills it and deletes its data. */
export async function startRabbitNode(
  options: RabbitNodeOptions = {},
): Promise<RabbitNode & Omit<RabbitCluster, "nodes">> {
  const { nodes, ...lifetime } = await startRabbitCluster(1, options);
  return Object.assign(nodes[0]!, lifetime);
}

/** Starts `size` nodes and joins them. */
export async function startRabbitCluster(size = 3, options: RabbitNodeOptions = {}): Promise<RabbitCluster> {
  const site = await createSite(options);
  const epmd = new ChildGroup("epmd", [], site.env);
  const nodes: RabbitNode[] = [];
  const close = async (): Promise<void> => {
    await Promise.all(nodes.map((node) => node.kill()));
    await epmd.kill();
    await rm(site.home, { recursive: true, force: true });
  };
  try {
    for (let index = 1; index <= size; index++) {
      const node = await RabbitNode.create(site, `rabbit${index}`, options);
      nodes.push(node);
      await node.start();
      if (index === 1) continue;
      await node.ctl("stop_app");
      await node.ctl("join_cluster", nodes[0]!.name);
      await node.ctl("start_app");
    }
  } catch (error) {
    await close();
    throw error;
  }
  return { nodes, close, [Symbol.asyncDispose]: close };
}

async function createSite(options: RabbitNodeOptions): Promise<Site> {
  const bin = await locateRabbitMq();
  if (!bin) throw new Error(`RabbitMQ is not installed. ${HOW_TO_GET_RABBITMQ}`);
  const home = await mkdtemp(join(tmpdir(), "ackord-rabbitmq-"));
  await writeFile(join(home, "enabled_plugins"), `[${options.plugins?.join() ?? ""}].\n`);
  if (options.deadLetterRetry) {
    const setting = `{dead_letter_worker_publisher_confirm_timeout, ${options.deadLetterRetry}}`;
    await writeFile(join(home, "advanced.config"), `[{rabbit, [${setting}]}].\n`);
  }
  if (options.tls) {
    const request = "req -x509 -newkey rsa:2048 -nodes -days 2 -keyout key.pem -out cert.pem";
    const names = `-subj /CN=localhost -addext subjectAltName=DNS:localhost,IP:${HOST}`;
    await run("openssl", `${request} ${names}`.split(" "), { cwd: home });
  }
  const env = {
    PATH: `${bin}${delimiter}${process.env["PATH"]}`,
    HOME: home,
    LANG: "C.UTF-8",
    ERL_EPMD_ADDRESS: HOST,
    ERL_EPMD_PORT: String(await freePort()),
    ERL_CRASH_DUMP_SECONDS: "0",
    // Also reaches rabbitmqctl, which is an Erlang node with a listener of its own.
    ERL_AFLAGS: "-start_epmd false -kernel inet_dist_use_interface {127,0,0,1}",
    RABBITMQ_CONF_ENV_FILE: join(home, "rabbitmq-env.conf"),
    RABBITMQ_ADVANCED_CONFIG_FILE: join(home, "advanced.config"),
    RABBITMQ_ENABLED_PLUGINS_FILE: join(home, "enabled_plugins"),
    RABBITMQ_MNESIA_BASE: join(home, "data"),
    RABBITMQ_LOG_BASE: join(home, "log"),
  };
  return { bin, home, env };
}
