import type { Flow, ReceiverListener } from "@ackord/core/adapter";
import type { ServiceBusReceivedMessage } from "@azure/service-bus";
import { createReceiver, pathOf } from "../entity.js";
import type { Source } from "../entity.js";
import { ReceiveLink } from "../sdk/receive-link.js";
import { ServiceBusDelivery } from "./delivery.js";
import type { Consumer } from "./delivery.js";
import { LockKeeper } from "./lock-keeper.js";
import { receiverOptions } from "./receiver-settings.js";
import type { Intake, ReceiverSettings, ReceiverTarget } from "./receiver-settings.js";

/** Receives from sources without sessions, over one link for each. */
export function plainIntake<Message>(
  settings: ReceiverSettings<Message>,
  { client, sources }: ReceiverTarget,
  flow: Flow,
  listener: ReceiverListener<Message>,
  lost: (error: Error, source: Source) => void,
): Intake {
  const { receiveMode, maxLockRenewal, limit, convert, onLocked } = settings;
  const locks = receiveMode === "receive-only";
  const consumers = sources.map((source) => {
    const receiver = createReceiver(client, source, receiverOptions(settings));
    const message = (received: ServiceBusReceivedMessage): void => {
      const delivery = new ServiceBusDelivery(consumer, received, convert(received));
      onLocked?.(received);
      consumer.keeper?.keep(delivery);
      delivery.claimCredit();
      listener.deliver(delivery);
    };
    const consumer: Consumer<Message> = {
      source,
      path: pathOf(source).toLowerCase(),
      link: new ReceiveLink(receiver, limit, { message, lost: (error) => lost(error, source) }),
      keeper: locks ? new LockKeeper(limit.clock, maxLockRenewal) : undefined,
      credited: locks && flow.prefetch === undefined ? new Set() : undefined,
      listener,
    };
    return consumer;
  });
  // A message that waits here is locked, so no more are taken than can run. Any one source may be the busy one.
  const credit =
    flow.prefetch === undefined ? flow.concurrency : Math.max(1, Math.floor(flow.prefetch / sources.length));
  return {
    links: consumers.map(({ source, link }) => ({
      source,
      open: (signal) => link.open(signal),
      close: (force) => link.close(force),
    })),
    start: () => consumers.forEach(({ link }) => link.grant(credit)),
    async stop() {
      await Promise.all(consumers.map(({ link }) => link.drain()));
    },
    end: () => consumers.forEach(({ keeper }) => keeper?.close()),
  };
}
