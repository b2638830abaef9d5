import type { Reporter } from "../base/reporter.js";
import type { DefinedEndpoint } from "../features/endpoints/endpoint.js";
import { answersRequests } from "../features/requests/request-type.js";
import { ConfigurationError } from "../base/errors.js";
import type { DriverFeatures } from "../seam/features.js";
import type { EndpointTopology } from "../seam/topology.js";
import type { Flow, Receiver } from "../seam/receiver.js";
import { sentNameOf } from "../message/former-names.js";

/** Throws if the driver cannot serve an endpoint, and warns of what its author is unlikely to have meant. */
export function checkEndpoint(
  endpoint: DefinedEndpoint,
  reporter: Reporter,
  { types, aliasOf }: EndpointTopology,
  transport: string,
  features: DriverFeatures,
): void {
  const { name, routes, otherwise, settings } = endpoint;
  const need = (feature: keyof DriverFeatures, because: string): void => {
    if (features[feature]) return;
    throw new ConfigurationError(
      `Endpoint "${name}" ${because}, but the transport "${transport}" lacks the feature "${feature}"`,
    );
  };
  if (settings.ordered) need("ordering", "is ordered");
  if (answersRequests(endpoint)) need("replies", "answers requests");

  if (routes.size === 0 && !otherwise && aliasOf === undefined) {
    const what = `Endpoint "${name}" has no handler, so it will park every message. Keep what .on() returns`;
    reporter.critical("no-handlers", name, what);
  }
  const subscribed = types.flatMap((type) => routes.get(type)?.type ?? []);
  const distinct = new Set(subscribed.map((type) => type.topic ?? sentNameOf(type)));
  if (settings.ordered && distinct.size > 1) {
    const what = `Endpoint "${name}" is ordered, but its types have different topics (${[...distinct].join(", ")}), and order holds only among the publishes of one. Give them the same topic`;
    reporter.critical("mixed-topics", name, what);
  }
}

/** A `prefetch` is often set to save memory, so its owner must hear if the transport takes more. So must one whose batches cannot fill. */
export function checkPrefetch(
  { name, settings }: DefinedEndpoint,
  reporter: Reporter,
  flow: Flow,
  { ordered }: Receiver,
): void {
  if (ordered?.prefetchProblem === undefined) return;
  const asked = flow.prefetch ?? flow.concurrency;
  if (settings.prefetch === undefined && ordered.prefetch >= asked) return;
  const what = `Endpoint "${name}" asks for a prefetch of ${asked}, but has ${ordered.prefetch}. ${ordered.prefetchProblem}`;
  reporter.critical("prefetch-ignored", name, what);
}
