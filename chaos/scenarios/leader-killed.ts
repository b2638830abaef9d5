import { type RabbitNode, startRabbitCluster } from "../../tools/rabbitmq/rabbit-node.js";
import { ENDPOINT, transportFor } from "../protocol.js";
import type { Trial } from "../trial.js";
import { letQueuesAge } from "./let-queues-age.js";
import { rabbitBacklog } from "./rabbit-backlog.js";

const KILLS = 3;

interface QueueState {
  readonly name: string;
  readonly leader: string;
  readonly online: readonly string[];
}

/** The node that leads the endpoint's queue is killed, and comes back once another has taken over. */
export async function leaderKilled(trial: Trial): Promise<void> {
  const { nodes } = trial.own(await startRabbitCluster(3));
  const broker = { transport: "rabbitmq", url: nodes.map(({ url }) => url) };
  await trial.consumer({ broker, failEvery: 100 });
  const traffic = await trial.traffic(transportFor(broker));
  await letQueuesAge();
  let elections = 0;

  for (let kill = 0; kill < KILLS; kill++) {
    let leader: RabbitNode | undefined;
    await trial.until("the queue had a leader and three members", async () => {
      const queue = await queueSeenBy(nodes[0]!);
      leader = nodes.find(({ name }) => name === queue?.leader);
      return leader !== undefined && queue?.online.length === 3;
    });
    const victim = leader!;
    const survivors = nodes.filter((node) => node !== victim);
    await traffic.through(20_000, async () => {
      await victim.kill();
      await trial.until("another node led the queue", async () => {
        const queue = await queueSeenBy(survivors[0]!);
        return survivors.some(({ name }) => name === queue?.leader);
      });
      elections++;
    });
    await victim.start();
  }

  await trial.settle(() => rabbitBacklog(nodes[0]!));
  trial.witness("leaders killed and replaced", elections);
  trial.witness("links that the consumer lost", trial.events("down"));
  trial.witness("delayed retries", trial.events("retried"));
}

async function queueSeenBy(node: RabbitNode): Promise<QueueState | undefined> {
  const printed = await node.ctl("list_queues", "name", "leader", "online", "--formatter", "json");
  return (JSON.parse(printed) as QueueState[]).find(({ name }) => name === ENDPOINT);
}
