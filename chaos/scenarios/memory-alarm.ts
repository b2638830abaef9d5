import { startRabbitNode } from "../../tools/rabbitmq/rabbit-node.js";
import { transportFor } from "../protocol.js";
import type { Trial } from "../trial.js";
import { rabbitBacklog } from "./rabbit-backlog.js";

const ALARMS_UNDER_TRAFFIC = 2;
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
  const raise = (): Promise<string> => node.ctl("set_vm_memory_high_watermark", "absolute", "1MB");
  const clear = async (): Promise<void> => {
    if (traffic.bus.health().publisher.outstanding > MAX_OUTSTANDING)
      ledger.complain("the window was exceeded");
    await node.ctl("set_vm_memory_high_watermark", "0.6");
    await trial.until("the alarm had cleared", () => !isBlocked());
    alarms++;
  };

  while (alarms < ALARMS_UNDER_TRAFFIC) {
    await traffic.through(20_000, async () => {
      await raise();
      await trial.until("the broker had blocked the publisher", isBlocked);
      const { refused } = ledger.totals();
      await trial.until("500 deadlines had passed", () => ledger.totals().refused >= refused + 500);
      await trial.until("the consumer had caught up in the alarm", () => ledger.totals().lost === 0);
      await clear();
    });
  }

  // rabbitmqctl is slow, so those alarms may have met only a trickle. This one meets a full window.
  await raise();
  await traffic.burst(5 * MAX_OUTSTANDING);
  await clear();

  await trial.settle(() => rabbitBacklog(node));
  trial.witness("alarms", alarms);
  trial.witness("publishes written and unanswered at their deadline", ledger.totals().unknown);
  trial.witness("publishes refused at their deadline", ledger.totals().refused);
}
