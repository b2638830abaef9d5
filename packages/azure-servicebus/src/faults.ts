import { TransportError } from "@ackord/core";
import { toError } from "@ackord/core/internal";
import { isRestError, isServiceBusError, type ServiceBusError } from "@azure/service-bus";

/** What an error from the SDK means. Only `"other"` leaves it open whether the request took effect. */
export type Fault =
  | "missing"
  | "unauthorized"
  | "throttled"
  | "lock-lost"
  | "unavailable"
  | "refused"
  | "no-credit"
  | "other";

const FAULTS: Readonly<Record<string, Fault>> = {
  MessagingEntityNotFound: "missing",
  UnauthorizedAccess: "unauthorized",
  ServiceBusy: "throttled",
  MessageLockLost: "lock-lost",
  SessionLockLost: "lock-lost",
  QuotaExceeded: "unavailable",
  MessagingEntityDisabled: "unavailable",
  MessageSizeExceeded: "refused",
  InvalidOperationError: "refused",
  ArgumentError: "refused",
  ArgumentOutOfRangeError: "refused",
  DecodeError: "refused",
  InvalidFieldError: "refused",
  NotImplementedError: "refused",
  SenderBusyError: "no-credit",
  SenderNotReadyError: "no-credit",
  InsufficientCreditError: "no-credit",
};

const HTTP_FAULTS: Readonly<Record<number, Fault>> = {
  400: "refused",
  401: "unauthorized",
  403: "refused",
  404: "missing",
  429: "throttled",
  431: "refused",
  503: "throttled",
};

/** `amqp:not-found` is also what a moving partition, a closed session or an unknown delivery gives, and those pass. */
const NO_SUCH_ENTITY = /messaging entity .*could not be found/i;

/** Classifies an error from the SDK's messaging or administration client. */
export function faultOf(error: unknown): Fault {
  if (isRestError(error)) {
    // The admin API may answer a request for a missing entity with an empty list.
    return error.code === "MessageEntityNotFoundError"
      ? "missing"
      : (HTTP_FAULTS[error.statusCode ?? 0] ?? "other");
  }
  if (!isServiceBusError(error)) return "other";
  if (error.code === "MessagingEntityNotFound" && !NO_SUCH_ENTITY.test(error.message)) return "other";
  return FAULTS[codeOf(error)] ?? "other";
}

/** Tells a message that is over the entity's size limit from others that are `"refused"`. */
export function isTooLarge(error: unknown): boolean {
  return isServiceBusError(error) && codeOf(error) === "MessageSizeExceeded";
}

/** The SDK has no code for most AMQP conditions, and puts their names in front of the message. */
function codeOf({ code, message }: ServiceBusError): string {
  return code === "GeneralError" ? message.split(":", 1).join() : code;
}

/** A phrase that says what went wrong with `entity`, which is a phrase too. */
export function explain(error: unknown, entity: string): string {
  if (error instanceof TransportError) return error.message;
  // A host with several addresses fails with one error for each, and no message of its own.
  const { message } = toError(error instanceof AggregateError ? error.errors[0] : error);
  switch (faultOf(error)) {
    case "missing":
      return `${entity} does not exist`;
    case "unauthorized":
      return `access to ${entity} was refused: ${message}`;
    default:
      return `${entity}: ${message}`;
  }
}

/** An HTTP error holds its request, and a credential's error may hold anything, so neither is passed on. */
export function safeCause(error: unknown): Error | undefined {
  return isServiceBusError(error) ? error : undefined;
}

/** The error that core expects from a driver. `action` completes "Cannot …". */
export function toTransportError(error: unknown, action: string, entity: string): TransportError {
  const fault = faultOf(error);
  const cause = safeCause(error);
  const permanent =
    error instanceof TransportError
      ? error.permanent
      : fault === "missing" || fault === "unauthorized" || fault === "refused" || isBadCredential(error);
  return new TransportError(`Cannot ${action}: ${explain(error, entity)}`, {
    permanent,
    ...(cause && { cause }),
  });
}

/** `@azure/identity` gives these names to a failed sign-in, even to one that never reached Microsoft Entra ID. */
function isBadCredential(error: unknown): boolean {
  const { name, message } = toError(error);
  return /Authentication|CredentialUnavailable/.test(name) && !/network_error/.test(message);
}
