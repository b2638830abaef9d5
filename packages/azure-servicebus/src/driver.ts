import { randomUUID } from "node:crypto";
import { TransportError } from "@ackord/core";
import { toError } from "@ackord/core/internal";
import type {
  Driver,
  DriverContext,
  DriverFeatures,
  EndpointTopology,
  Flow,
  OutgoingMessage,
  ParkedMessage,
  ParkedReader,
  RawMessage,
  Receiver,
  ReceiverListener,
  Sender,
  SenderListener,
  Topology,
} from "@ackord/core/adapter";
import { AdminClient } from "./admin/admin-client.js";
import { Declarer } from "./admin/declarer.js";
import { EntityCounts } from "./admin/entity-counts.js";
import { ServiceBusInventory } from "./admin/inventory.js";
import { SubscriptionCheck } from "./admin/subscription-check.js";
import { ScheduledMessages } from "./backlog.js";
import { BrokerClock } from "./broker-clock.js";
import type { Scope } from "./connection-string.js";
import { faultOf } from "./faults.js";
import type { Layout } from "./layout.js";
import type { Settings } from "./options.js";
import { openParkedReader } from "./parked/parked-reader.js";
import { ReceiverFactory } from "./receive/receiver-factory.js";
import { requireQueues, requireRoutes, watchRoutes } from "./receive/route-check.js";
import { formatReplyAddress } from "./replies/reply-address.js";
import { replyIntake } from "./replies/reply-intake.js";
import { ConnectionPool } from "./sdk/connection-pool.js";
import type { Lease } from "./sdk/connection-pool.js";
import { Connection } from "./sdk/connection.js";
import { checkLimits } from "./send/limits.js";
import { ServiceBusSender } from "./send/sender.js";
import type { SenderSettings } from "./send/sender.js";
import { timeLimit } from "./time-limit.js";
import { whereaboutsOf } from "./whereabouts.js";
import { AS_SENT, toRawMessage } from "./wire-format.js";

const USERS_PER_CONNECTION = 32;
/** While a larger message arrives, the answers for other endpoints on its connection could run out of time. */
const LARGEST_SHARED_MESSAGE = 1024 * 1024;

/** One bus's use of a namespace. */
export class ServiceBusDriver implements Driver {
  readonly system = "servicebus";
  readonly features: DriverFeatures;
  readonly #settings: Settings;
  readonly #layout: Layout;
  readonly #topology: DriverContext["topology"];
  readonly #scope: Scope | undefined;
  readonly #admin: AdminClient;
  readonly #declarer: Declarer;
  readonly #sending: SenderSettings;
  readonly #receivers: ReceiverFactory<RawMessage>;
  readonly #connections = new Set<Connection>();
  /** The endpoints whose subscriptions have been found. */
  readonly #subscribed = new Set<string>();
  readonly #forEndpoints: ConnectionPool;
  readonly #forParked: ConnectionPool;

