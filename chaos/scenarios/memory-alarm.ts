import { startRabbitNode } from "../../tools/rabbitmq/rabbit-node.js";
import { transportFor } from "../protocol.js";
import type { Trial } from "../trial.js";
import { rabbitBacklog } from "./rabbit-backlog.js";

const ALARMS = 2;
const MAX_OUTSTANDING = 200;

/** The broker blocks publishers for longer than their deadline. The consumer must go on meanwhile. */
export async function memoryAlarm(trial: Trial): Promise<void> {
  const node = trial.own(await startRabbitNode());
  const broker = { transport: "rabbitmq", url: node.url };
  await trial.consumer({ broker });
  const traffic = await trial.traffic(transportFor(broker), {
    timeout: 3_000,
    maxOutstanding: MAX_OUTSTANDING,
  });
  const { ledger } = trial;
  const isBlocked = (): boolean => traffic.bus.health().publisher.reason?.includes("blocked") ?? false;
  let alarms = 0;

  while (alarms < ALARMS) {
    await traffic.through(30_000, async () => {
      await node.ctl("set_vm_memory_high_watermark", "absolute", "1MB");
      await trial.until("the broker had blocked the publisher", isBlocked);
      const { refused } = ledger.totals();
      await trial.until("500 deadlines had passed", () => ledger.totals().refused >= refused + 500);
      await trial.until("the consumer had caught up in the alarm", () => ledger.totals().lost === 0);
      if (traffic.bus.health().publisher.outstanding > MAX_OUTSTANDING)
        ledger.complain("the window was exceeded");
      await node.ctl("set_vm_memory_high_watermark", "0.6");
      await trial.until("the alarm had cleared", () => !isBlocked());
      alarms++;
    });
  }

  await trial.settle(() => rabbitBacklog(node));
  trial.witness("alarms", alarms);
  trial.witness("publishes refused at their deadline", ledger.totals().refused);
}
