import { selectTransport, type Transport, type TransportAdapter, type TransportConfig } from "@ackord/core";
import { CODECS, decodingProblem } from "../body-codecs.js";
import { usageError } from "../command-error.js";
import { readInput } from "../read-input.js";

/** The options that every command takes. */
export interface BrokerFlags {
  readonly broker?: string;
  readonly config?: string;
  readonly connectTimeout: string;
  /** Only on the commands that can find endpoints. */
  readonly managementUrl?: string;
}

interface Broker {
  /** The option that holds the URL or connection string. */
  readonly addressOption: string;
  /** Stands for the address when nothing will connect. */
  readonly standIn: string;
  load(): Promise<TransportAdapter>;
}

const BROKERS: ReadonlyMap<string, Broker> = new Map([
  [
    "rabbitmq",
    {
      addressOption: "url",
      standIn: "amqp://broker.invalid",
      load: async (): Promise<TransportAdapter> => (await import("@ackord/rabbitmq")).rabbitmq,
    },
  ],
  [
    "azure-servicebus",
    {
      addressOption: "connectionString",
      standIn: "Endpoint=sb://broker.invalid/;SharedAccessKeyName=none;SharedAccessKey=none",
      load: async (): Promise<TransportAdapter> => (await import("@ackord/azure-servicebus")).azureServiceBus,
    },
  ],
]);

const NO_BROKER = "No broker is given. Set BROKER_URL, or pass --broker or --config";

/** The transport to connect to. */
export async function chooseTransport(flags: BrokerFlags): Promise<Transport> {
  const config = await configOf(flags, () => undefined);
  if (config === undefined) throw usageError(NO_BROKER);
  const transport = await select(withManagementUrl(config, flags));
  if (transport.name !== "memory") return transport;
  throw usageError("The memory broker lives inside one process, so this command cannot reach it");
}

/** A transport that only describes, and so needs no address. `wanted` is the kind, if the caller named one. */
export async function chooseOfflineTransport(flags: BrokerFlags, wanted?: string): Promise<Transport> {
  const config = await configOf(flags, (broker) => broker.standIn);
  const transport = config === undefined ? undefined : await select(config);
  if (transport && (wanted ?? transport.name) === transport.name) return transport;
  if (transport && (flags.broker ?? flags.config) !== undefined) {
    throw usageError(`The broker given is for ${transport.name}, but the output asked for is for ${wanted}`);
  }
  const standIn = BROKERS.get(wanted ?? "")?.standIn;
  if (standIn === undefined) throw usageError(`${NO_BROKER}, or name its kind with --transport`);
  return select(standIn);
}

function withManagementUrl(config: string | TransportConfig, { managementUrl }: BrokerFlags): typeof config {
  if (!managementUrl || kindOf(config) !== "rabbitmq") return config;
  return { ...(typeof config === "string" ? { transport: "rabbitmq", url: config } : config), managementUrl };
}

function kindOf(config: string | TransportConfig): string {
  return typeof config === "string" ? (/^\s*amqp/i.test(config) ? "rabbitmq" : "") : config.transport;
}

/** A config file may leave the address out, so that it holds no secret. */
async function configOf(
  flags: BrokerFlags,
  lastResort: (broker: Broker) => string | undefined,
): Promise<string | TransportConfig | undefined> {
  const address = flags.broker ?? (process.env["BROKER_URL"]?.trim() || undefined);
  if (flags.config === undefined) return address;
  const config = await readConfig(flags.config);
  const broker = BROKERS.get(config.transport);
  if (!broker) return config;
  const { addressOption } = broker;
  if (addressOption in config) {
    if (flags.broker === undefined) return config;
    throw usageError(`The config file has a "${addressOption}", and so does --broker. Give only one`);
  }
  const filled = address ?? lastResort(broker);
  if (filled !== undefined) return { ...config, [addressOption]: filled };
  throw usageError(`The config file has no "${addressOption}". Add it, set BROKER_URL, or pass --broker`);
}

async function readConfig(file: string): Promise<TransportConfig> {
  const subject = `the config file "${file}"`;
  const bytes = await readInput(file, subject);
  let config: unknown;
  try {
    config = CODECS.json.decode(bytes, undefined);
  } catch (error) {
    throw usageError(`Cannot read ${subject} as JSON: ${decodingProblem(error)}`);
  }
  if (typeof config === "object" && config !== null && !Array.isArray(config))
    return config as TransportConfig;
  throw usageError(`Cannot use ${subject}: it must hold an object such as { "transport": "rabbitmq" }`);
}

/** The Azure SDK is slow to load, so RabbitMQ goes without it. A config that fits neither gets both named. */
async function select(config: string | TransportConfig): Promise<Transport> {
  const known = BROKERS.get(kindOf(config));
  const adapters = await Promise.all((known ? [known] : [...BROKERS.values()]).map((each) => each.load()));
  return selectTransport(config, adapters);
}
