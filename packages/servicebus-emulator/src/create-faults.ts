import { ConfigurationError } from "@ackord/core";
import { duration, parseOptions } from "@ackord/core/internal";
import { z } from "zod";
import type { AmqpService } from "./amqp/amqp-service.js";
import type { Context } from "./amqp/context.js";
import { BrokerError } from "./broker-error.js";
import type { Entity } from "./broker/entity.js";
import type { Alarm } from "./broker/timetable.js";
import type { Fault } from "./pending-faults.js";
import type { ServiceBusEmulatorFaults } from "./service-bus-emulator.js";
import type { SharedPort } from "./shared-port.js";

const FAIL_OVER_TIME = 15_000;
const faultCount = z.int().min(0).default(1);

export function createFaults(
  { namespace, faults }: Context,
  amqp: AmqpService,
  ports: readonly SharedPort[],
): ServiceBusEmulatorFaults {
  const { timetable } = namespace;
  const entityAt = (path: string): Entity => {
    const node = namespace.find(parseOptions("entity path", z.string(), path));
    if (!node) throw new ConfigurationError(`The emulator has no entity named "${path}"`);
    return node.entity;
  };
  const counted =
    (fault: Fault) =>
    (count?: number): void =>
      faults.add(fault, parseOptions("fault count", faultCount, count));
  let endOfOutage: Alarm | undefined;
  const acceptConnections = (): void => {
    timetable.cancel(endOfOutage);
    for (const port of ports) port.accept();
  };

  return {
    expireLocks: () => namespace.expireLocks(),
    dropConnections: () => amqp.dropConnections(),
    detachLinks: (path) =>
      entityAt(path).detachLinks(new BrokerError("detached", "The link was detached by the service.")),
    refuseConnections(length) {
      const milliseconds = parseOptions("outage duration", duration.optional(), length);
      timetable.cancel(endOfOutage);
      if (milliseconds !== undefined) {
        endOfOutage = timetable.at(timetable.now() + milliseconds, acceptConnections);
      }
      amqp.dropConnections();
      for (const port of ports) port.refuse();
    },
    acceptConnections,
    failOver: (path, length = FAIL_OVER_TIME) =>
      entityAt(path).failOver.begin(parseOptions("fail-over duration", duration, length)),
    loseNextLinks: counted("lose-link"),
    swallowNextSettlement: counted("swallow-settlement"),
    swallowNextSendAnswer: counted("swallow-send-answer"),
    throttleNextSends: counted("throttle-send"),
    throttleNextReceives: counted("throttle-receive"),
    throttleNextSettlements: counted("throttle-settlement"),
    throttleNextRenewals: counted("throttle-renewal"),
    throttleNextAdminRequests: counted("throttle-admin"),
  };
}
