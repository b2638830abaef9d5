import { TransportError } from "@ackord/core";
import type {
  Driver,
  DriverContext,
  DriverFeatures,
  EndpointTopology,
  Flow,
  OutgoingMessage,
  ParkedReader,
  Receiver,
  ReceiverListener,
  Sender,
  SenderListener,
  Topology,
} from "@ackord/core/adapter";
import type { ConfirmChannel } from "amqplib";
import { limitsOf } from "./connection/amqplib-internals.js";
import { AlarmProbe } from "./connection/alarm-probe.js";
import { BrokerConnection, type Session } from "./connection/broker-connection.js";
import { closeChannel, openChannel, openConfirmChannel } from "./connection/channels.js";
import { requireOrder } from "./ordering/ordered-queue.js";
import { SingleActiveReceiver } from "./ordering/ordered-receiver.js";
import { agreedPrefetch, type AgreedPrefetch } from "./ordering/prefetch-records.js";
import { RunMarks } from "./ordering/run-marks.js";
import { partitionQueues, requireCount } from "./partitions/partition-queues.js";
import { PartitionedReceiver, type Partitioned } from "./partitions/partitioned-receiver.js";
import { PolicyWatch } from "./policies/policy-watch.js";
import { Standby } from "./progress/standby.js";
import type { Settings } from "./rabbitmq-options.js";
import { ErrorQueueReader } from "./receive/error-queue-reader.js";
import type { SourceQueue } from "./receive/queue-delivery.js";
import { QueueReceiver } from "./receive/queue-receiver.js";
import { started } from "./receive/started.js";
import { ReplyQueue } from "./replies/reply-queue.js";
import { BusSender } from "./send/bus-sender.js";
import { checkMessage } from "./send/check-message.js";
import { verifyEntities } from "./topology/declare-entities.js";
import { DelayBacklog } from "./topology/delay-backlog.js";
import { NO_CONSUMER_TIMEOUT } from "./topology/entities.js";
import { RabbitMqInventory } from "./topology/inventory.js";
import { Layout } from "./topology/layout.js";
import { QueueCounter } from "./topology/queue-counter.js";
import { SubscriptionCheck } from "./topology/subscription-check.js";
import { TopologyDeclarer } from "./topology/topology-declarer.js";
import { RabbitMqWhereabouts } from "./topology/whereabouts.js";
import { PREFETCH_FACTOR } from "./profile.js";

/** How long a close waits for the dealers' connection, which an alarm may have blocked. */
const DEALING_CLOSE_LIMIT = 3_000;

/**
 * During an alarm the broker stops reading from a connection that publishes. So that acks, declarations and
 * reading parked messages go on, they have a second connection that never does. The dealers of partitions publish and
 * consume on one channel, so they have a third.
 */
export class RabbitMqDriver implements Driver {
  readonly system: string = "rabbitmq";
  readonly features: DriverFeatures;
  readonly #settings: Settings;
  readonly #context: DriverContext;
  readonly #layout: Layout;
  readonly #publishing: BrokerConnection;
  readonly #consuming: BrokerConnection;
  readonly #dealing: BrokerConnection;
  readonly #declarer: TopologyDeclarer;
  readonly #policies: PolicyWatch;
  readonly #subscriptions: SubscriptionCheck;
  readonly #replies: ReplyQueue;
  readonly #standby = new Standby();
  /** The endpoints that have asked for a receiver. */
  readonly #endpoints = new Set<string>();
  /** What each check finds wrong with the broker's settings. The bus takes them all at once. */
  readonly #problems = new Map<string, readonly string[]>();

