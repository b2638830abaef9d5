/** Each way to fail, as an AMQP condition and as the status of a management or admin reply. */
const FAILURES = {
  "already-exists": ["com.microsoft:entity-already-exists", 409],
  "bad-argument": ["com.microsoft:argument-error", 400],
  busy: ["com.microsoft:server-busy", 503],
  detached: ["amqp:link:detach-forced", 503],
  disabled: ["com.microsoft:entity-disabled", 403],
  disconnected: ["amqp:connection:forced", 503],
  internal: ["amqp:internal-error", 500],
  "lock-lost": ["com.microsoft:message-lock-lost", 410],
  malformed: ["amqp:decode-error", 400],
  "message-not-found": ["com.microsoft:message-not-found", 404],
  "not-allowed": ["amqp:not-allowed", 400],
  "not-found": ["amqp:not-found", 404],
  quota: ["amqp:resource-limit-exceeded", 403],
  "session-lock-lost": ["com.microsoft:session-lock-lost", 410],
  "session-taken": ["com.microsoft:session-cannot-be-locked", 410],
  timeout: ["com.microsoft:timeout", 408],
  "too-large": ["amqp:link:message-size-exceeded", 403],
  unauthorized: ["amqp:unauthorized-access", 401],
  // 400 and not 501, which the admin client would retry.
  unsupported: ["amqp:not-implemented", 400],
} as const;

/** A refusal, on its way to the client. */
export class BrokerError extends Error {
  readonly condition: string;
  readonly status: number;

  constructor(failure: keyof typeof FAILURES, message: string) {
    super(message);
    [this.condition, this.status] = FAILURES[failure];
  }

  /** Whatever was thrown goes to the client that caused it, never to the host process. */
  static from(error: unknown): BrokerError {
    return error instanceof BrokerError ? error : new BrokerError("internal", String(error));
  }

  /** The SDK recognises this failure by its wording. */
  static notFound(path: string): BrokerError {
    return new BrokerError("not-found", `The messaging entity '${path}' could not be found.`);
  }

  /** The condition of a missing entity, for something that passes. */
  static linkNotFound(): BrokerError {
    return new BrokerError("not-found", "The link handle cannot be found in the session.");
  }

  static alreadyExists(path: string): BrokerError {
    return new BrokerError("already-exists", `The messaging entity '${path}' already exists.`);
  }

  static disabled(path: string): BrokerError {
    return new BrokerError("disabled", `Messaging entity '${path}' is currently disabled.`);
  }

  static lockLost(): BrokerError {
    return new BrokerError(
      "lock-lost",
      "The lock supplied is invalid. Either the lock expired, or the message has already been removed from the queue.",
    );
  }

  static needsSessionReceiver(): BrokerError {
    return new BrokerError(
      "not-allowed",
      "It is not possible for an entity that requires sessions to create a non-sessionful message receiver.",
    );
  }

  static tooLarge(size: number, limit: number): BrokerError {
    return new BrokerError(
      "too-large",
      `The received message (size: ${size} bytes) exceeds the limit (${limit} bytes) currently allowed on the link.`,
    );
  }

  static unsupported(feature: string): BrokerError {
    return new BrokerError("unsupported", `The Service Bus emulator does not support ${feature}.`);
  }
}
