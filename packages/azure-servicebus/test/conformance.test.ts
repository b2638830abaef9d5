import { azureServiceBus } from "@ackord/azure-servicebus";
import { startFaultProxy } from "@ackord/testkit";
import { type ConformanceBroker, describeConformance } from "@ackord/testkit/conformance";
import { type ServiceBusEmulatorOptions, startServiceBusEmulator } from "@ackord/servicebus-emulator";
import { ServiceBusAdministrationClient, ServiceBusClient } from "@azure/service-bus";

const EXTERNAL = process.env["SERVICEBUS_CONNECTION_STRING"] || undefined;
const AS_SENT = { skipParsingBodyAsJson: true, skipConvertingDate: true, maxAutoLockRenewalDurationInMs: 0 };
const NO_FAULTS = "faults cannot be injected into the namespace in SERVICEBUS_CONNECTION_STRING";

/** What any namespace offers. The transports use `connectionString`, and the plain SDK uses `direct`. */
function onNamespace(tag: string, connectionString: string, direct: string, lockDuration: string) {
  const client = new ServiceBusClient(direct);
  const admin = new ServiceBusAdministrationClient(direct);
  const takeFrom = async (queue: string) => {
    const receiver = client.createReceiver(queue, AS_SENT);
    const [message] = await receiver.receiveMessages(1, { maxWaitTimeInMs: 10_000 });
    if (message) await receiver.completeMessage(message);
    await receiver.close();
    return message;
  };
  const ours = async (entities: AsyncIterable<{ name: string }>) => {
    const names = [];
    for await (const { name } of entities) if (name.includes(tag)) names.push(name);
    return names;
  };
  return {
    transport: azureServiceBus({ connectionString }),
    shortLocks: azureServiceBus({ connectionString, lockDuration, maxLockRenewal: 0 }),
    maxBodyBytes: 256 * 1024,
    count: async (endpoint) => (await admin.getQueueRuntimeProperties(endpoint)).activeMessageCount,
    createFullQueue: (endpoint) => admin.createQueue(endpoint, { status: "SendDisabled" }),
    put: (endpoint, { body, id, type, contentType, headers }) =>
      client
        .createSender(endpoint)
        .sendMessages({ body, messageId: id, subject: type, contentType, applicationProperties: headers }),
    async take(endpoint) {
      const message = await takeFrom(endpoint);
      if (!message) return undefined;
      const { body, messageId, subject: type, contentType, applicationProperties } = message;
      return {
        body,
        id: String(messageId),
        type,
        contentType,
        headers: applicationProperties as Record<string, string>,
      };
    },
    async moveBack(endpoint) {
      const message = await takeFrom(`${endpoint}.error`);
      if (!message) throw new Error("Nothing is parked");
      await client.createSender(endpoint).sendMessages(message);
    },
    async close() {
      await client.close();
      for (const name of await ours(admin.listTopics())) await admin.deleteTopic(name);
      for (const name of await ours(admin.listQueues())) await admin.deleteQueue(name);
    },
  } satisfies ConformanceBroker;
}

async function onEmulator(
  tag: string,
  linkLoss: ServiceBusEmulatorOptions["linkLoss"],
): Promise<ConformanceBroker> {
  const emulator = await startServiceBusEmulator({ linkLoss });
  const network = await startFaultProxy({ host: "127.0.0.1", port: emulator.port });
  const connectionString = emulator.connectionString.replace(`:${emulator.port}`, `:${network.port}`);
  const namespace = onNamespace(tag, connectionString, emulator.connectionString, "1s");
  return {
    ...namespace,
    network,
    shortTimeouts: azureServiceBus({ connectionString, operationTimeout: "2s" }),
    expireLocks: () => emulator.faults.expireLocks(),
    breakReceiver: (endpoint) => emulator.faults.detachLinks(endpoint),
    async close() {
      await namespace.close();
      await Promise.all([network.close(), emulator.close()]);
    },
  };
}

if (EXTERNAL) {
  describeConformance("a Service Bus namespace", {
    // Azure's portal offers no lock under five seconds.
    open: (tag) => onNamespace(tag, EXTERNAL, EXTERNAL, "5s"),
    unsupported: { network: NO_FAULTS, expireLocks: NO_FAULTS, breakReceiver: NO_FAULTS },
    patience: "2m",
  });
} else {
  describeConformance("the Service Bus emulator", { open: (tag) => onEmulator(tag, {}) });
  describeConformance("the emulator, when a lost link frees its locks and counts as a delivery", {
    open: (tag) => onEmulator(tag, { freesLocks: true, raisesDeliveryCount: true }),
  });
  describeConformance("the emulator, when a lost link frees its locks but not its sessions", {
    open: (tag) => onEmulator(tag, { freesLocks: true, freesSessions: false }),
  });
}
