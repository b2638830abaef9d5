import { ConfigurationError } from "@ackord/core";
import { parseOptions } from "@ackord/core/internal";
import { z } from "zod";
import { ALL_RIGHTS, connectionStringFor, signatureFor, tlsConnectionString } from "./access.js";
import { createAdminServer } from "./admin/create-admin-server.js";
import { AmqpService } from "./amqp/amqp-service.js";
import { serveWebSockets, WEB_SOCKET_PATH } from "./amqp/serve-web-sockets.js";
import { BrokerError } from "./broker-error.js";
import { Namespace } from "./broker/namespace.js";
import { DEFAULT_SETTINGS, type Settings } from "./broker/settings.js";
import { Throttle } from "./broker/throttle.js";
import { Timetable } from "./broker/timetable.js";
import { createFaults } from "./create-faults.js";
import { emulatorOptions, type Options, type ServiceBusEmulatorOptions } from "./emulator-options.js";
import { PendingFaults } from "./pending-faults.js";
import type { ServiceBusEmulator } from "./service-bus-emulator.js";
import { type Protocols, SharedPort } from "./shared-port.js";
import { Tally } from "./tally.js";

const accessRights = z.array(z.enum(ALL_RIGHTS)).min(1);

/**
 * Starts an Azure Service Bus emulator in this process. Unmodified SDKs reach it over a loopback socket.
 * @throws ConfigurationError if an option is invalid.
 */
export async function startServiceBusEmulator(
  options: ServiceBusEmulatorOptions = {},
): Promise<ServiceBusEmulator> {
  const parsed = parseOptions("emulator options", emulatorOptions, options);
  const { tier, linkLoss, tls } = parsed;
  const timetable = new Timetable(parsed.clockSkew);
  const faults = new PendingFaults();
  const throttle = new Throttle(timetable, faults, tier.creditsPerSecond);
  const namespace = new Namespace(timetable, tier, throttle, parsed.reorder?.seed);
  const tally = new Tally();
  const context = { namespace, faults, linkLoss, tally };

  const amqp = new AmqpService(context);
  const admin = createAdminServer(namespace, tally);
  if (tier.webSockets) serveWebSockets(admin, amqp);
  const protocols: Protocols = {
    amqp: (socket) => amqp.accept(socket),
    http: (socket) => admin.emit("connection", socket),
  };
  const main = new SharedPort(parsed.adminPort === undefined ? protocols : { amqp: protocols.amqp }, tls);
  const second = parsed.adminPort === undefined ? undefined : new SharedPort({ http: protocols.http }, tls);
  const ports = second ? [main, second] : [main];

  let closed: Promise<unknown> | undefined;
  const close = async (): Promise<void> => {
    amqp.dropConnections();
    namespace.clear();
    timetable.close();
    await (closed ??= Promise.all(ports.map((each) => each.close())));
  };

  let port: number;
  let adminPort: number;
  try {
    createEntities(namespace, parsed);
    port = await main.listen(parsed.port);
    adminPort = (await second?.listen(parsed.adminPort ?? 0)) ?? port;
  } catch (error) {
    await close();
    throw error;
  }

  return {
    connectionString: connectionStringFor(port, ["Manage"]),
    adminConnectionString: connectionStringFor(adminPort, ["Manage"]),
    tlsConnectionString: tls && tlsConnectionString(port),
    port,
    adminPort,
    webSocketUrl: `ws://127.0.0.1:${adminPort}${WEB_SOCKET_PATH}`,
    connectionStringFor: (rights) => connectionStringFor(port, parseOptions("rights", accessRights, rights)),
    signatureFor: (path, rights = ["Send", "Listen"]) =>
      signatureFor(
        port,
        parseOptions("entity path", z.string(), path),
        parseOptions("rights", accessRights, rights),
      ),
    get stats() {
      return Object.assign(structuredClone(tally), { throttled: throttle.refusals });
    },
    faults: createFaults(context, amqp, ports),
    close,
    [Symbol.asyncDispose]: close,
  };
}

function createEntities(namespace: Namespace, { queues, topics }: Options): void {
  const settingsOf = (entity: Partial<Options["queues"][number]>): Settings => ({
    ...DEFAULT_SETTINGS,
    LockDuration: entity.lockDuration ?? DEFAULT_SETTINGS.LockDuration,
    MaxDeliveryCount: entity.maxDeliveryCount ?? DEFAULT_SETTINGS.MaxDeliveryCount,
    RequiresSession: entity.requiresSession ?? false,
    EnablePartitioning: entity.enablePartitioning ?? false,
  });
  try {
    for (const queue of queues) namespace.createQueue(queue.name, settingsOf(queue));
    for (const { name, subscriptions, ...settings } of topics) {
      const topic = namespace.createTopic(name, settingsOf(settings));
      for (const each of subscriptions) namespace.createSubscription(topic, each.name, settingsOf(each));
    }
  } catch (error) {
    throw new ConfigurationError(`Invalid emulator options: ${BrokerError.from(error).message}`);
  }
}
