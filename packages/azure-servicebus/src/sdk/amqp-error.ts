import { ServiceBusError } from "@azure/service-bus";
import type { ServiceBusErrorCode } from "@azure/service-bus";
import type { AmqpError } from "./private-types.js";

const CODES: Readonly<Record<string, ServiceBusErrorCode>> = {
  "amqp:not-found": "MessagingEntityNotFound",
  "amqp:unauthorized-access": "UnauthorizedAccess",
  "amqp:resource-limit-exceeded": "QuotaExceeded",
  "amqp:link:message-size-exceeded": "MessageSizeExceeded",
  "com.microsoft:entity-disabled": "MessagingEntityDisabled",
  "com.microsoft:message-lock-lost": "MessageLockLost",
  "com.microsoft:server-busy": "ServiceBusy",
  "com.microsoft:session-cannot-be-locked": "SessionCannotBeLocked",
  "com.microsoft:session-lock-lost": "SessionLockLost",
  "com.microsoft:timeout": "ServiceTimeout",
};

/** Gives an error read from rhea the form that the SDK would have given it. */
export function fromAmqp(error: AmqpError | undefined, otherwise: string): ServiceBusError {
  const prefix = error?.condition === "amqp:not-allowed" ? "InvalidOperationError: " : "";
  const text = error?.description ?? error?.condition ?? otherwise;
  return new ServiceBusError(prefix + text, CODES[error?.condition ?? ""] ?? "GeneralError");
}
