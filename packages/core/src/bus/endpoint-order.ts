import { z } from "zod";
import { ConfigurationError } from "../base/errors.js";
import { parseOptions } from "../base/options.js";
import { largestBatchOf } from "../features/batches/batch-handler.js";
import type { DefinedEndpoint } from "../features/endpoints/endpoint.js";
import { Holds } from "../features/holds/holds.js";
import { Ordering } from "../features/ordering/ordering.js";
import { sagaOf } from "../features/sagas/saga-definition.js";
import type { TransactionalUnit } from "../features/transactions/transactional-unit.js";
import type { EndpointServices } from "../receive/endpoint-services.js";

/** What keeps an ordered endpoint's order. */
export interface Order {
  readonly ordering: Ordering;
  /** Only with a store. It is there with `afterFailure: "continue"` too, since an earlier deploy may have held keys. */
  readonly holds?: Holds;
}

interface OrderServices extends EndpointServices {
  readonly endpoint: DefinedEndpoint;
  readonly transactional: TransactionalUnit | undefined;
}

/** Gives `undefined` for an endpoint that is not ordered. */
export function orderOf(services: OrderServices): Order | undefined {
  const { endpoint, transactional: unit } = services;
  const order = endpoint.settings.ordered;
  if (!order) return undefined;
  if (!unit)
    return { ordering: new Ordering(services, order.afterFailure === "hold" ? "hold-in-place" : "continue") };
  const ordering = new Ordering(services, "left-to-the-store");
  const saga = sagaOf(endpoint);
  const starts = saga && {
    isStart: (type = "") => saga.steps.get(type)?.role === "start",
    isEarly: ({ name }: Error) => name === "SagaNotStartedError",
  };
  const largestBatch = largestBatchOf(endpoint);
  const pace = Math.max(0, ...endpoint.settings.rateLimit.map(({ by, per, max }) => (by ? per / max : 0)));
  return { ordering, holds: new Holds({ ...services, order, ordering, unit, starts, largestBatch, pace }) };
}

export async function skip(endpoint: string, order: Order | undefined, key: string): Promise<boolean> {
  if (!order) throw new ConfigurationError(`Endpoint "${endpoint}" is not ordered, so it has no key to skip`);
  parseOptions("key to skip", z.string(), key);
  const wasInPlace = await order.ordering.failed.skip(key);
  const wasInStore = (await order.holds?.release(key)) ?? false;
  return wasInPlace || wasInStore;
}
