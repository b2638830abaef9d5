import type { BridgeOptions } from "@ackord/bridge";
import type { Transport } from "@ackord/core";
import { parseOptions, positiveDuration } from "@ackord/core/internal";
import { type BrokerFlags, chooseTransport } from "../broker/choose-transport.js";
import { usageError } from "../command-error.js";
import { loadApplication } from "../topology/load-application.js";

/** The flags that every bridge command takes. */
export interface BridgeFlags extends BrokerFlags {
  readonly from?: string;
  readonly to?: string;
  readonly moved?: readonly string[];
  readonly existing?: boolean;
  readonly publishes?: boolean;
  readonly json?: boolean;
}

/** Call it before {@link endpointsOf}, so that a module which loads a .env file cannot point us at another broker. */
export async function brokerOf(flags: BridgeFlags, which: "from" | "to"): Promise<Transport> {
  const variable = `BRIDGE_${which.toUpperCase()}`;
  const { connectTimeout, managementUrl, broker, config } = flags;
  if ((broker ?? config) !== undefined)
    throw usageError("A bridge has two brokers. Give them in --from and --to");
  const given = (flags[which] ?? process.env[variable])?.trim();
  if (!given)
    throw usageError(
      `The ${which === "from" ? "old" : "new"} broker is not given. Pass --${which}, or set ${variable}`,
    );
  const isFile = /\.json$/i.test(given) && !given.includes("://");
  return chooseTransport({
    connectTimeout,
    managementUrl,
    ...(isFile ? { config: given } : { broker: given }),
  });
}

/** Splits the module's endpoints by `--moved`. Without that flag, all of them are `byDefault`. */
export async function endpointsOf(
  module: string,
  flags: BridgeFlags,
  byDefault: "moved" | "staying",
): Promise<Omit<BridgeOptions, "from" | "to">> {
  const connectTimeout = parseOptions("--connect-timeout", positiveDuration, flags.connectTimeout);
  const { endpoints, wrapping } = await loadApplication(module);
  const names = endpoints.map(({ name }) => name);
  if (names.length === 0) throw usageError(`"${module}" exports no endpoint`);
  const listed = flags.moved?.flatMap((each) => each.split(",").map((name) => name.trim())).filter(Boolean);
  const moved = listed ?? (byDefault === "moved" ? names : []);
  const unknown = moved.find((name) => !names.includes(name));
  if (unknown !== undefined)
    throw usageError(`"${module}" exports no endpoint "${unknown}". It has: ${names.join(", ")}`);
  return {
    moved: endpoints.filter(({ name }) => moved.includes(name)),
    staying: endpoints.filter(({ name }) => !moved.includes(name)),
    bodyStore: wrapping.bodyStore,
    topology: flags.existing ? "existing" : "create",
    connectTimeout,
  };
}
