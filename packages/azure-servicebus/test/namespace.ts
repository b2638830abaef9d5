import { randomUUID } from "node:crypto";
import { azureServiceBus, ReceiveOnlyPump } from "@ackord/azure-servicebus";
import type { AzureServiceBusOptions, ReceiveOnlyPumpOptions, Subscription } from "@ackord/azure-servicebus";
import { connect } from "@ackord/core";
import { startServiceBusEmulator } from "@ackord/servicebus-emulator";
import type { ServiceBusEmulatorOptions } from "@ackord/servicebus-emulator";
import { ServiceBusAdministrationClient, ServiceBusClient } from "@azure/service-bus";
import type {
  CreateQueueOptions,
  ServiceBusMessage,
  ServiceBusReceivedMessage,
  ServiceBusReceiver,
} from "@azure/service-bus";
import { vi } from "vitest";

export { gate } from "../../testkit/src/conformance/gate.js";

const EXTERNAL = process.env["SERVICEBUS_CONNECTION_STRING"] || undefined;

/** Azure's portal offers no lock under five seconds. */
export const SHORT_LOCK = EXTERNAL ? 5_000 : 1_000;

/** For tests that need no fault controls: the namespace in SERVICEBUS_CONNECTION_STRING, or else an emulator. */
export async function anyNamespace() {
  return EXTERNAL ? new Namespace(EXTERNAL, (namespace) => namespace.deleteEntities()) : emulatedNamespace();
}

/** For tests that need an emulator of their own. */
export async function emulatedNamespace(options?: ServiceBusEmulatorOptions) {
  const emulator = await startServiceBusEmulator(options);
  const namespace = new Namespace(emulator.connectionString, () => emulator.close());
  return Object.assign(namespace, { emulator, faults: emulator.faults });
}

export function eventually<Result>(check: () => Result | Promise<Result>) {
  return vi.waitFor(check, { timeout: EXTERNAL ? 120_000 : 25_000, interval: 25 });
}

export async function aborted(signal: AbortSignal) {
  if (!signal.aborted) await new Promise((resolve) => signal.addEventListener("abort", resolve));
}

export const range = (count: number) => Array.from({ length: count }, (_, index) => index);

/** The plain SDK's view of a namespace. Disposing of it stops whatever it started. */
export class Namespace {
  readonly connectionString: string;
  readonly client: ServiceBusClient;
  readonly admin: ServiceBusAdministrationClient;
  readonly #tag = randomUUID().slice(0, 8);
  readonly #release: (namespace: Namespace) => Promise<void>;
  readonly #started: (() => Promise<unknown>)[] = [];

  constructor(connectionString: string, release: (namespace: Namespace) => Promise<void>) {
    this.connectionString = connectionString;
    this.client = new ServiceBusClient(connectionString, { retryOptions: { retryDelayInMs: 100 } });
    this.admin = new ServiceBusAdministrationClient(connectionString);
    this.#release = release;
  }

  /** Every entity whose name contains one of these is deleted afterwards. */
  name(label: string) {
    return `${label}-${this.#tag}`;
  }

  async queue(label: string, options?: CreateQueueOptions) {
    await this.admin.createQueue(this.name(label), options);
    return this.name(label);
  }

  shortLockQueue(options?: CreateQueueOptions) {
    return this.queue("orders", {
      lockDuration: `PT${SHORT_LOCK / 1000}S`,
      maxDeliveryCount: 100,
      ...options,
    });
  }

  async subscription(topicLabel: string, subscription: string) {
    const topic = this.name(topicLabel);
    if (!(await this.admin.topicExists(topic))) await this.admin.createTopic(topic);
    await this.admin.createSubscription(topic, subscription);
    return { topic, subscription };
  }

  async send(entity: string, messages: (ServiceBusMessage | ServiceBusReceivedMessage["_rawAmqpMessage"])[]) {
    const sender = this.client.createSender(entity);
    for (let start = 0; start < messages.length; start += 500) {
      await sender.sendMessages(messages.slice(start, start + 500));
    }
    await sender.close();
  }

  sendNumbers(entity: string, count: number) {
    return this.send(
      entity,
      range(count).map((body) => ({ body })),
    );
  }

  receiver(source: string | Subscription, subQueueType?: "deadLetter") {
    const options = {
      subQueueType,
      skipParsingBodyAsJson: true,
      skipConvertingDate: true,
      maxAutoLockRenewalDurationInMs: 0,
    };
    return typeof source === "string"
      ? this.client.createReceiver(source, options)
      : this.client.createReceiver(source.topic, source.subscription, options);
  }

  /** Everything that is stored, locked or not. */
  async peek(source: string | Subscription, subQueueType?: "deadLetter") {
    const receiver = this.receiver(source, subQueueType);
    const all: ServiceBusReceivedMessage[] = [];
    // The SDK remembers where a client's last peek ended, and exports no way to make its own kind of zero.
    let fromSequenceNumber = { toBytesBE: () => [0, 0, 0, 0, 0, 0, 0, 0], __isLong__: true } as never;
    for (;;) {
      const page = await receiver.peekMessages(250, { fromSequenceNumber });
      if (page.length === 0) return all;
      if (page[0]!.sequenceNumber!.high !== 0) return this.#peekPartitions(receiver, fromSequenceNumber);
      all.push(...page);
      fromSequenceNumber = page.at(-1)!.sequenceNumber!.add(1) as never;
    }
  }

  /** The emulator's 16 partitions take turns to answer. Each may hold up to 250 messages. */
  async #peekPartitions(receiver: ServiceBusReceiver, fromSequenceNumber: never) {
    const pages = await Promise.all(range(16).map(() => receiver.peekMessages(250, { fromSequenceNumber })));
    return [...new Map(pages.flat().map((one) => [one.sequenceNumber!.toString(), one])).values()];
  }

  /** Waits until exactly `count` messages are stored. */
  holds(source: string | Subscription, count: number, subQueueType?: "deadLetter") {
    return eventually(async () => {
      const messages = await this.peek(source, subQueueType);
      if (messages.length !== count)
        throw new Error(`Expected ${count} messages, and found ${messages.length}`);
      return messages;
    });
  }

  async pump(source: string | Subscription, options: ReceiveOnlyPumpOptions) {
    const pump = await ReceiveOnlyPump.start(this.client, source, options);
    this.#started.push(() => pump.stop({ timeout: 1_000 }));
    return pump;
  }

  async bus(
    options: Omit<Parameters<typeof connect>[0], "transport"> = {},
    transport: AzureServiceBusOptions = {},
  ) {
    const { connectionString } = this;
    const bus = await connect({ ...options, transport: azureServiceBus({ connectionString, ...transport }) });
    this.#started.push(() => bus.close({ timeout: 1_000 }));
    return bus;
  }

  async deleteEntities() {
    const ours = async (all: AsyncIterable<{ name: string }>) => {
      const names = [];
      for await (const { name } of all) if (name.includes(this.#tag)) names.push(name);
      return names;
    };
    for (const name of await ours(this.admin.listTopics())) await this.admin.deleteTopic(name);
    for (const name of await ours(this.admin.listQueues())) await this.admin.deleteQueue(name);
  }

  async [Symbol.asyncDispose]() {
    await Promise.all(this.#started.map((stop) => stop()));
    await this.client.close();
    await this.#release(this);
  }
}
