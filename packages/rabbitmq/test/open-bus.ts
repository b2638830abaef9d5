import { connect, defineMessage } from "@ackord/core";
import { rabbitmq, type RabbitMqOptions } from "@ackord/rabbitmq";
import { onTestFinished } from "vitest";
import { z } from "zod";
import { rabbitUrl, uniqueName } from "../../../tools/rabbitmq/test-broker.js";

type BusOptions = Omit<Parameters<typeof connect>[0], "transport">;

const quiet = { debug() {}, info() {}, warn() {}, error() {} };

export async function openBus(options: BusOptions = {}, transport: Partial<RabbitMqOptions> = {}) {
  const bus = await connect({
    logger: quiet,
    ...options,
    transport: rabbitmq({ url: rabbitUrl, ...transport }),
  });
  onTestFinished(() => bus.close({ timeout: "2s" }).then(() => {}));
  return bus;
}

/** A message type that no other test publishes. */
export function numbered() {
  return defineMessage(uniqueName("test.numbered"), z.object({ n: z.number() }));
}
