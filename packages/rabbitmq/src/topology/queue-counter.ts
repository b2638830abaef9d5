import { TransportError, type Clock } from "@ackord/core";
import { type Counts, NoManagementAddressError, type Progress, type QueueCounts } from "@ackord/core/adapter";
import { toError } from "@ackord/core/internal";
import type { Replies } from "amqplib";
import { z } from "zod";
import type { AlarmProbe } from "../connection/alarm-probe.js";
import type { BrokerConnection } from "../connection/broker-connection.js";
import { ManagementApi } from "../connection/management-api.js";
import { PartitionCounts } from "../partitions/partition-counts.js";
import { ProgressCounts } from "../progress/progress-counts.js";
import { ProgressMarks } from "../progress/progress-marks.js";
import type { Standby } from "../progress/standby.js";
import { heldByUnmarked } from "../progress/unacknowledged.js";
import type { Settings } from "../rabbitmq-options.js";
import type { Layout } from "./layout.js";

const queueList = z.array(z.object({ name: z.string() }));

/** Counts over AMQP, since the management API's figures are seconds old. But only that API can list queues. */
export class QueueCounter implements Counts {
  readonly #settings: Settings;
  readonly #layout: Layout;
  readonly #connection: BrokerConnection;
  readonly #partitions: PartitionCounts;
  readonly #progress = new ProgressCounts();
  readonly #alarms: AlarmProbe;
  readonly #standby: Standby;

  constructor(
    settings: Settings,
    layout: Layout,
    connection: BrokerConnection,
    alarms: AlarmProbe,
    standby: Standby,
    clock: Clock,
  ) {
    this.#alarms = alarms;
    this.#standby = standby;
    this.#partitions = new PartitionCounts(clock);
    this.#settings = settings;
    this.#layout = layout;
    this.#connection = connection;
  }

  async of(endpoint: string, signal: AbortSignal): Promise<QueueCounts> {
    const look = (queue: string): Promise<Replies.AssertQueue> =>
      this.#connection.use(`count the messages in the queue "${queue}"`, signal, (session) =>
        session.aside((side) => side.run((channel) => channel.checkQueue(queue), signal)),
      );
    const name = this.#layout.queueOf(endpoint);
    const queue = await look(name);
    const errorQueue = await look(this.#layout.errorQueueOf(endpoint));
    const dealt = await this.#connection.use(
      `count the messages in the partitions of "${name}"`,
      signal,
      (session) => session.aside((side) => this.#partitions.of(side, name)),
    );
    const consumers = dealt?.consumers ?? queue.consumerCount;
    const heldUp = await this.#connection.use(
      `see how the consumers of "${name}" get on`,
      signal,
      (session) => session.aside((side) => this.#progress.of(side, name, consumers)),
    );
    // What the consumers of partitions hold is not in this queue's figures.
    const api = heldUp === "unknown" && !dealt ? this.#managementApi() : undefined;
    return {
      waiting: queue.messageCount + (dealt?.waiting ?? 0),
      parked: errorQueue.messageCount,
      consumers,
      ...(api ? await heldByUnmarked(api, name, signal) : { heldUp }),
    };
  }

  report(
    endpoints: readonly string[],
    read: (endpoint: string) => Progress | undefined,
    signal: AbortSignal,
  ): Promise<void> {
    return new ProgressMarks(this.#connection, () =>
      endpoints.map((endpoint) => {
        const queue = this.#layout.queueOf(endpoint);
        return [queue, this.#standby.reportOf(queue, read(endpoint))] as const;
      }),
    ).keep(signal);
  }

  async discover(signal: AbortSignal): Promise<string[]> {
    const queues = new Set(await this.#listQueues(signal));
    return [...queues, ...this.#settings.endpoints.keys()].filter(
      (name) => queues.has(this.#layout.queueOf(name)) && queues.has(this.#layout.errorQueueOf(name)),
    );
  }

  probeSending(): void {
    void this.#alarms.run();
  }

  #managementApi(): ManagementApi | undefined {
    const { managementUrl, url } = this.#settings;
    return managementUrl === undefined ? undefined : new ManagementApi(managementUrl, url[0]!);
  }

  async #listQueues(signal: AbortSignal): Promise<string[]> {
    const api = this.#managementApi();
    if (!api) {
      const need = "RabbitMQ lists its queues only through its management API";
      throw new NoManagementAddressError(need, "managementUrl");
    }
    try {
      const queues = queueList.parse(await api.queues("?disable_stats=true&columns=name", "queues", signal));
      return queues.map(({ name }) => name);
    } catch (error) {
      if (error instanceof TransportError) throw error;
      const isOther = error instanceof SyntaxError || error instanceof z.ZodError;
      const { message } = toError(toError(error).cause ?? error);
      const reason = isOther ? "its answer is no list of queues" : message;
      throw new TransportError(`Cannot list the queues through the management API at ${api.host}: ${reason}`);
    }
  }
}
