import { z } from "zod";
import { ConfigurationError, toError } from "./errors.js";
import type { LinkObserver } from "./reconnector.js";
import { soon } from "./wait.js";
import { callback, objectWith } from "./options.js";
import { StandardErrorLog } from "./standard-error-log.js";
import type { BusEvents, CriticalEvent, Listener, Listeners, Logger } from "./events.js";

type EventName = keyof BusEvents;

/** Routine events, and those that a caller hears of anyway, are not logged. So no payload reaches a log. */
const LOG_LINES: Readonly<Record<EventName, readonly [keyof Logger, string] | undefined>> = {
  published: undefined,
  publishFailed: undefined,
  received: undefined,
  handled: undefined,
  retried: ["warn", "A handler failed, and will be retried"],
  deferred: ["debug", "A handler deferred its message"],
  rateLimited: undefined,
  paused: ["error", "An endpoint has paused, since its handlers keep failing"],
  probeFailed: ["warn", "A paused endpoint tried a message, which failed"],
  resumed: ["info", "A paused endpoint has resumed"],
  batchSplit: ["warn", "A batch failed, and will run again in halves"],
  parked: ["error", "A message was parked"],
  keyHeld: ["error", "A failed message holds its key"],
  discarded: ["warn", "A message was discarded"],
  expired: ["warn", "A message had expired, and was dropped"],
  requestFailed: ["warn", "A request failed, and its caller was told"],
  suppressed: ["debug", "A finished message came again, and was not run"],
  released: ["debug", "A message was given back to the broker"],
  leaseLost: ["info", "A message's lock or channel was lost"],
  settlementFailed: ["warn", "A settlement failed, so the message will come again"],
  trackingFailed: ["warn", "Tracking failed, so a finished message might run again"],
  up: ["info", "Connected"],
  down: ["warn", "Connection is down"],
  storeDown: ["warn", "The database is down"],
  storeUp: ["info", "The database is back"],
  poolLimited: [
    "warn",
    "The pool is too small for the endpoints' concurrency, so fewer handlers run at once",
  ],
  outboxRetried: ["warn", "An outbox row was refused, and will be tried again"],
  outboxSetAside: undefined,
  scheduleFired: ["debug", "A schedule fired"],
  scheduleSkipped: ["warn", "A schedule missed due times, and does not send them"],
  sagaMoved: undefined,
  auditFailed: ["warn", "The audit's records cannot be written, and wait in memory"],
  critical: ["error", "Critical"],
};

/** With no logger, these still reach standard error, since each tells of a message that will not take effect. */
const NEVER_SILENT: Readonly<Partial<Record<EventName, string>>> = {
  parked: LOG_LINES.parked?.[1],
  discarded: LOG_LINES.discarded?.[1],
  expired: LOG_LINES.expired?.[1],
  requestFailed: LOG_LINES.requestFailed?.[1],
  outboxSetAside: "An outbox row was set aside",
};

/** Validates the `logger` and `on` options. Spread it into an object schema. */
export const reporterOptions: {
  readonly logger: z.ZodOptional<z.ZodType<Logger | false>>;
  readonly on: z.ZodOptional<z.ZodType<Listeners>>;
} = {
  logger: z
    .union(
      [z.literal(false), objectWith<Logger>("debug", "info", "warn", "error")],
      "must be false, or have the methods debug, info, warn and error",
    )
    .optional(),
  on: z
    .strictObject(Object.fromEntries(Object.keys(LOG_LINES).map((name) => [name, callback().optional()])))
    .optional(),
};

/** Passes events to listeners and the logger. Nothing that they do can disturb the caller. */
export class Reporter {
  readonly #logger: Logger | false | undefined;
  readonly #standardError = new StandardErrorLog();
  readonly #listeners = new Map<EventName, readonly Listener<never>[]>();

  constructor(options: {
    readonly logger?: Logger | false | undefined;
    readonly on?: Listeners | undefined;
  }) {
    this.#logger = options.logger;
    for (const [name, listener] of Object.entries(options.on ?? {})) {
      if (listener) this.on(name as EventName, listener as Listener<EventName>);
    }
  }

  /** Gives a function that removes the listener. */
  on<Name extends EventName>(name: Name, listener: Listener<Name>): () => void {
    if (!Object.hasOwn(LOG_LINES, name)) throw new ConfigurationError(`There is no event "${name}"`);
    // Its own function, so that a listener that is added twice is removed one at a time.
    const added: Listener<Name> = (event) => listener(event);
    this.#listeners.set(name, [...(this.#listeners.get(name) ?? []), added]);
    return () => {
      const others = this.#listeners.get(name)?.filter((each) => each !== added) ?? [];
      if (others.length > 0) this.#listeners.set(name, others);
      else this.#listeners.delete(name);
    };
  }

  /** Lets a hot path skip building an event that is never logged. */
  hasListener(name: EventName): boolean {
    return this.#listeners.has(name);
  }

  /** Tells the listeners and the logger, in a microtask. */
  emit<Name extends EventName>(name: Name, event: BusEvents[Name]): void {
    // The caller may be inside a client's frame handling, or halfway through a change of state.
    soon(() => {
      const listeners = (this.#listeners.get(name) ?? []) as readonly Listener<Name>[];
      for (const listener of listeners) void this.#call(name, () => listener(event));
      const line = LOG_LINES[name];
      const logger = this.#logger;
      if (line && logger) {
        const { error, message = line[1], ...fields } = event as Partial<CriticalEvent>;
        void this.#call(name, () => logger[line[0]]({ event: name, ...fields, err: error }, message));
      } else if (logger === undefined) {
        this.#logByDefault(name, event, listeners.length > 0);
      }
    });
  }

  /** Emits a critical event, whose message is `what` and then the error's. */
  critical(kind: CriticalEvent["kind"], endpoint: string | undefined, what: string, error?: Error): void {
    this.emit("critical", { kind, endpoint, message: error ? `${what}: ${error.message}` : what, error });
  }

  /** Reports the outages of an endpoint's link, or with `undefined`, the publisher's. */
  observe(endpoint: string | undefined): LinkObserver {
    const subject = endpoint === undefined ? "The publisher" : `Endpoint "${endpoint}"`;
    return {
      up: () => this.emit("up", { endpoint }),
      down: (error) => this.emit("down", { endpoint, error }),
      critical: (error) => this.critical("outage", endpoint, `${subject} is still down`, error),
    };
  }

  #logByDefault(name: EventName, event: object, isHeard: boolean): void {
    const what = NEVER_SILENT[name];
    if (what !== undefined) this.#standardError.line(what, event);
    if (name !== "critical" || isHeard) return;
    const { kind, endpoint, message } = event as CriticalEvent;
    this.#standardError.warning("AckordCritical", kind, endpoint, message);
  }

  async #call(name: EventName, userCode: () => unknown): Promise<void> {
    try {
      await userCode();
    } catch (error) {
      const message = `A listener or logger failed on the "${name}" event: ${toError(error).message}`;
      this.#standardError.warning("AckordWarning", undefined, undefined, message);
    }
  }
}
