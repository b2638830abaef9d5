import { type FaultProxy, startFaultProxy } from "@ackord/testkit";
import { startRabbitNode } from "../../tools/rabbitmq/rabbit-node.js";
import type { Consumer } from "../consumer.js";
import { PREFETCH, transportFor } from "../protocol.js";
import type { Scenario } from "../trial.js";
import { rabbitBacklog } from "./rabbit-backlog.js";

const CUTS = 6;

/**
 * Two consumers take turns to lose their acks and then their connection, so the other gets what they have done.
 * Half of the cuts wait until their handlers have finished, which is the case that a store is for.
 */
export function competingConsumers({ sharesStore }: { readonly sharesStore: boolean }): Scenario {
  return async (trial) => {
    const node = trial.own(await startRabbitNode());
    const start = async (): Promise<{ proxy: FaultProxy; consumer: Consumer }> => {
      const proxy = trial.own(await startFaultProxy(node));
      const broker = { transport: "rabbitmq", url: node.url.replace(`:${node.port}`, `:${proxy.port}`) };
      return { proxy, consumer: await trial.consumer({ broker, sharesStore }) };
    };
    const pair = await Promise.all([start(), start()]);
    const traffic = await trial.traffic(transportFor({ transport: "rabbitmq", url: node.url }));

    for (let cut = 0; cut < CUTS; cut++) {
      const { proxy, consumer } = pair[cut % 2]!;
      await traffic.through(5_000, async () => {
        const { swallowed } = proxy;
        await trial.untilHandling(consumer);
        proxy.swallow("to-broker");
        await trial.until("acks were lost", () => proxy.swallowed > swallowed);
        if (cut >= CUTS / 2) await trial.until("its handlers had finished", () => consumer.running === 0);
        proxy.restore();
        trial.ledger.excuseReruns(PREFETCH);
      });
    }

    await trial.settle(() => rabbitBacklog(node));
    const { handled, rerun } = trial.ledger.totals();
    trial.witness("links that the consumers lost", trial.events("down"));
    if (!sharesStore) return trial.witness("messages that ran on both", rerun);
    trial.witness("redeliveries settled without a run", trial.events("suppressed"));
    if (trial.ledger.store.size !== handled) trial.ledger.complain("the store lacks a finished message");
  };
}
