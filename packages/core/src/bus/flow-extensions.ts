import { Limiter } from "../features/limits/limiter.js";
import { Pauser } from "../features/pausing/pauser.js";
import { answersRequests } from "../features/requests/request-type.js";
import type { StoreLink } from "../features/transactions/store-link.js";
import type { DefinedEndpoint } from "../features/endpoints/endpoint.js";
import type { Telemetry } from "../features/telemetry/telemetry.js";
import type { EndpointServices } from "../receive/endpoint-services.js";
import type { Extension } from "../receive/extension.js";
import type { Store } from "../seam/store.js";
import type { Order } from "./endpoint-order.js";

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
  order: Order | undefined,
  prefetch: number = Infinity,
): Extension[] {
  const { endpoint, outbox, linkOf } = services;
  const { rateLimit: limits, pauseOn, ordered, transactional, concurrency } = endpoint.settings;
  const limiter =
    limits.length > 0
      ? new Limiter({
          ...services,
          limits,
          keys: order?.ordering.keys,
          mayStore: (job) => order?.holds?.mayStore(job) === true,
          prefetch,
          concurrency,
          remedy: remedyFor(order),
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

/** What lets other keys in, when one that is over its limit has filled the prefetch. */
function remedyFor(order: Order | undefined): string {
  if (!order) return "Raise the endpoint's prefetch";
  return order.holds
    ? "If its store is full, raise ordered.maxWaiting or ordered.maxWaitingBytes. Otherwise raise the prefetch"
    : "Make the endpoint transactional, so that such messages wait in its store";
}
