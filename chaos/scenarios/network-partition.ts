import { startRabbitCluster } from "../../tools/rabbitmq/rabbit-node.js";
import { PREFETCH, transportFor } from "../protocol.js";
import type { Trial } from "../trial.js";
import { letQueuesAge } from "./let-queues-age.js";
import { leaderAmong } from "./queue-leader.js";
import { rabbitBacklog } from "./rabbit-backlog.js";

const PARTITIONS = 2;

/**
 * The node that leads the endpoint's queue is cut off from the other two, while clients still reach it. Each node
 * has a consumer. The publisher is on the minority's side the first time, and on the majority's the second.
 */
export async function networkPartition(trial: Trial): Promise<void> {
  const { nodes } = trial.own(await startRabbitCluster(3));
  for (const { url } of nodes)
    await trial.consumer({ broker: { transport: "rabbitmq", url }, failEvery: 100 });
  await letQueuesAge();
  let elections = 0;

  for (let partition = 0; partition < PARTITIONS; partition++) {
    const minority = await leaderAmong(trial, nodes);
    const majority = nodes.filter((node) => node !== minority);
    const { url } = partition === 0 ? minority : majority[0]!;
    const traffic = await trial.traffic(transportFor({ transport: "rabbitmq", url }));
    await traffic.through(15_000, async () => {
      const mend = await minority.isolate(majority);
      await leaderAmong(trial, majority);
      elections++;
      // The majority gives the others what the minority's consumer holds.
      trial.ledger.excuseReruns(PREFETCH);
      await mend();
    });
  }

  await leaderAmong(trial, nodes);
  await trial.settle(() => rabbitBacklog(nodes[0]!));
  trial.witness("leaders cut off and replaced", elections);
  trial.witness("delayed retries", trial.events("retried"));
}
