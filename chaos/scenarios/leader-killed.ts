import { startRabbitCluster } from "../../tools/rabbitmq/rabbit-node.js";
import { transportFor } from "../protocol.js";
import type { Trial } from "../trial.js";
import { letQueuesAge } from "./let-queues-age.js";
import { leaderAmong } from "./queue-leader.js";
import { rabbitBacklog } from "./rabbit-backlog.js";

const KILLS = 3;

/** The node that leads the endpoint's queue is killed, and comes back once another has taken over. */
export async function leaderKilled(trial: Trial): Promise<void> {
  const { nodes } = trial.own(await startRabbitCluster(3));
  const broker = { transport: "rabbitmq", url: nodes.map(({ url }) => url) };
  await trial.consumer({ broker, failEvery: 100 });
  const traffic = await trial.traffic(transportFor(broker));
  await letQueuesAge();
  let elections = 0;

  for (let kill = 0; kill < KILLS; kill++) {
    const victim = await leaderAmong(trial, nodes);
    const survivors = nodes.filter((node) => node !== victim);
    await traffic.through(20_000, async () => {
      await victim.kill();
      await leaderAmong(trial, survivors);
      elections++;
    });
    await victim.start();
  }

  await trial.settle(() => rabbitBacklog(nodes[0]!));
  trial.witness("leaders killed and replaced", elections);
  trial.witness("links that the consumer lost", trial.events("down"));
  trial.witness("delayed retries", trial.events("retried"));
}