  constructor(settings: Settings, layout: Layout, { clock, topology }: DriverContext) {
    const { access, receiveMode, maxLockRenewal, maxMessageSize } = settings;
    const limit = timeLimit(clock, settings.operationTimeout);
    const brokerClock = new BrokerClock(clock);
    const connect = (use: "send" | "receive") => (): Connection =>
      this.#track(new Connection(settings, limit, use));
    const isEmulator = settings.adminAccess.some((one) => "isEmulator" in one && one.isEmulator);
    this.#settings = settings;
    this.#layout = layout;
    this.#topology = topology;
    this.#scope = "scope" in access ? access.scope : undefined;
    this.#admin = new AdminClient(settings, limit, brokerClock);
    this.#declarer = new Declarer(this.#admin, layout, clock, isEmulator);
    const session = randomUUID();
    // Even a refusal carries the date.
    const askTheTime = (): Promise<unknown> =>
      this.#admin.call((client, options) => client.getNamespaceProperties(options));
    const acquire = (): Lease => this.#forParked.acquire();
    this.features = {
      backlog: new ScheduledMessages({ admin: this.#admin, layout, brokerClock, askTheTime, clock, acquire }),
      ordering: true,
      whereabouts: whereaboutsOf(access, layout),
      inventory: new ServiceBusInventory(this.#admin, layout, clock),
      counts: new EntityCounts(this.#admin, layout, settings.endpoints.keys(), clock),
      replies: {
        address: formatReplyAddress({ queue: settings.replyQueue, session, correlationId: undefined }),
        open: (listener, signal) => this.#openReplies(session, listener, signal),
      },
    };
    this.#sending = {
      connect: connect("send"),
      layout,
      brokerClock,
      askTheTime,
      subscriptions: new SubscriptionCheck(this.#admin, clock),
      declarer: topology === "create" ? this.#declarer : undefined,
      writeLimit: timeLimit(clock, settings.sendTimeout),
      scope: this.#scope,
    };
    this.#receivers = new ReceiverFactory({
      receiveMode,
      maxLockRenewal,
      limit,
      decoding: AS_SENT,
      convert: toRawMessage,
      onLocked: (native) => brokerClock.noteDelivery(native),
    });
    const usersEach = maxMessageSize > LARGEST_SHARED_MESSAGE ? 1 : USERS_PER_CONNECTION;
    this.#forEndpoints = new ConnectionPool(connect("receive"), usersEach);
    this.#forParked = new ConnectionPool(connect("receive"), usersEach);
  }

  check(message: OutgoingMessage): string | undefined {
    return checkLimits(message, this.#settings.maxMessageSize);
  }

  declare(topology: Topology, signal: AbortSignal, progress: () => void): Promise<void> {
    return this.#namingScope(this.#declarer.declare(topology, { signal, progress }));
  }

  openSender(listener: SenderListener, signal: AbortSignal): Promise<Sender> {
    return this.#namingScope(ServiceBusSender.open(this.#sending, listener, signal));
  }

  openReceiver(
    endpoint: EndpointTopology,
    flow: Flow,
    listener: ReceiverListener,
    signal: AbortSignal,
    progress: () => void,
  ): Promise<Receiver> {
    return this.#open(this.#forEndpoints, signal, async (lease) => {
      const { name, ordered } = endpoint;
      if (this.#topology === "existing") await this.#requireTopology(lease, endpoint, listener, progress);
      progress();
      const target = {
        client: lease.connection.client,
        sources: this.#layout.sources(endpoint),
        sessions: ordered ? { readsAhead: true, remedy: remedyFor(name) } : undefined,
        lease,
        progress,
      };
      return this.#receivers.open(target, flow, listener, signal);
    });
  }

  openParked(
    endpoint: string,
    purpose: "browse" | "remove",
    signal: AbortSignal,
    wanted: (parked: ParkedMessage) => boolean = () => true,
  ): Promise<ParkedReader> {
    return this.#open(this.#forParked, signal, (lease) =>
      openParkedReader({ lease, layout: this.#layout, endpoint, purpose, wanted }),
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

  /** Tries the queue first, so that a caller needs no Manage right once it exists. */
  #openReplies(session: string, listener: ReceiverListener, signal: AbortSignal): Promise<Receiver> {
    const entity = this.#layout.replyQueue();
    return this.#open(this.#forEndpoints, signal, async (lease) => {
      const { client, limit } = lease.connection;
      const target = { client, limit, session, queue: entity.name };
      const open = (): Promise<Receiver> =>
        this.#receivers.openIntake({ lease }, listener, signal, (lost) =>
          replyIntake(target, listener, lost),
        );
      try {
        return await open();
      } catch (error) {
        if (this.#topology === "existing" || faultOf(toError(error).cause) !== "missing") throw error;
      }
      await this.#declarer.create(entity, { signal });
      return open();
    });
  }

  #track(connection: Connection): Connection {
    this.#connections.add(connection);
    connection.ended.addEventListener("abort", () => this.#connections.delete(connection));
    return connection;
  }

  async #open<Opened>(
    pool: ConnectionPool,
    signal: AbortSignal,
    open: (lease: Lease) => Promise<Opened>,
  ): Promise<Opened> {
    signal.throwIfAborted();
    const lease = pool.acquire();
    const giveUp = (): void => {
      // Core's own time limit ran out, which it does first if `operationTimeout` is long.
      if (signal.reason instanceof TransportError) lease.retire();
      void lease.release("destroy");
    };
    signal.addEventListener("abort", giveUp);
    try {
      return await this.#namingScope(open(lease));
    } catch (error) {
      giveUp();
      throw error;
    } finally {
      signal.removeEventListener("abort", giveUp);
    }
  }

  /** Subscriptions are checked only until they have been found once, since each check costs as much as an admin request. */
  async #requireTopology(
    lease: Lease,
    endpoint: EndpointTopology,
    listener: ReceiverListener,
    progress?: () => void,
  ): Promise<void> {
    const layout = this.#layout;
    const { name } = endpoint;
    await requireQueues(lease, [layout.queue(name), layout.errorQueue(name)]);
    if (this.#subscribed.has(name)) return;
    const expected = { endpoint: name, routes: layout.routes(endpoint), isMapped: layout.isMapped(name) };
    if ((await requireRoutes(lease, expected, progress)) === "for-good") this.#subscribed.add(name);
    else void watchRoutes(lease, expected, (error) => listener.lost(error));
  }

  /** The broker calls a key from another entity a bad signature, which sends people looking in the wrong place. */
  async #namingScope<Result>(work: Promise<Result>): Promise<Result> {
    try {
      return await work;
    } catch (error) {
      if (this.#scope === undefined || !(error instanceof TransportError) || !error.permanent) throw error;
      const scope = `The connection string ${this.#scope.phrase}, so it may be for that entity alone`;
      throw new TransportError(`${error.message}. ${scope}`, { permanent: true, cause: error.cause });
    }
  }
}

function remedyFor(endpoint: string): string {
  return (
    `Give "${endpoint}" a new queue and subscriptionName in the transport's endpoints option, and let the old queue ` +
    'drain: see "Adding order to a live system" in the manual. '
  );
}
