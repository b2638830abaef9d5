import { batchLimitsOf, prefetchForBatches } from "../features/batches/batch-handler.js";
import { answersRequests } from "../features/requests/request-type.js";
import { MAX_PREFETCH } from "../receive/endpoint-definition.js";
import { Batcher } from "../features/batches/batcher.js";
import { Crashes } from "../features/crashes/crashes.js";
import { countedDeliveries, markedRuns } from "../features/crashes/evidence.js";
import type { DefinedEndpoint } from "../features/endpoints/endpoint.js";
import { openEnvelope, readsFormats } from "../features/formats/formats.js";
import { Responder } from "../features/requests/responder.js";
import { tracedAttempts } from "../features/telemetry/plug-in.js";
import type { TransactionalUnit } from "../features/transactions/transactional-unit.js";
import type { Extension } from "../receive/extension.js";
import { flowExtensions, type FlowServices } from "./flow-extensions.js";
import type { Wrappings } from "../features/bodies/wrappings.js";
import type { Order } from "./endpoint-order.js";
import { aliasOf, passingOn } from "../features/renames/aliases.js";
import type { AuditPart } from "../features/audit/audit-part.js";

/** A key that waits must leave room for the others. */
export const ORDERED_PREFETCH = 1_000;
/** Requests wait in the prefetch for their key's limit, so it needs room for them. */
const WAITING_REQUESTS = 500;

/** What an endpoint's features use of their bus. */
export interface FeatureServices extends FlowServices {
  readonly transactional: TransactionalUnit | undefined;
  readonly wrappings: Wrappings;
  readonly audit: AuditPart | undefined;
}

/** The features that an endpoint uses, and no others. Their hooks are called in this order. */
export function extensionsOf(services: FeatureServices, order: Order | undefined): Extension[] {
  const { endpoint, transactional, telemetry } = services;
  const { ordering, holds } = order ?? {};
  const crashes = new Crashes(services, ordering ? markedRuns(services) : countedDeliveries(services));
  const hasBatches = [...endpoint.routes.values()].some(batchLimitsOf);
  const first = aliasOf(endpoint);
  const extensions: (Extension | false | undefined)[] = [
    readsFormats(endpoint) && { open: (message) => openEnvelope(endpoint, message) },
    ordering?.extension,
    holds?.extension,
    first !== undefined && passingOn(services, first),
    // Before the delivery limit, for which a message that only waits has not run.
    ...flowExtensions(services, order, prefetchOf(endpoint)),
    crashes.extension,
    hasBatches && {
      gate: new Batcher(
        services,
        ordering,
        (job) => crashes.isSuspect(job) || holds?.runsAlone(job) === true,
      ),
    },
    ...services.wrappings.stagesOf(endpoint),
    new Responder(services, transactional),
    telemetry && tracedAttempts(telemetry),
    services.audit?.watch(transactional, endpoint.settings.transactional),
  ];
  return extensions.filter((extension) => !!extension);
}

/** With `undefined`, the transport chooses. */
export function prefetchOf(endpoint: DefinedEndpoint): number | undefined {
  const { ordered, rateLimit, concurrency } = endpoint.settings;
  const prefetch = prefetchForBatches(endpoint, ordered ? ORDERED_PREFETCH : 0);
  if (ordered || !rateLimit.some(({ by }) => by) || !answersRequests(endpoint)) return prefetch;
  return prefetch ?? Math.min(4 * concurrency + WAITING_REQUESTS, MAX_PREFETCH);
}
