import { randomInt } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { startServiceBusEmulator } from "@ackord/servicebus-emulator";
import { interceptSends } from "../../packages/testkit/src/conformance/change-driver.js";
import { ENDPOINT, transportFor } from "../protocol.js";
import type { Trial } from "../trial.js";
import { serviceBusBacklog } from "./service-bus-backlog.js";

const ROUNDS = 15;

/** Each round has every fault once, in a random order and at random moments. */
export async function serviceBusFaults(trial: Trial): Promise<void> {
  const emulator = trial.own(
    await startServiceBusEmulator({ linkLoss: { freesLocks: true, raisesDeliveryCount: true } }),
  );
  const { connectionString, faults } = emulator;
  // A message whose settlement was swallowed comes again only when its lock runs out.
  const broker = {
    transport: "azure-servicebus",
    connectionString,
    operationTimeout: "3s",
    lockDuration: "10s",
  };
  const consumer = await trial.consumer({ broker, failEvery: 100 });
  let throttled = 0;
  // The bus hides throttling by sending again, so it is counted on its way there.
  const transport = interceptSends(transportFor(broker), (attempt, sender) =>
    sender.send({
      message: attempt.message,
      begin: () => attempt.begin(),
      confirm: () => attempt.confirm(),
      fail(failure) {
        if (failure.reason.includes("throttled")) throttled++;
        attempt.fail(failure);
      },
    }),
  );
  const traffic = await trial.traffic(transport);
  let cuts = 0;
  let expired = 0;
  traffic.bus.on("down", () => cuts++);
  const repertoire: (() => void | Promise<void>)[] = [
    async (): Promise<void> => {
      await trial.untilHandling(consumer);
      expired += consumer.running;
      faults.expireLocks();
    },
    (): void => faults.dropConnections(),
    (): void => faults.detachLinks(ENDPOINT),
    (): void => faults.throttleNextSends(randomInt(1, 4)),
    (): void => faults.swallowNextSettlement(),
    (): void => faults.swallowNextSendAnswer(),
  ];

  for (let round = 0; round < ROUNDS; round++) {
    await traffic.through(2_000, async () => {
      for (const left = [...repertoire]; left.length > 0;) {
        await sleep(randomInt(50));
        await left.splice(randomInt(left.length), 1)[0]?.();
      }
    });
  }

  await trial.settle(() => serviceBusBacklog(connectionString));
  trial.witness("locks expired under a running handler", expired);
  trial.witness("connections that the publisher lost", cuts);
  trial.witness("links that the consumer lost", trial.events("down"));
  trial.witness("throttled sends", throttled);
  trial.witness("redeliveries settled without a run", trial.events("suppressed"));
}
