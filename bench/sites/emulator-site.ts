import { fork } from "node:child_process";
import { once } from "node:events";
import { ServiceBusAdministrationClient } from "@azure/service-bus";
import { processCpu } from "./process-cpu.js";
import type { Site } from "./site.js";

/** An endpoint refuses to start without a subscription to its type. */
const TOPIC = "ackord.orders.placed";

export async function startEmulatorSite(): Promise<Site> {
  const emulator = fork(new URL("../dist/emulator.js", import.meta.url), { execArgv: [] });
  const [url] = (await once(emulator, "message")) as [string];
  const admin = new ServiceBusAdministrationClient(url);
  await admin.createTopic(TOPIC);
  let created = 0;
  return {
    description: "Ackord's Service Bus emulator",
    async createQueue(_type, requiresSession) {
      const queue = `orders-${++created}`;
      await admin.createQueue(queue, { requiresSession });
      await admin.createQueue(`${queue}.error`);
      await admin.createSubscription(
        TOPIC,
        queue,
        requiresSession ? { requiresSession } : { forwardTo: queue },
      );
      return { url, queue };
    },
    cpu: () => processCpu(emulator.pid!),
    count: async (queue) => (await admin.getQueueRuntimeProperties(queue)).activeMessageCount,
    async deleteQueue(queue) {
      await admin.deleteSubscription(TOPIC, queue);
      await admin.deleteQueue(queue);
      await admin.deleteQueue(`${queue}.error`);
    },
    close: async () => emulator.disconnect(),
  };
}
