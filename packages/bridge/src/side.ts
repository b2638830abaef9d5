import { AckordError, ConfigurationError, PublishError, type Transport, TransportError } from "@ackord/core";
import type { Driver, Topology } from "@ackord/core/adapter";
import {
  answerWithin,
  closeDriver,
  HEADER,
  laneOfUndelayed,
  Publisher,
  type Reporter,
  StoredBodies,
  toError,
  topologyPart,
  within,
} from "@ackord/core/internal";
import type { Crossing } from "./crossing.js";
import type { Settings } from "./options.js";

const ANSWER_TIMEOUT = 30_000;
const CLOSE_TIMEOUT = 5_000;

/** The other broker can never take this message as it is. */
export class CannotCrossError extends AckordError {
  override readonly name: string = "CannotCrossError";

  constructor(message: string) {
    super("cannot-cross", message);
  }
}

/** One of the two brokers, and the way out to it. */
export class Side {
  /** Such as `the old broker (RabbitMQ)`. */
  readonly title: string;
  readonly driver: Driver;
  readonly publisher: Publisher;
  /** What is wrong with the broker's settings. */
  problems: readonly string[] = [];
  readonly #settings: Settings;
  readonly #topology: Topology;
  readonly #bodies: StoredBodies;

  constructor(age: "old" | "new", settings: Settings, topology: Topology, reporter: Reporter) {
    const { clock, criticalAfter } = settings;
    const transport: Transport = age === "old" ? settings.from : settings.to;
    const driver = transport.createDriver({
      clock,
      topology: settings.topology,
      misconfigured: (problems) => {
        for (const problem of problems)
          if (!this.problems.includes(problem)) reporter.critical("broker-settings", undefined, problem);
        this.problems = problems;
      },
    });
    this.title = `the ${age} broker (${transport.title})`;
    this.driver = driver;
    this.#settings = settings;
    this.#topology = topology;
    this.#bodies = new StoredBodies({ settings: { ...settings, maxFetchedBytes: 1 }, driver, reporter });
    this.publisher = new Publisher({
      driver,
      topology,
      settings: settings.publish,
      headerSources: { propagateHeaders: [] },
      criticalAfter,
      clock,
      reporter,
      laneOf: laneOfUndelayed,
      extensions: [],
    });
  }

  /** Why nothing can be sent now, if that is so. */
  get outage(): string | undefined {
    const { ok, state, reason = `it is ${state}` } = this.publisher.health();
    return ok ? undefined : `Cannot send to ${this.title}: ${reason}`;
  }

  connect(): Promise<void> {
    return this.naming(this.publisher.window.connect(this.#settings.connectTimeout));
  }

  /** Does nothing with `topology: "existing"`. */
  async declare(topology: Topology = this.#topology): Promise<void> {
    const { clock, connectTimeout } = this.#settings;
    if (this.#settings.topology === "existing") return;
    await this.naming(topologyPart(this.driver, topology, clock).connect(connectTimeout));
  }

  /** Bounds one request to the broker. It ends when the side closes. */
  ask<Value>(
    request: (signal: AbortSignal) => Promise<Value>,
    timeout: number = ANSWER_TIMEOUT,
  ): Promise<Value> {
    return answerWithin({ clock: this.#settings.clock, timeout }, request, { signal: this.publisher.closed });
  }

  /** Says in a transport's error which of the two brokers it is about. */
  async naming<Value>(work: Promise<Value>): Promise<Value> {
    try {
      return await work;
    } catch (cause) {
      if (!(cause instanceof TransportError)) throw cause;
      throw new TransportError(`On ${this.title}: ${cause.message}`, { permanent: cause.permanent, cause });
    }
  }

  /** Resolves once the broker has confirmed. A body that is too large becomes a reference, in `message` itself. */
  async send(message: Crossing): Promise<void> {
    let refusal = this.driver.check(message);
    let isTooLarge = refusal !== undefined && this.#bodies.isTooLarge(message);
    if (refusal === undefined) {
      try {
        await this.publisher.send(message, {});
        return;
      } catch (error) {
        if (!(error instanceof PublishError && error.tooLarge)) throw error;
        refusal = error.reason;
        isTooLarge = !message.isStored;
      }
    }
    if (!isTooLarge || !this.#bodies.hasStore) {
      const remedy = isTooLarge ? ". Give the bridge a bodyStore, and such a body goes by reference" : "";
      throw new CannotCrossError(`It cannot go to ${this.title}: ${refusal}${remedy}`);
    }
    await this.#store(message);
    await this.send(message);
  }

  async close(): Promise<void> {
    const { clock } = this.#settings;
    this.#bodies.service.close();
    await within(clock, CLOSE_TIMEOUT, this.publisher.close()).catch(() => {});
    await closeDriver(this.driver, clock, CLOSE_TIMEOUT);
  }

  async #store(message: Crossing): Promise<void> {
    await this.#bodies.put(message, {});
    message.isStored = true;
    if (message.contentEncoding !== undefined)
      message.headers[HEADER.contentEncoding] = message.contentEncoding;
    message.contentEncoding = undefined;
    message.type = message.typeInBody ?? message.type;
  }
}

/** Connects to both, and refuses a pair on which a forwarded message would land in the queue that it came from. */
export async function connectBoth(old: Side, fresh: Side, endpoints: readonly string[]): Promise<void> {
  await Promise.all([old.connect(), fresh.connect()]);
  const [here, there] = [old.driver.features.whereabouts, fresh.driver.features.whereabouts];
  if (old.driver.system !== fresh.driver.system || !here || !there) return;
  const shared = endpoints.find((destination) => {
    const send = { route: "send", destination } as Crossing;
    return JSON.stringify(here.addressOf?.(send)) === JSON.stringify(there.addressOf?.(send));
  });
  if (shared === undefined) return;
  const name = await old.naming(old.ask((signal) => here.identify([], signal)));
  if (name !== (await fresh.naming(fresh.ask((signal) => there.identify([name], signal))))) return;
  throw new ConfigurationError(
    `from and to are the same broker, so the messages of "${shared}" would go round for ever`,
  );
}

export function reasonOf(thrown: unknown): string {
  return toError(thrown).message;
}
