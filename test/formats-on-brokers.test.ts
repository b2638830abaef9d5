import { azureServiceBus } from "@ackord/azure-servicebus";
import { startServiceBusEmulator } from "@ackord/servicebus-emulator";
import { ServiceBusClient } from "@azure/service-bus";
import { test } from "vitest";
import { expectCloudEvents } from "./support/cloud-events.ts";

test("CloudEvents from Microsoft's SDK are handled once, through retries and replay", async () => {
  await using emulator = await startServiceBusEmulator();
  const { connectionString } = emulator;
  const client = new ServiceBusClient(connectionString);
  await expectCloudEvents(azureServiceBus({ connectionString }), "events", ({ headers, ...message }) =>
    client.createSender("events").sendMessages({ ...message, applicationProperties: headers }),
  ).finally(() => client.close());
});
