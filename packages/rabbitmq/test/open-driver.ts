import { systemClock, type Delivery, type Receiver, type ReceiverListener } from "@ackord/core/adapter";
import { rabbitmq, type RabbitMqOptions } from "@ackord/rabbitmq";
import { onTestFinished } from "vitest";
import { rabbitUrl } from "../../../tools/rabbitmq/test-broker.js";

const never = new AbortController().signal;

/** The adapter without core, for what only the seam shows. */
export function openDriver(
  options: Partial<RabbitMqOptions> = {},
  topology: "create" | "existing" = "create",
) {
  const driver = rabbitmq({ url: rabbitUrl, ...options }).createDriver({
    clock: systemClock,
    topology,
    misconfigured() {},
  });
  onTestFinished(() => driver.close(AbortSignal.abort()));
  const endpoint = (name: string, ordered: boolean) => ({ name, types: [], maxDeliveries: 15, ordered });
  const replies = driver.features!.replies!;
  return {
    replies,
    close: () => driver.close(never),
    declare: (name: string, ordered = false) =>
      driver.declare({ endpoints: [endpoint(name, ordered)], publishes: [] }, never, () => {}),
    openParked: (name: string) => driver.openParked(name, "remove", never, () => true),
    receive: (name: string, prefetch: number | undefined, ordered = false) =>
      listen((listener) =>
        driver.openReceiver(endpoint(name, ordered), { concurrency: 1, prefetch }, listener, never, () => {}),
      ),
    receiveReplies: () => listen((listener) => replies.open(listener, never, () => {})),
  };
}

async function listen(open: (listener: ReceiverListener) => Promise<Receiver>) {
  const deliveries: Delivery[] = [];
  const losses: Error[] = [];
  const receiver = await open({
    deliver: (delivery) => deliveries.push(delivery),
    leaseLost() {},
    lost: (error) => losses.push(error),
  });
  return {
    receiver,
    deliveries,
    losses,
    bodies: () => deliveries.map(({ message }) => String(message.body)),
  };
}
