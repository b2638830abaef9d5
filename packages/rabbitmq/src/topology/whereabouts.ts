import { randomUUID } from "node:crypto";
import type { Address, DriverContext, OutgoingMessage, Whereabouts } from "@ackord/core/adapter";
import type { BrokerConnection } from "../connection/broker-connection.js";
import { ACCESS_REFUSED, codeOf, missingEntity } from "../connection/broker-errors.js";
import type { SideChannels } from "../connection/side-channels.js";
import type { Settings } from "../rabbitmq-options.js";
import type { Layout } from "./layout.js";

const SYSTEM = "rabbitmq";
const LOOPBACK = /^(localhost|127\.[\d.]+|::1)$/;

/** What a broker's name holds. Outbox rows depend on its form. */
interface Identity {
  readonly cluster: string;
  readonly vhost: string;
  /** Each `host:port` of the URLs that first reached it. */
  readonly hosts: readonly string[];
  /** Names an exchange that only this vhost has. Missing if none could be created. */
  readonly mark: string | undefined;
}

/**
 * AMQP gives only a cluster's name, which by default is `node@hostname`: alike on unrelated brokers, different on each
 * node of a cluster, and new with each container. So a vhost is marked with an empty exchange of a random name, which
 * every node has for as long as the queues last.
 */
export class RabbitMqWhereabouts implements Whereabouts {
  readonly #settings: Settings;
  readonly #layout: Layout;
  readonly #connection: BrokerConnection;
  readonly #creates: boolean;

  constructor(settings: Settings, layout: Layout, connection: BrokerConnection, context: DriverContext) {
    this.#settings = settings;
    this.#layout = layout;
    this.#connection = connection;
    this.#creates = context.topology === "create";
  }

  addressOf({ route, destination }: OutgoingMessage): Address {
    const layout = this.#layout;
    if (route !== "publish") return { queue: layout.queueOf(destination) };
    return { exchange: layout.exchangeOf(destination), routingKey: layout.routingKeyOf(destination) };
  }

  identify(known: readonly string[], signal: AbortSignal): Promise<string> {
    return this.#connection.use("identify the broker", signal, (session) =>
      session.aside(async (side) => {
        const own = this.#describe(session.model.connection.serverProperties.cluster_name ?? "");
        for (const name of known) {
          const other = parse(name);
          if (other?.vhost !== own.vhost) continue;
          const isMarked = other.mark === undefined ? undefined : await hasMark(side, other.mark);
          if (isMarked ?? looksAlike(own, other)) return name;
        }
        return format({ ...own, mark: this.#creates ? await addMark(side) : undefined });
      }),
    );
  }

  #describe(cluster: string): Identity {
    const addresses = this.#settings.url;
    const hosts = addresses.map(({ hostname, port }) => {
      const host = hostname.toLowerCase();
      return `${LOOPBACK.test(host) ? "localhost" : escape(host)}:${port}`;
    });
    return { cluster: escape(cluster), vhost: escape(addresses[0]?.vhost ?? "/"), hosts, mark: undefined };
  }
}

/** With no mark to go by, a name that an operator chose decides. A default one says too little, so a host must match. */
function looksAlike(own: Identity, other: Identity): boolean {
  const isNamedAlike = own.cluster === other.cluster;
  if ([own, other].every(({ cluster }) => /^[^@]+$/.test(cluster))) return isNamedAlike;
  // Every machine has its own localhost.
  return own.hosts.some(
    (host) => other.hosts.includes(host) && (isNamedAlike || !host.startsWith("localhost:")),
  );
}

/** Gives `undefined` if this user may not look. */
async function hasMark(side: SideChannels, mark: string): Promise<boolean | undefined> {
  try {
    await side.run((channel) => channel.checkExchange(exchangeOf(mark)));
    return true;
  } catch (error) {
    if (missingEntity(error)) return false;
    if (codeOf(error) === ACCESS_REFUSED) return undefined;
    throw error;
  }
}

/** Gives `undefined` if this user may not create one. */
async function addMark(side: SideChannels): Promise<string | undefined> {
  const mark = randomUUID();
  try {
    await side.run((channel) => channel.assertExchange(exchangeOf(mark), "fanout", { internal: true }));
    return mark;
  } catch (error) {
    if (codeOf(error) === ACCESS_REFUSED) return undefined;
    throw error;
  }
}

function exchangeOf(mark: string): string {
  return `ackord.broker.${mark}`;
}

function format({ cluster, vhost, hosts, mark }: Identity): string {
  return `${SYSTEM} cluster=${cluster} vhost=${vhost} hosts=${hosts.join()}${mark ? ` mark=${mark}` : ""}`;
}

function parse(name: string): Identity | undefined {
  const [, system, cluster = "", vhost = "", hosts = "", mark] =
    /^(\S+) cluster=(\S*) vhost=(\S*) hosts=(\S*)(?: mark=(\S+))?$/.exec(name) ?? [];
  return system === SYSTEM ? { cluster, vhost, hosts: hosts.split(","), mark } : undefined;
}

/** Leaves printable ASCII with no space. */
function escape(text: string): string {
  return encodeURI(text);
}
