import { TransportError } from "@ackord/core";
import { toError } from "@ackord/core/internal";

export const ACCESS_REFUSED = 403;
export const NOT_FOUND = 404;
export const RESOURCE_LOCKED = 405;
export const PRECONDITION_FAILED = 406;
const NOT_IMPLEMENTED = 540;

/** The code with which the broker closed a channel, or Node's code for a socket error. */
export function codeOf(error: unknown): unknown {
  return (error as { code?: unknown } | undefined)?.code;
}

/** The broker's own words, without amqplib's wrapping. */
export function reasonOf(error: unknown): string {
  const { message } = toError(error);
  // Node reports a host whose every address failed as an AggregateError with no message.
  return /with message "(.*)"$/s.exec(message)?.[1] ?? (message || String(codeOf(error)));
}

/** Names the entity that does not exist. A 404 can also mean that its node is down, which may pass. */
export function missingEntity(error: unknown): string | undefined {
  const match =
    codeOf(error) === NOT_FOUND && /no (queue|exchange) '(.*?)(?:' in vhost|\.\.\.$)/s.exec(reasonOf(error));
  return match ? `the ${match[1]} "${match[2]}" does not exist` : undefined;
}

/** A message over `max_message_size` has no code of its own, so only the broker's words tell. */
export function isTooLarge(error: unknown): boolean {
  return codeOf(error) === PRECONDITION_FAILED && /message size \d+ is larger than/.test(reasonOf(error));
}

/** Whether the broker will give the same answer until someone changes its entities or permissions. */
export function isPermanent(error: unknown): boolean {
  if (error instanceof TransportError) return error.permanent;
  // An exclusive consumer of someone else's also gives 403, and it may leave.
  if (codeOf(error) === ACCESS_REFUSED) return !reasonOf(error).endsWith("in exclusive use");
  // A limit on the number of queues also gives 406, and others may make room.
  if (codeOf(error) === PRECONDITION_FAILED) return !/limit .*is reached/.test(reasonOf(error));
  return codeOf(error) === NOT_IMPLEMENTED || missingEntity(error) !== undefined;
}

/** Classifies a failure to do `task`, a phrase such as `read the queue "billing"`. */
export function transportError(task: string, error: unknown): TransportError {
  if (error instanceof TransportError) return error;
  const message = `Could not ${task}: ${missingEntity(error) ?? reasonOf(error)}`;
  return new TransportError(message, { permanent: isPermanent(error), cause: error });
}
