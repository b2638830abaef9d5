import type { Holds } from "../features/holds/holds.js";
import { Limiter } from "../features/limits/limiter.js";
import { Pauser } from "../features/pausing/pauser.js";
import { answersRequests } from "../features/requests/request-type.js";
import type { StoreLink } from "../features/transactions/store-link.js";
import type { DefinedEndpoint } from "../features/endpoints/endpoint.js";
import type { Telemetry } from "../features/telemetry/telemetry.js";
import type { EndpointServices } from "../receive/endpoint-services.js";
import type { Extension } from "../receive/extension.js";
import type { Store } from "../seam/store.js";

/** What `pauseOn` and `rateLimit` use of their bus. */
export interface FlowServices extends EndpointServices {
  readonly endpoint: DefinedEndpoint;
  readonly telemetry: Telemetry | undefined;
  readonly criticalAfter: number;
  /** The bus's own store. */
  readonly outbox: Store | undefined;
  readonly linkOf: (store: Store) => StoreLink;
}

/** The pause comes first, so that what waits for it holds no permit. */
export function flowExtensions(
  services: FlowServices,
  holds: Holds | undefined,
  prefetch: number = Infinity,
): Extension[] {
  const { endpoint, outbox, linkOf } = services;
  const { rateLimit: limits, pauseOn, ordered, transactional, concurrency } = endpoint.settings;
  const limiter =
    limits.length > 0
      ? new Limiter({
          ...services,
          limits,
          keepsPlaces: !!ordered,
          mayStore: (job) => holds?.mayStore(job) === true,
          roomToWait: Math.max(prefetch - concurrency, prefetch / 2),
        })
      : undefined;
  const store = transactional ?? limits.find((limit) => limit.store)?.store ?? outbox;
  const pauser =
    pauseOn &&
    new Pauser({
      ...services,
      settings: pauseOn,
      keepsLink: !!ordered || answersRequests(endpoint),
      link: store && linkOf(store),
      beforeWait: (job) => limiter?.settled(job),
    });
  return [pauser, limiter].filter((extension) => !!extension);
}
