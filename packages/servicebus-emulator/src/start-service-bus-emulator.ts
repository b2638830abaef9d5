import { ConfigurationError } from "@ackord/core";
import { duration, parseOptions } from "@ackord/core/adapter";
import { z } from "zod";
import { connectionStringFor } from "./access.js";
import { createAdminServer } from "./admin/create-admin-server.js";
import { AmqpService } from "./amqp/amqp-service.js";
import { BrokerError } from "./broker-error.js";
import { Namespace } from "./broker/namespace.js";
import { DEFAULT_SETTINGS, type Settings } from "./broker/settings.js";
import { type Alarm, Timetable } from "./broker/timetable.js";
import { emulatorOptions, type ServiceBusEmulatorOptions } from "./emulator-options.js";
import { PendingFaults } from "./pending-faults.js";
import type { ServiceBusEmulator } from "./service-bus-emulator.js";
import { SharedPort } from "./shared-port.js";

type Options = z.output<typeof emulatorOptions>;

const accessRights = z.array(z.enum(["Manage", "Send", "Listen"])).min(1);
const faultCount = z.int().min(0).default(1);

/**
 * Starts an Azure Service Bus emulator in this process. Unmodified SDKs reach it over a loopback socket.
 * @throws ConfigurationError if an option is invalid.
 */
export async function startServiceBusEmulator(
  options: ServiceBusEmulatorOptions = {},
): Promise<ServiceBusEmulator> {
  const parsed = parseOptions("emulator options", emulatorOptions, options);
  const timetable = new Timetable(parsed.clockSkew);
  const namespace = new Namespace(timetable, parsed.maxMessageSize);
  createEntities(namespace, parsed);

  const pending = new PendingFaults();
  const amqp = new AmqpService({ namespace, faults: pending, linkLoss: parsed.linkLoss });
  const admin = createAdminServer(namespace);
  const sharedPort = new SharedPort({
    amqp: (socket) => amqp.accept(socket),
    http: (socket) => admin.emit("connection", socket),
  });
  const port = await sharedPort.listen(parsed.port);
  const connectionString = connectionStringFor(port, ["Manage"]);

  let endOfOutage: Alarm | undefined;
  const acceptConnections = (): void => {
    timetable.cancel(endOfOutage);
    sharedPort.accept();
  };
  const counted =
    (fault: Parameters<PendingFaults["add"]>[0]) =>
    (count?: number): void =>
      pending.add(fault, parseOptions("fault count", faultCount, count));

  let closed: Promise<void> | undefined;
  const close = (): Promise<void> => {
    amqp.dropConnections();
    namespace.clear();
    timetable.close();
    return (closed ??= sharedPort.close());
  };

  return {
    connectionString,
    adminConnectionString: connectionString,
    port,
    connectionStringFor: (rights) => connectionStringFor(port, parseOptions("rights", accessRights, rights)),
    faults: {
      expireLocks: () => namespace.expireLocks(),
      dropConnections: () => amqp.dropConnections(),
      detachLinks(entityPath) {
        const node = namespace.find(parseOptions("entity path", z.string(), entityPath));
        if (!node) throw new ConfigurationError(`The emulator has no entity named "${entityPath}"`);
        node.entity.detachLinks(new BrokerError("detached", "The link was detached by the service."));
      },
      refuseConnections(length) {
        const milliseconds = parseOptions("outage duration", duration.optional(), length);
        timetable.cancel(endOfOutage);
        if (milliseconds !== undefined) {
          endOfOutage = timetable.at(timetable.now() + milliseconds, acceptConnections);
        }
        amqp.dropConnections();
        sharedPort.refuse();
      },
      acceptConnections,
      swallowNextSettlement: counted("swallow-settlement"),
      swallowNextSendAnswer: counted("swallow-send-answer"),
      throttleNextSends: counted("throttle-send"),
    },
    close,
    [Symbol.asyncDispose]: close,
  };
}

function createEntities(namespace: Namespace, { queues, topics }: Options): void {
  const settingsOf = (queue: Options["queues"][number]): Settings => ({
    ...DEFAULT_SETTINGS,
    LockDuration: queue.lockDuration ?? DEFAULT_SETTINGS.LockDuration,
    MaxDeliveryCount: queue.maxDeliveryCount ?? DEFAULT_SETTINGS.MaxDeliveryCount,
  });
  try {
    for (const queue of queues) namespace.createQueue(queue.name, settingsOf(queue));
    for (const { name, subscriptions } of topics) {
      const topic = namespace.createTopic(name, DEFAULT_SETTINGS);
      for (const each of subscriptions) namespace.createSubscription(topic, each.name, settingsOf(each));
    }
  } catch (error) {
    throw new ConfigurationError(`Invalid emulator options: ${BrokerError.from(error).message}`);
  }
}
