import { startRabbitNode } from "../../tools/rabbitmq/rabbit-node.js";
import { PREFETCH, transportFor } from "../protocol.js";
import type { Trial } from "../trial.js";
import { rabbitBacklog } from "./rabbit-backlog.js";

const KILLS = 8;

/** The older of two consumer processes gets SIGKILL while its handlers run, and a new one takes its place. */
export async function consumersKilled(
  trial: Trial,
  queueType: "quorum" | "classic" = "quorum",
): Promise<void> {
  const node = trial.own(await startRabbitNode());
  const broker = { transport: "rabbitmq", url: node.url, queueType };
  const consumers = await Promise.all([trial.consumer({ broker }), trial.consumer({ broker })]);
  const traffic = await trial.traffic(transportFor(broker));
  let kills = 0;
  let interrupted = 0;

  while (kills < KILLS) {
    const victim = consumers.shift()!;
    await traffic.through(5_000, async () => {
      await trial.untilHandling(victim);
      interrupted += victim.running;
      await victim.kill();
      trial.ledger.excuseReruns(PREFETCH);
      kills++;
    });
    consumers.push(await trial.consumer({ broker }));
  }

  await trial.settle(() => rabbitBacklog(node));
  trial.witness("processes killed", kills);
  trial.witness("handlers interrupted", interrupted);
}
