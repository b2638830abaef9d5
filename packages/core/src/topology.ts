import { z } from "zod";
import {
  definitionOf,
  type Endpoint,
  type EndpointDefinition,
  subscribedTypes,
} from "./endpoint/endpoint.js";
import { ConfigurationError } from "./errors.js";
import { isMessageType, type MessageType } from "./message/message-type.js";
import { assertNoProblem, endpointNameProblem, Spellings, typeNameProblem } from "./names.js";
import { objectWith, parseOptions } from "./options.js";
import type { Topology, TopologyDescription } from "./seam/topology.js";
import type { Transport } from "./seam/transport.js";

/** What an application needs from a broker. */
export interface TopologyOptions {
  /** The broker, from an adapter such as `rabbitmq()`, or from `selectTransport`. */
  readonly transport: Transport;
  /** The endpoints that it runs. Default none. */
  readonly endpoints?: readonly Endpoint[];
  /** Types that it publishes. Default none: with `topology: "create"`, a first publish creates what it needs. */
  readonly publishes?: readonly MessageType[];
}

/** Validates {@link TopologyOptions}. Spread it into an object schema. */
export const topologyOptions: {
  readonly transport: z.ZodType<Transport>;
  readonly endpoints: z.ZodType<EndpointDefinition[]>;
  readonly publishes: z.ZodType<MessageType[]>;
} = {
  transport: objectWith<Transport>("describe", "createDriver"),
  endpoints: z
    .array(z.preprocess(definitionOf, z.custom<EndpointDefinition>(Boolean, "must come from defineEndpoint")))
    .default([]),
  publishes: z.array(z.custom<MessageType>(isMessageType, "must come from defineMessage")).default([]),
};

/** Lists every entity that these endpoints and published types need on the broker. It makes no connection. */
export function describeTopology(options: TopologyOptions): TopologyDescription {
  const { transport, endpoints, publishes } = parseOptions(
    "options",
    z.strictObject(topologyOptions),
    options,
  );
  return transport.describe(toTopology(endpoints, publishes));
}

/** Throws if two names would be one entity on some broker. */
export function toTopology(
  definitions: readonly EndpointDefinition[],
  published: readonly MessageType[],
): Topology {
  const endpoints = definitions.map((definition) => ({
    name: definition.name,
    types: subscribedTypes(definition).map(({ type }) => type),
    maxDeliveries: definition.settings.maxDeliveries,
  }));
  const publishes = [...new Set(published.map(({ type }) => type))];
  const names = new Spellings(endpointNameProblem);
  const types = new Spellings(typeNameProblem);
  endpoints.forEach(({ name }, index) => {
    assertNoProblem(names.problem(name));
    if (endpoints.findIndex((other) => other.name === name) === index) return;
    throw new ConfigurationError(`Two endpoints are named "${name}"`);
  });
  for (const type of [...endpoints.flatMap((endpoint) => endpoint.types), ...publishes]) {
    assertNoProblem(types.problem(type));
  }
  return { endpoints, publishes };
}
