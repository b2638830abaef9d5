import { retryCopy } from "../../message/copies.js";
import type { Incoming } from "../../receive/attempt/incoming.js";
import { sendPersistently } from "../../receive/attempt/persistent-send.js";
import type { EndpointServices } from "../../receive/endpoint-services.js";
import type { Extension } from "../../receive/extension.js";
import { DROP, RELEASE } from "../../receive/outcomes.js";
import type { OutgoingMessage } from "../../seam/messages.js";
import type { EndpointTopology } from "../../seam/topology.js";
import { endpointOptions } from "../endpoints/endpoint-options.js";
import type { DefinedEndpoint } from "../endpoints/endpoint.js";

/*
 * A renamed endpoint goes on reading the queue of its first name, which old processes read too, so nothing has to move
 * and a key has one order. Each later name is an alias: a queue with no subscription, for senders that know only that
 * name, whose messages are passed on to the first.
 */

interface Alias extends DefinedEndpoint {
  readonly aliasOf: string;
}

const CONCURRENCY = 64;

/** The endpoints, and after them their aliases. */
export function withAliases(endpoints: readonly DefinedEndpoint[]): DefinedEndpoint[] {
  const aliases = endpoints.flatMap(({ name: aliasOf, laterNames, settings }) =>
    laterNames.map((name): Alias => ({
      name,
      aliasOf,
      laterNames: [],
      settings: endpointOptions.parse({
        concurrency: CONCURRENCY,
        ordered: settings.ordered !== undefined,
        // A foreign message must get the identity here that its endpoint would give it.
        formats: settings.formats,
        tracking: { identify: settings.tracking.identify },
      }),
      routes: new Map(),
      otherwise: undefined,
      middleware: [],
      privateTypes: [],
    })),
  );
  return [...endpoints, ...aliases];
}

/** The endpoint that an alias stands for, or `undefined` for what is no alias. */
export function aliasOf(endpoint: DefinedEndpoint): string | undefined {
  return (endpoint as Partial<Alias>).aliasOf;
}

/** An empty queue that nobody reads. It tells a tool with no definitions that `name` is an alias, and so parks nothing. */
export function markerOf(name: string): EndpointTopology {
  return { name: `ackord.renamed.${name}`, types: [], maxDeliveries: 15 };
}

/** The name that the broker and the store know an endpoint by, if it is among `endpoints`. */
export function firstNameAmong(endpoints: readonly DefinedEndpoint[], name: string): string {
  return endpoints.find(({ laterNames }) => laterNames.includes(name))?.name ?? name;
}

/** Takes the place of an alias's attempts. It remembers nothing, since only the endpoint knows what a repeat needs. */
export function passingOn(services: EndpointServices, destination: string): Extension {
  return {
    async beforeAttempt(run) {
      const error = await sendPersistently(services, [redirected(run.label, destination)], run, Infinity);
      if (!error) return DROP;
      return run.shutdown.aborted ? RELEASE : { kind: "give-up", error };
    },
  };
}

/** A message of Ackord's stays the same message. A foreign one has no send id, so a copy carries its identity. */
function redirected(incoming: Incoming, destination: string): OutgoingMessage {
  const { sendId, headers } = incoming.message;
  const copy = { ...retryCopy(incoming, 0, 0), destination };
  return sendId === undefined ? copy : { ...copy, sendId, headers: incoming.wireHeaders ?? headers };
}
