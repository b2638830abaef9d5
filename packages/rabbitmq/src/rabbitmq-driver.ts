import type {
  Driver,
  DriverContext,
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
import type { ChannelModel } from "amqplib";
import { BrokerConnection } from "./connection/broker-connection.js";
import { transportError } from "./connection/broker-errors.js";
import { openChannel, openConfirmChannel } from "./connection/channels.js";
import { SideChannels } from "./connection/side-channels.js";
import type { Settings } from "./rabbitmq-options.js";
import { ErrorQueueReader } from "./receive/error-queue-reader.js";
import { QueueReceiver, type SourceQueue } from "./receive/queue-receiver.js";
import { BusSender } from "./send/bus-sender.js";
import { checkMessage } from "./send/check-message.js";
import { declareEntities, verifyEntities } from "./topology/declare-entities.js";
import { Layout } from "./topology/layout.js";
import { unlessAborted } from "./waiting.js";

/**
 * During an alarm the broker stops reading from a connection that publishes. So that acks, declarations and
 * reading parked messages go on, they have a second connection that never does.
 */
export class RabbitMqDriver implements Driver {
  readonly system: string = "rabbitmq";
  readonly #settings: Settings;
  readonly #context: DriverContext;
  readonly #layout: Layout;
  readonly #publishing: BrokerConnection;
  readonly #consuming: BrokerConnection;
  /** For each queue that we declared, whether the broker agreed that it has our arguments. */
  readonly #isOurs = new Map<string, boolean>();

  constructor(settings: Settings, context: DriverContext) {
    this.#settings = settings;
    this.#context = context;
    this.#layout = new Layout(settings);
    this.#publishing = new BrokerConnection(settings, context.clock, "publisher");
    this.#consuming = new BrokerConnection(settings, context.clock, "consumer");
  }

  check(message: OutgoingMessage): string | undefined {
    return checkMessage(message, this.#settings.maxMessageSize);
  }

  async declare(topology: Topology, signal: AbortSignal): Promise<void> {
    // A process that only publishes keeps to one connection, and leaves the delay queues to its first delay.
    const receives = topology.endpoints.length > 0;
    const connection = receives ? this.#consuming : this.#publishing;
    const entities =
      receives || topology.inFull ? this.#layout.entities(topology) : [this.#layout.ownExchange];
    const foreign = await this.#use(connection, "declare the topology", signal, (model) =>
      aside(model, (side) => declareEntities(side, entities)),
    );
    for (const { name } of topology.endpoints) {
      const queue = this.#layout.queueOf(name);
      this.#isOurs.set(queue, !foreign.has(queue));
    }
  }

  openSender(listener: SenderListener, signal: AbortSignal): Promise<Sender> {
    const open = async (model: ChannelModel): Promise<Sender> =>
      new BusSender(
        await openConfirmChannel(model),
        new SideChannels(model),
        this.#layout,
        this.#context,
        listener,
      );
    return this.#use(this.#publishing, "open a channel", signal, open, (late) => late.close());
  }

  openReceiver(
    endpoint: EndpointTopology,
    flow: Flow,
    listener: ReceiverListener,
    signal: AbortSignal,
  ): Promise<Receiver> {
    const queue = this.#sourceQueue(endpoint.name);
    const open = async (model: ChannelModel): Promise<Receiver> => {
      if (this.#context.topology === "existing") {
        const names = [queue.name, this.#layout.errorQueueOf(endpoint.name)];
        for (const name of names)
          await aside(model, (side) => verifyEntities(side, [{ kind: "queue", name }]));
      }
      const receiver = new QueueReceiver(await openChannel(model), queue, listener, this.#context.clock);
      return started(receiver, unlessAborted(receiver.start(flow), signal));
    };
    return this.#use(this.#consuming, `read the queue "${queue.name}"`, signal, open, (late) => late.close());
  }

  openParked(endpoint: string, _purpose: "browse" | "remove", signal: AbortSignal): Promise<ParkedReader> {
    const queue = this.#layout.errorQueueOf(endpoint);
    const open = (model: ChannelModel): Promise<ParkedReader> => {
      const reader = new ErrorQueueReader(model, queue, this.#context.clock);
      return started(reader, reader.start());
    };
    return this.#use(this.#consuming, `read the queue "${queue}"`, signal, open, (late) => late.close());
  }

  async close(force: AbortSignal): Promise<void> {
    await Promise.all([this.#publishing.close(force), this.#consuming.close(force)]);
  }

  #sourceQueue(endpoint: string): SourceQueue {
    const name = this.#layout.queueOf(endpoint);
    const isOurs = this.#isOurs.get(name);
    const counts = this.#settings.queueType === "quorum" || isOurs === false;
    return { name, custody: isOurs ? "dead-letters" : "holds", counts };
  }

  #use<Result>(
    connection: BrokerConnection,
    task: string,
    signal: AbortSignal,
    work: (model: ChannelModel) => Promise<Result>,
    discard?: (late: Result) => unknown,
  ): Promise<Result> {
    const result = unlessAborted(connection.get(), signal)
      .then(work)
      .catch((error: unknown) => Promise.reject(transportError(task, error)));
    return unlessAborted(result, signal, discard);
  }
}

async function aside<Result>(
  model: ChannelModel,
  work: (side: SideChannels) => Promise<Result>,
): Promise<Result> {
  const side = new SideChannels(model);
  try {
    return await work(side);
  } finally {
    await side.close();
  }
}

/** Gives `link` once it has started, and closes it if it cannot. */
async function started<Link extends Receiver | ParkedReader>(
  link: Link,
  start: Promise<void>,
): Promise<Link> {
  try {
    await start;
    return link;
  } catch (error) {
    link.close().catch(() => {});
    throw error;
  }
}
