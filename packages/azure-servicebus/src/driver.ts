import { TransportError } from "@ackord/core";
import type {
  Driver,
  DriverContext,
  EndpointTopology,
  Flow,
  OutgoingMessage,
  ParkedMessage,
  ParkedReader,
  Receiver,
  ReceiverListener,
  Sender,
  SenderListener,
  TimeLimit,
  Topology,
} from "@ackord/core/adapter";
import { Admin } from "./admin.js";
import { phraseFor } from "./entity.js";
import { faultOf, toTransportError } from "./faults.js";
import type { Layout } from "./layout.js";
import type { Settings } from "./options.js";
import { openParkedReader } from "./parked/parked-reader.js";
import { openReceiver } from "./receive/receiver.js";
import { Connection } from "./sdk/connection.js";
import { checkLimits } from "./send/limits.js";
import { SendLink } from "./send/send-link.js";
import { ServiceBusSender } from "./send/sender.js";
import { timeLimit } from "./time-limit.js";
import { AS_SENT, toRawMessage } from "./wire-format.js";

/** One bus's use of a namespace. */
export class ServiceBusDriver implements Driver {
  readonly system = "servicebus";
  readonly #settings: Settings;
  readonly #layout: Layout;
  readonly #topology: DriverContext["topology"];
  readonly #limit: TimeLimit;
  readonly #admin: Admin;
  readonly #connections = new Set<Connection>();

  constructor(settings: Settings, layout: Layout, { clock, topology }: DriverContext) {
    this.#settings = settings;
    this.#layout = layout;
    this.#topology = topology;
    this.#limit = timeLimit(clock, settings.operationTimeout);
    this.#admin = new Admin(settings.adminAccess, this.#limit);
  }

  check(message: OutgoingMessage): string | undefined {
    return checkLimits(message, this.#settings.maxMessageSize);
  }

  async declare(topology: Topology, signal: AbortSignal): Promise<void> {
    try {
      for (const stage of this.#layout.stages(topology)) await this.#admin.create(stage, signal);
    } catch (error) {
      throw this.#withScope(error);
    }
  }

  openSender(listener: SenderListener, signal: AbortSignal): Promise<Sender> {
    return this.#connect(signal, (connection) => {
      const settings = {
        connection,
        admin: this.#admin,
        layout: this.#layout,
        limit: this.#limit,
        topology: this.#topology,
        entityPath: this.#entityPath,
      };
      return ServiceBusSender.open(settings, listener, signal);
    });
  }

  openReceiver(
    { name }: EndpointTopology,
    flow: Flow,
    listener: ReceiverListener,
    signal: AbortSignal,
  ): Promise<Receiver> {
    return this.#connect(signal, async (connection) => {
      const queue = this.#layout.queue(name);
      if (this.#topology === "existing")
        await this.#require(connection, [queue, this.#layout.errorQueue(name)]);
      const settings = {
        client: connection.client,
        ended: connection.ended,
        sources: [queue, ...this.#layout.subscriptions(name)],
        receiveMode: this.#settings.receiveMode,
        maxLockRenewal: this.#settings.maxLockRenewal,
        limit: this.#limit,
        decoding: AS_SENT,
        convert: toRawMessage,
      };
      const receiver = await openReceiver(settings, flow, listener, signal);
      return { stop: () => receiver.stop(), close: () => receiver.close().then(() => connection.close()) };
    });
  }

  openParked(
    endpoint: string,
    purpose: "browse" | "remove",
    signal: AbortSignal,
    wanted: (parked: ParkedMessage) => boolean = () => true,
  ): Promise<ParkedReader> {
    return this.#connect(signal, (connection) =>
      openParkedReader({
        connection,
        limit: this.#limit,
        layout: this.#layout,
        endpoint,
        purpose,
        wanted,
      }),
    );
  }

  async close(force: AbortSignal): Promise<void> {
    const connections = [...this.#connections];
    const destroy = (): void => connections.forEach((connection) => connection.destroy());
    this.#admin.close();
    if (force.aborted) return destroy();
    force.addEventListener("abort", destroy);
    await Promise.all(connections.map((connection) => connection.close()));
    force.removeEventListener("abort", destroy);
  }

  get #entityPath(): string | undefined {
    return "entityPath" in this.#settings.access ? this.#settings.access.entityPath : undefined;
  }

  async #connect<Opened>(
    signal: AbortSignal,
    open: (connection: Connection) => Promise<Opened>,
  ): Promise<Opened> {
    signal.throwIfAborted();
    const connection = new Connection(this.#settings.access, this.#limit);
    const destroy = (): void => connection.destroy();
    this.#connections.add(connection);
    connection.ended.addEventListener("abort", () => this.#connections.delete(connection));
    signal.addEventListener("abort", destroy);
    try {
      return await open(connection);
    } catch (error) {
      destroy();
      throw this.#withScope(error);
    } finally {
      signal.removeEventListener("abort", destroy);
    }
  }

  /** A missing error queue would otherwise show only at the first failure. A key without Send learns nothing. */
  async #require(connection: Connection, queues: readonly string[]): Promise<void> {
    for (const queue of queues) {
      try {
        (await SendLink.open(connection, queue, this.#limit)).close();
      } catch (error) {
        if (["missing", "other"].includes(faultOf(error)))
          throw toTransportError(error, "receive", phraseFor(queue));
      }
    }
  }

  /** The broker calls a key from another entity a bad signature, which sends people looking in the wrong place. */
  #withScope(error: unknown): unknown {
    if (this.#entityPath === undefined || !(error instanceof TransportError) || !error.permanent)
      return error;
    const scope = `The connection string has EntityPath=${this.#entityPath}, so its key may be for that entity alone`;
    return new TransportError(`${error.message}. ${scope}`, { permanent: true, cause: error.cause });
  }
}
