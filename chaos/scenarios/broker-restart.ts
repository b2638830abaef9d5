import { startRabbitNode } from "../../tools/rabbitmq/rabbit-node.js";
import { transportFor } from "../protocol.js";
import type { Trial } from "../trial.js";
import { letQueuesAge } from "./let-queues-age.js";
import { rabbitBacklog } from "./rabbit-backlog.js";

/** The only node goes down with delayed messages waiting: once in good order, and once by SIGKILL. */
export async function brokerRestart(trial: Trial, queueType: "quorum" | "classic" = "quorum"): Promise<void> {
  const node = trial.own(await startRabbitNode());
  const broker = { transport: "rabbitmq", url: node.url, queueType };
  await trial.consumer({ broker });
  // Some fall due before the outage, some during it, and some after.
  const delayOf = (index: number): number => (index % 41) * 500;
  const traffic = await trial.traffic(transportFor(broker), { delayOf });
  await letQueuesAge();

  for (const end of ["stop", "kill"] as const) {
    await traffic.through(15_000, async () => {
      await node[end]();
      trial.witness(`delayed messages waiting at the ${end}`, trial.ledger.waiting);
      await trial.until("the publisher was down", () => !traffic.bus.health().ok);
      await node.start();
    });
  }

  await trial.settle(() => rabbitBacklog(node));
  trial.witness("links that the consumer lost", trial.events("down"));
}
