import { createRequire } from "node:module";
import { type ServiceBusEmulatorOptions, startServiceBusEmulator } from "@ackord/servicebus-emulator";
import {
  ServiceBusAdministrationClient,
  ServiceBusClient,
  type ServiceBusReceivedMessage,
  type ServiceBusReceiver,
  type ServiceBusReceiverOptions,
} from "@azure/service-bus";
import { onTestFinished, vi } from "vitest";

type Long = NonNullable<ServiceBusReceivedMessage["sequenceNumber"]>;

// The SDK takes sequence numbers in a class that it does not export.
const sdkRequire = createRequire(createRequire(import.meta.url).resolve("@azure/service-bus"));
export const sequenceNumber = (sdkRequire("long") as { fromNumber: (value: number) => Long }).fromNumber;

export function connect(connectionString: string, timeoutInMs = 20_000) {
  const client = new ServiceBusClient(connectionString, { retryOptions: { maxRetries: 0, timeoutInMs } });
  onTestFinished(() => client.close());
  return client;
}

/** An emulator with the queue "q" unless the options say otherwise, and plain SDK clients that never retry. */
export async function setUp(options: ServiceBusEmulatorOptions = {}) {
  const emulator = await startServiceBusEmulator({ queues: ["q"], ...options });
  onTestFinished(() => emulator.close());
  const client = connect(emulator.connectionString);
  const admin = new ServiceBusAdministrationClient(emulator.adminConnectionString, {
    retryOptions: { maxRetries: 0 },
  });
  const receiver = (path = "q", receiverOptions: ServiceBusReceiverOptions = {}) =>
    client.createReceiver(path, { maxAutoLockRenewalDurationInMs: 0, ...receiverOptions });
  return {
    emulator,
    faults: emulator.faults,
    client,
    admin,
    receiver,
    send: (path: string, ...bodies: unknown[]) =>
      client.createSender(path).sendMessages(bodies.map((body) => ({ body }))),
    peek: (path = "q") => peekAll(receiver(path)),
  };
}

/** The emulator's alarms then ring only once the test has moved the clock past them. */
export function freezeClock() {
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => void vi.useRealTimers());
  return { advance: (milliseconds: number) => void vi.setSystemTime(Date.now() + milliseconds) };
}

export async function receive(receiver: ServiceBusReceiver, count: number) {
  const messages: ServiceBusReceivedMessage[] = [];
  while (messages.length < count) {
    const more = await receiver.receiveMessages(count - messages.length, { maxWaitTimeInMs: 15_000 });
    if (more.length === 0) throw new Error(`Only ${messages.length} of ${count} messages came`);
    messages.push(...more);
  }
  return messages;
}

export async function receiveOne(receiver: ServiceBusReceiver) {
  return (await receive(receiver, 1))[0]!;
}

/** Receivers of one client share a peek cursor, so this keeps its own. */
export async function peekAll(receiver: ServiceBusReceiver) {
  const messages: ServiceBusReceivedMessage[] = [];
  for (let from = sequenceNumber(0); ; from = messages.at(-1)!.sequenceNumber!.add(1)) {
    const page = await receiver.peekMessages(250, { fromSequenceNumber: from });
    if (page.length === 0) return messages;
    messages.push(...page);
  }
}

export function bodies(messages: readonly ServiceBusReceivedMessage[]) {
  return messages.map(({ body }) => body as unknown);
}
