import { systemClock, type Delivery } from "@ackord/core/adapter";
import { rabbitmq, type RabbitMqOptions } from "@ackord/rabbitmq";
import { onTestFinished } from "vitest";
import { rabbitUrl } from "../../../tools/rabbitmq/test-broker.js";

const never = new AbortController().signal;

/** The adapter without core, for what only the seam shows. */
export function openDriver(
  options: Partial<RabbitMqOptions> = {},
  topology: "create" | "existing" = "create",
) {
  const driver = rabbitmq({ url: rabbitUrl, ...options }).createDriver({ clock: systemClock, topology });
  onTestFinished(() => driver.close(AbortSignal.abort()));
  const endpoint = (name: string) => ({ name, types: [], maxDeliveries: 15 });
  return {
    declare: (name: string) => driver.declare({ endpoints: [endpoint(name)], publishes: [] }, never),
    openParked: (name: string) => driver.openParked(name, "remove", never, () => true),
    receive: async (name: string, prefetch: number) => {
      const deliveries: Delivery[] = [];
      const losses: Error[] = [];
      const listener = {
        deliver: (delivery: Delivery) => deliveries.push(delivery),
        leaseLost() {},
        lost: (error: Error) => losses.push(error),
      };
      const receiver = await driver.openReceiver(
        endpoint(name),
        { concurrency: 1, prefetch },
        listener,
        never,
      );
      return { receiver, deliveries, losses };
    },
  };
}
