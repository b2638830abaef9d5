import { printable, printableBlock } from "@ackord/core/safe-text";
import { applyTopology, type BrokerEntity, describeTopology } from "@ackord/core";
import type { TransportAdapter } from "@ackord/core/adapter";
import { TRANSPORT_PACKAGES } from "@ackord/core/internal";
import { adapterNamed, findAdapter } from "../broker/adapters.js";
import { type BrokerFlags, chooseOfflineTransport, standInFor } from "../broker/choose-transport.js";
import { connectionOf } from "../broker/with-bus.js";
import { usageError } from "../command-error.js";
import { note, print, printJson } from "../terminal/output.js";
import { loadApplication } from "./load-application.js";

interface TopologyFlags extends BrokerFlags {
  readonly json?: boolean;
  readonly definitions?: boolean;
  readonly transport?: string;
  readonly apply?: boolean;
}

export async function runTopology(file: string, flags: TopologyFlags): Promise<void> {
  // The broker is chosen first, so that a module which loads a .env file cannot point us at another.
  const connection = flags.apply ? await connectionOf(flags) : undefined;
  const transport = connection?.transport ?? (await chooseOfflineTransport(flags, await wantedKind(flags)));
  const { endpoints, publishes } = await loadApplication(file);
  const { entities, definitions } = describeTopology({ transport, endpoints, publishes });
  if (connection) await applyTopology({ ...connection, endpoints, publishes });

  if (flags.definitions) await printJson(definitions);
  else if (flags.json) await printJson({ transport: transport.name, entities });
  else await print(entities.map(describeEntity).join(""));
  if (connection) note("Applied: what was missing is created, and what existed is unchanged");
}

/** The kind of broker that the flags ask for, if they do. */
async function wantedKind({ definitions, transport }: TopologyFlags): Promise<TransportAdapter | undefined> {
  if (definitions)
    return findAdapter((each) => describeTopology({ transport: standInFor(each) }).definitions !== undefined);
  if (transport === undefined) return undefined;
  const adapter = await adapterNamed(transport);
  if (adapter) return adapter;
  throw usageError(`--transport must be one of ${TRANSPORT_PACKAGES.map(({ name }) => name).join(", ")}`);
}

function describeEntity({ kind, name, properties }: BrokerEntity): string {
  const settings = flatten(properties).join(", ");
  return `${printable(`${kind} ${name}`)}\n${settings && printableBlock(settings, "    ")}`;
}

function flatten(properties: object): string[] {
  return Object.entries(properties).flatMap(([name, value]: [string, unknown]) => {
    if (value === undefined) return [];
    const isTable = typeof value === "object" && value !== null && !Array.isArray(value);
    return isTable ? flatten(value) : [`${name}=${JSON.stringify(value)}`];
  });
}
