import { AckordError } from "../../base/errors.js";
import { REFERENCE } from "../../message/wrapping.js";
import type { Attempt } from "../../receive/attempt/attempt.js";
import type { Incoming } from "../../receive/attempt/incoming.js";
import type { EndpointDefinition } from "../../receive/endpoint-definition.js";
import type { Extension } from "../../receive/extension.js";
import type { RawMessage } from "../../seam/messages.js";
import { referenceOf } from "./reference.js";
import type { StoredBodies } from "./stored-bodies.js";

/** What fetching reads of an endpoint. */
export type Fetcher = EndpointDefinition & {
  readonly settings: { readonly maxStoredBytes?: number | undefined };
};

/** The incoming stage that fetches bodies. An attempt holds their share of the bus's budget until it ends. */
export function fetching({ name, settings, otherwise }: Fetcher, bodies: StoredBodies): Extension {
  const { budget, service } = bodies;
  const [limit, option] =
    settings.maxStoredBytes === undefined
      ? [budget.limit, "maxFetchedBytes"]
      : [settings.maxStoredBytes, "maxBodyBytes"];
  const budgeted = new WeakSet<Attempt>();
  const isWanted = ({ message, route }: Incoming): boolean =>
    message.contentType === REFERENCE && (route ?? otherwise) !== undefined;

  /** One that is too large is never fetched, and so takes no room. */
  const sizeOf = ({ message }: Incoming): number => {
    const size = referenceOf(message)?.size ?? 0;
    return size > limit ? 0 : size;
  };

  async function withRoom<Result>(attempt: Attempt, next: () => Promise<Result>): Promise<Result> {
    const { members, shutdown } = attempt;
    const bytes = members.reduce((sum, member) => sum + sizeOf(member), 0);
    if (members.length > 1 && bytes > budget.limit) {
      // A batch that fails runs again in halves, which costs its members no attempt.
      const problem = `The stored bodies of the batch have ${bytes} bytes, and maxFetchedBytes is ${budget.limit}`;
      throw new AckordError("batch-too-large", problem);
    }
    budgeted.add(attempt);
    return budget.during(name, bytes, shutdown.signal, next);
  }

  async function fetch(message: RawMessage, attempt: Attempt): Promise<RawMessage> {
    const reference = bodies.check(message, limit, option);
    const { signal } = attempt.shutdown;
    const get = (): Promise<RawMessage> => bodies.get(message, reference, { endpoint: name, signal });
    // A feature may read a message outside any attempt.
    return budgeted.has(attempt) ? get() : budget.during(name, reference.size, signal, get);
  }

  return {
    aroundAttempt: (attempt, next) => (attempt.members.some(isWanted) ? withRoom(attempt, next) : next()),
    read: (message, incoming, attempt) => (isWanted(incoming) ? fetch(message, attempt) : message),
    health: (health) => service.amend(name, health),
  };
}
