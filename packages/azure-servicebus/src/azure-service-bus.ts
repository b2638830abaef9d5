import type { BrokerEntity, Topology, Transport, TransportAdapter } from "@ackord/core/adapter";
import { toBicep } from "./bicep.js";
import { ServiceBusDriver } from "./driver.js";
import { pathOf } from "./entity.js";
import { Layout } from "./layout.js";
import { toSettings } from "./options.js";
import type { AzureServiceBusOptions, Settings } from "./options.js";
import { profile, STAND_IN } from "./profile.js";

const NAME = "azure-servicebus";

function createTransport(options: AzureServiceBusOptions): Transport {
  const settings = toSettings(options);
  const layout = new Layout(settings);
  return {
    name: NAME,
    title: "Service Bus",
    server: serverOf(settings),
    describe: (topology) => ({
      transport: NAME,
      entities: describe(layout, topology),
      formats: { bicep: () => toBicep(layout.stages({ ...topology, inFull: true }).flat()) },
    }),
    createDriver: (context) => new ServiceBusDriver(settings, layout, context),
  };
}

function serverOf({ access }: Settings): Transport["server"] {
  const endpoint = "namespace" in access ? `sb://${access.namespace}` : access.text.split(/[=;]/)[1]!;
  const { hostname, port } = new URL(endpoint);
  return { address: hostname, port: port === "" ? undefined : Number(port) };
}

function describe(layout: Layout, topology: Topology): BrokerEntity[] {
  const created = layout.stages({ ...topology, inFull: true }).flat();
  const read = topology.endpoints.flatMap(({ name }) => layout.subscriptions(name));
  return [
    ...created.map(({ kind, name, properties }) => ({ kind, name, properties: { ...properties } })),
    ...read.map((source) => ({ kind: "subscription", name: pathOf(source), properties: { existing: true } })),
  ];
}

/**
 * The Azure Service Bus transport. Call it with options, or pass it to `selectTransport`. It connects to
 * nothing until a bus uses it.
 */
export const azureServiceBus: TransportAdapter<AzureServiceBusOptions> = Object.assign(createTransport, {
  transport: NAME,
  stringForm: "Endpoint=sb://…",
  fromString: (text: string): Transport | undefined =>
    /(^|;)\s*["']?endpoint\s*=/i.test(text) && !/^\w+:\/\//.test(text)
      ? createTransport({ connectionString: text })
      : undefined,
  address: { option: "connectionString", standIn: STAND_IN },
  profile,
});
