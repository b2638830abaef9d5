import { selectTransport, type Transport, type TransportAdapter, type TransportConfig } from "@ackord/core";
import type { AddressOptions } from "@ackord/core/adapter";
import { CODECS, decodingProblem } from "../body-codecs.js";
import { usageError } from "../command-error.js";
import { readInput } from "../read-input.js";
import { adapterNamed, allAdapters, findAdapter } from "./adapters.js";

/** The options that every command takes. */
export interface BrokerFlags {
  readonly broker?: string;
  readonly config?: string;
  readonly connectTimeout: string;
  /** Only on the commands that can find endpoints. */
  readonly managementUrl?: string;
}

const NO_BROKER = "No broker is given. Set BROKER_URL, or pass --broker or --config";

/** The transport to connect to. */
export async function chooseTransport(flags: BrokerFlags): Promise<Transport> {
  const config = await configOf(flags, () => undefined);
  if (config === undefined) throw usageError(NO_BROKER);
  const transport = await select(config, flags.managementUrl);
  if (transport.name !== "memory") return transport;
  throw usageError("The memory broker lives inside one process, so this command cannot reach it");
}

/** A transport that only describes, and so needs no address. `wanted` is the kind, if the caller named one. */
export async function chooseOfflineTransport(
  flags: BrokerFlags,
  wanted?: TransportAdapter,
): Promise<Transport> {
  const config = await configOf(flags, ({ standIn }) => standIn);
  const transport = config === undefined ? undefined : await select(config);
  if (transport && (wanted?.transport ?? transport.name) === transport.name) return transport;
  if (transport && (flags.broker ?? flags.config) !== undefined) {
    throw usageError(
      `The broker given is for ${transport.name}, but the output asked for is for ${wanted?.transport}`,
    );
  }
  if (!wanted) throw usageError(`${NO_BROKER}, or name its kind with --transport`);
  return standInFor(wanted);
}

/** A transport of this kind that leads nowhere. */
export function standInFor(adapter: TransportAdapter): Transport {
  return selectTransport(adapter.address?.standIn, [adapter]);
}

/** A config file may leave the address out, so that it holds no secret. */
async function configOf(
  flags: BrokerFlags,
  lastResort: (address: AddressOptions) => string | undefined,
): Promise<string | TransportConfig | undefined> {
  const address = flags.broker ?? (process.env["BROKER_URL"]?.trim() || undefined);
  if (flags.config === undefined) return address;
  const config = await readConfig(flags.config);
  const broker = (await adapterNamed(config.transport))?.address;
  if (!broker) return config;
  const addressOption = broker.option;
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

async function select(config: string | TransportConfig, managementUrl?: string): Promise<Transport> {
  const isText = typeof config === "string";
  const adapter = await (isText
    ? findAdapter((each) => each.fromString(config.trim()) !== undefined)
    : adapterNamed(config.transport));
  // The error for a config that fits none names them all.
  if (!adapter) return selectTransport(config, await allAdapters());
  const { transport, address } = adapter;
  if (!managementUrl || !address?.managementOption) return selectTransport(config, [adapter]);
  const options = isText ? { transport, [address.option]: config } : config;
  return selectTransport({ ...options, [address.managementOption]: managementUrl }, [adapter]);
}