  constructor(settings: Settings, context: DriverContext) {
    this.#settings = settings;
    this.#context = context;
    this.#layout = new Layout(settings);
    this.#publishing = new BrokerConnection(settings, context.clock, "publisher");
    this.#consuming = new BrokerConnection(settings, context.clock, "consumer");
    this.#dealing = new BrokerConnection(settings, context.clock, "dealer");
    this.#declarer = new TopologyDeclarer(this.#layout);
    this.#policies = new PolicyWatch(settings, this.#contextOf("policies"), this.#publishing);
    this.#subscriptions = new SubscriptionCheck(
      settings,
      this.#layout,
      this.#contextOf("subscriptions"),
      this.#publishing,
    );
    this.#replies = new ReplyQueue(this.#consuming, context.clock);
    const alarms = new AlarmProbe(this.#publishing);
    const counts = new QueueCounter(
      settings,
      this.#layout,
      this.#consuming,
      alarms,
      this.#standby,
      context.clock,
    );
    const whereabouts = new RabbitMqWhereabouts(settings, this.#layout, this.#publishing, context);
    const inventory = new RabbitMqInventory(settings, this.#layout, this.#consuming);
    const backlog = new DelayBacklog(this.#layout, this.#consuming, this.#publishing, context.clock);
    this.features = { backlog, ordering: true, inventory, whereabouts, replies: this.#replies, counts };
  }

  check(message: OutgoingMessage): string | undefined {
    return checkMessage(message, this.#settings.maxMessageSize);
  }

  declare(topology: Topology, signal: AbortSignal, progress: () => void): Promise<void> {
    // A process that only publishes keeps to one connection.
    const connection = topology.endpoints.length > 0 ? this.#consuming : this.#publishing;
    return connection.use("declare the topology", signal, (session) =>
      session.aside((side) => {
        side.progress.add(progress);
        return this.#declarer.declare(side, topology, signal).finally(() => side.progress.delete(progress));
      }),
    );
  }

  openSender(listener: SenderListener, signal: AbortSignal): Promise<Sender> {
    const open = async (session: Session): Promise<Sender> =>
      new BusSender(
        await openConfirmChannel(session.model),
        session.ownSideChannels(),
        this.#layout,
        this.#policies,
        this.#context,
        listener,
      );
    return this.#publishing.use("open a channel", signal, open, (late) => late.close());
  }

  openReceiver(
    endpoint: EndpointTopology,
    flow: Flow,
    listener: ReceiverListener,
    signal: AbortSignal,
    progress: () => void,
  ): Promise<Receiver> {
    const { clock, topology } = this.#context;
    const { partitions: count = 0 } = endpoint;
    const queue = this.#sourceQueue(endpoint, this.#layout.queueOf(endpoint.name));
    const orderedQueues = endpoint.ordered ? [queue.name, ...partitionQueues(queue.name, count)] : [];
    const errorQueue = this.#layout.errorQueueOf(endpoint.name);
    const marks = topology === "create" ? new RunMarks(this.#consuming, queue.name) : undefined;
    const agree = (session: Session): Promise<AgreedPrefetch> =>
      session.aside((side) => agreedPrefetch(side, queue.name, endpoint));
    const readQueue = async (session: Session): Promise<Receiver> => {
      const agreed = endpoint.ordered ? await agree(session) : undefined;
      if (endpoint.ordered) await session.aside((side) => this.#standby.join(side, queue.name));
      const channel = await openChannel(session.model);
      const receiver = agreed
        ? new SingleActiveReceiver(channel, queue, listener, clock, marks, agreed.prefetchProblem)
        : new QueueReceiver(channel, queue, listener, clock);
      const prefetch = agreed?.prefetch ?? flow.prefetch ?? PREFETCH_FACTOR * flow.concurrency;
      return started(clock, receiver, receiver.start(prefetch), signal);
    };
    const readPartitions = (session: Session): Promise<Receiver> => {
      const openDealingChannel = (): Promise<ConfirmChannel> =>
        this.#dealing.use("open a channel", signal, (own) => openConfirmChannel(own.model), closeChannel);
      const isDraining = this.#settings.endpoints.get(endpoint.name)?.drainPartitions;
      const parts: Partitioned = {
        queue: queue.name,
        count,
        agreePrefetch: () => agree(session),
        clock,
        marks,
        sourceOf: (name) => this.#sourceQueue(endpoint, name),
        openChannel: () => openChannel(session.model),
        openDealingChannel: isDraining ? undefined : openDealingChannel,
        report: (problem) => this.#report(`partitions of ${endpoint.name}`, problem ? [problem] : []),
      };
      const receiver = new PartitionedReceiver(parts, listener);
      return started(clock, receiver, receiver.start(progress), signal);
    };
    const open = async (session: Session): Promise<Receiver> => {
      const { channelMax } = limitsOf(session.model);
      if (this.#endpoints.add(endpoint.name).size > channelMax) {
        const problem = `Each endpoint needs a channel, and all ${channelMax} channels that channel_max allows are too few`;
        throw new TransportError(problem, { permanent: true });
      }
      // Declaring partitions has checked their count. An unordered endpoint finds an ordered queue foreign.
      const mayDiffer =
        count > 0
          ? topology === "existing"
          : endpoint.ordered || this.#declarer.found(queue.name) === "foreign";
      if (mayDiffer) await session.aside((side) => requireCount(side, queue.name, count));
      if (topology === "existing") {
        await session.aside(async (side) => {
          for (const name of [queue.name, errorQueue]) await verifyEntities(side, [{ kind: "queue", name }]);
          for (const name of orderedQueues) await requireOrder(side, name).then(progress);
        });
        await this.#subscriptions.start(endpoint);
      }
      const receiver = await (count > 0 ? readPartitions(session) : readQueue(session));
      this.#policies.watch(errorQueue, orderedQueues);
      return receiver;
    };
    return this.#consuming.use(`read the queue "${queue.name}"`, signal, open, (late) => late.close());
  }

  openParked(endpoint: string, _purpose: "browse" | "remove", signal: AbortSignal): Promise<ParkedReader> {
    const queue = this.#layout.errorQueueOf(endpoint);
    const open = ({ model }: Session): Promise<ParkedReader> => {
      const reader = new ErrorQueueReader(model, queue, this.#context.clock);
      return started(this.#context.clock, reader, reader.start(), signal);
    };
    return this.#consuming.use(`read the queue "${queue}"`, signal, open, (late) => late.close());
  }

  async close(force: AbortSignal): Promise<void> {
    this.#subscriptions.close();
    await Promise.all([
      this.#policies.close(force).then(() => this.#publishing.close(force)),
      this.#replies.delete(force).then(() => this.#consuming.close(force)),
      this.#dealing.close(force, DEALING_CLOSE_LIMIT),
    ]);
  }

  #contextOf(check: string): DriverContext {
    return { ...this.#context, misconfigured: (problems) => this.#report(check, problems) };
  }

  #report(check: string, problems: readonly string[]): void {
    if (problems.join() === (this.#problems.get(check) ?? []).join()) return;
    this.#problems.set(check, problems);
    this.#context.misconfigured([...this.#problems.values()].flat());
  }

  #sourceQueue(endpoint: EndpointTopology, name: string): SourceQueue {
    const found = this.#declarer.found(name);
    const isQuorum = endpoint.ordered === true || this.#settings.queueType === "quorum";
    return {
      name,
      custody: found && found !== "foreign" ? "dead-letters" : "holds",
      counts: isQuorum || found === "foreign",
      // A broker that refuses the queue's timeout takes it from a quorum queue's consumer, and has none for classic ones.
      consumerArguments: isQuorum && found === "ours-but-timeout" ? NO_CONSUMER_TIMEOUT : undefined,
      inspect: (message) => {
        this.#policies.inspect(message);
        if (endpoint.ordered) this.#standby.delivered(name);
        this.#subscriptions.delivered(endpoint.name, message);
      },
    };
  }
}
