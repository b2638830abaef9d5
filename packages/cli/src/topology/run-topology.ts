import { applyTopology, describeTopology, type TopologyDescription } from "@ackord/core";
import type { TransportAdapter } from "@ackord/core/adapter";
import { TRANSPORT_PACKAGES } from "@ackord/core/internal";
import { adapterNamed, allAdapters, findAdapter } from "../broker/adapters.js";
import { type BrokerFlags, chooseOfflineTransport, standInFor } from "../broker/choose-transport.js";
import { connectionOf } from "../broker/with-bus.js";
import { usageError } from "../command-error.js";
import { note, print, printJson } from "../terminal/output.js";
import { describeEntity } from "./describe-entity.js";
import { loadApplication } from "./load-application.js";
import { runDiff } from "./run-diff.js";

interface TopologyFlags extends BrokerFlags {
  readonly json?: boolean;
  readonly definitions?: boolean;
  readonly transport?: string;
  readonly apply?: boolean;
  readonly format?: string;
  readonly diff?: boolean;
  readonly prune?: boolean;
}

export async function runTopology(file: string, flags: TopologyFlags): Promise<void> {
  // The broker is chosen first, so that a module which loads a .env file cannot point us at another.
  const compares = flags.diff === true || flags.prune === true;
  const connection = flags.apply || compares ? await connectionOf(flags) : undefined;
  const transport = connection?.transport ?? (await chooseOfflineTransport(flags, await wantedKind(flags)));
  const { endpoints, publishes } = await loadApplication(file);
  const { entities, definitions, formats } = describeTopology({ transport, endpoints, publishes });
  if (connection && flags.apply) await applyTopology({ ...connection, endpoints, publishes });
  if (connection && compares)
    return runDiff({ ...connection, endpoints, publishes, prune: flags.prune === true }, flags.json === true);

  const format = flags.format?.toLowerCase();
  const text = format === undefined ? undefined : formats?.[format]?.();
  if (format !== undefined && text === undefined)
    throw usageError(`${transport.title} has no format "${format}"`);
  if (flags.definitions) await printJson(definitions);
  else if (flags.json)
    await printJson({ transport: transport.name, entities, ...(text !== undefined && { format, text }) });
  else await print(text ?? entities.map((entity) => describeEntity(entity)).join(""));
  if (connection) note("Applied: what was missing is created, and what existed is unchanged");
}

/** The kind of broker that the flags ask for, if they do. */
async function wantedKind({
  definitions,
  transport,
  format,
}: TopologyFlags): Promise<TransportAdapter | undefined> {
  const described = (adapter: TransportAdapter): TopologyDescription =>
    describeTopology({ transport: standInFor(adapter) });
  if (definitions) return findAdapter((each) => described(each).definitions !== undefined);
  if (format !== undefined) {
    const formatsOf = (adapter: TransportAdapter): string[] => Object.keys(described(adapter).formats ?? {});
    const adapters = await allAdapters();
    const writer = adapters.find((each) => formatsOf(each).includes(format.toLowerCase()));
    if (!writer) throw usageError(`--format must be one of ${adapters.flatMap(formatsOf).join(", ")}`);
    if (transport === undefined) return writer;
  }
  if (transport === undefined) return undefined;
  const adapter = await adapterNamed(transport);
  if (adapter) return adapter;
  throw usageError(`--transport must be one of ${TRANSPORT_PACKAGES.map(({ name }) => name).join(", ")}`);
}
