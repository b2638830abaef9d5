import { z } from "zod";
import {
  definitionOf,
  type Endpoint,
  type DefinedEndpoint,
  handledTypes,
} from "../features/endpoints/endpoint.js";
import { ConfigurationError } from "../base/errors.js";
import { isMessageType, type MessageType } from "../message/message-type.js";
import { assertNoProblem, endpointNameProblem, Spellings, typeNameProblem } from "../base/names.js";
import { objectWith, parseOptions } from "../base/options.js";
import { answerOf, answersRequests, isRequestType } from "../features/requests/request-type.js";
import type { EndpointTopology, Topology, TopologyDescription } from "../seam/topology.js";
import type { Transport } from "../seam/transport.js";
import { namesOf, sentNameOf } from "../message/former-names.js";
import { aliasOf, markerOf, withAliases } from "../features/renames/aliases.js";
import { ORDERED_PREFETCH, prefetchOf } from "./endpoint-extensions.js";

/** What an application needs from a broker. */
export interface TopologyOptions {
  /** The broker, from an adapter such as `rabbitmq()`, or from `selectTransport`. */
  readonly transport: Transport;
  /** The endpoints that it runs. Default none. */
  readonly endpoints?: readonly Endpoint[];
  /** Types that it publishes, and requests that it makes. Default none: with `topology: "create"`, a first publish creates what it needs. */
  readonly publishes?: readonly MessageType[];
}

/** Validates {@link TopologyOptions}. Spread it into an object schema. */
export const topologyOptions: {
  readonly transport: z.ZodType<Transport>;
  readonly endpoints: z.ZodType<DefinedEndpoint[]>;
  readonly publishes: z.ZodType<MessageType[]>;
} = {
  transport: objectWith<Transport>("describe", "createDriver"),
  endpoints: z
    .array(z.preprocess(definitionOf, z.custom<DefinedEndpoint>(Boolean, "must come from defineEndpoint")))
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
  definitions: readonly DefinedEndpoint[],
  published: readonly MessageType[],
): Topology {
  const endpoints = withAliases(definitions).map(toEndpointTopology);
  const answers = definitions.some(answersRequests);
  const events = published.filter((type) => !isRequestType(type));
  const publishes = [...new Set(events.map(sentNameOf))];
  const names = new Spellings(endpointNameProblem);
  const types = new Spellings(typeNameProblem);
  endpoints.forEach(({ name }, index) => {
    assertNoProblem(names.problem(name));
    if (endpoints.findIndex((other) => other.name === name) === index) return;
    throw new ConfigurationError(`Two endpoints are named "${name}"`);
  });
  const handled = definitions.flatMap(({ routes }) => [...routes.values()].map((route) => route.type));
  for (const type of [...handled, ...published]) {
    for (const name of [...namesOf(type), type.topic ?? type.type]) assertNoProblem(types.problem(name));
  }
  const requests = answers || events.length < published.length;
  const markers = definitions.flatMap(({ laterNames }) => laterNames.map(markerOf));
  return {
    endpoints: [...endpoints, ...markers],
    publishes,
    ...topicsOf(events),
    ...(requests && { requests }),
  };
}

/** A request is only ever sent, so it needs no subscription. */
function toEndpointTopology(definition: DefinedEndpoint): EndpointTopology {
  const { name, routes, settings } = definition;
  const { concurrency, maxDeliveries, ordered } = settings;
  const handled = handledTypes(definition);
  const keyless = ordered ? handled.find(({ key }) => !key) : undefined;
  if (keyless) {
    throw new ConfigurationError(
      `Endpoint "${name}" is ordered, but "${keyless.type}" has no key. Give the type one, or handle it elsewhere`,
    );
  }
  const events = handled.filter(({ type }) => !answerOf(routes.get(type)));
  const types = events.flatMap(namesOf);
  const first = aliasOf(definition);
  const partitions = ordered?.partitions;
  const prefetch = prefetchOf(definition) ?? (concurrency > ORDERED_PREFETCH ? concurrency : undefined);
  const order = ordered && {
    ordered: true,
    ...(partitions !== undefined && { partitions }),
    ...(prefetch !== undefined && { prefetch }),
  };
  return {
    name,
    types,
    maxDeliveries,
    ...topicsOf(events),
    ...order,
    ...(first !== undefined && { aliasOf: first }),
  };
}

function topicsOf(types: readonly MessageType[]): Pick<Topology, "topics"> {
  const topics = new Map(
    types.flatMap(({ topic, ...named }) =>
      topic === undefined ? [] : namesOf(named).map((name) => [name, topic] as const),
    ),
  );
  return topics.size > 0 ? { topics } : {};
}
