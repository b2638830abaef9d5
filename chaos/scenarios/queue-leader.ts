import type { RabbitNode } from "../../tools/rabbitmq/rabbit-node.js";
import { ENDPOINT } from "../protocol.js";
import type { Trial } from "../trial.js";

interface QueueState {
  readonly name: string;
  readonly leader: string;
  readonly online: readonly string[];
}

/** Gives the node that leads the endpoint's queue, once all of `nodes` are its members. */
export async function leaderAmong(trial: Trial, nodes: readonly RabbitNode[]): Promise<RabbitNode> {
  let leader: RabbitNode | undefined;
  await trial.until(`the queue had a leader among ${nodes.length} members`, async () => {
    const queue = await queueSeenBy(nodes[0]!);
    leader = nodes.find(({ name }) => name === queue?.leader);
    return leader !== undefined && nodes.every(({ name }) => queue?.online.includes(name));
  });
  return leader!;
}

async function queueSeenBy(node: RabbitNode): Promise<QueueState | undefined> {
  const printed = await node.ctl("list_queues", "name", "leader", "online", "--formatter", "json");
  return (JSON.parse(printed) as QueueState[]).find(({ name }) => name === ENDPOINT);
}
