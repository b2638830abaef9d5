import { readFile } from "node:fs/promises";
import { parseArgs } from "node:util";
import { azureServiceBus } from "@ackord/azure-servicebus";
import { AckordError, selectTransport, type TransportConfig } from "@ackord/core";
import { rabbitmq } from "@ackord/rabbitmq";
import { startServiceBusEmulator } from "@ackord/testkit/servicebus-emulator";
import { tellStory } from "./story.js";

async function runOn(config: string | TransportConfig, locksExpire: boolean = false): Promise<void> {
  const transport = selectTransport(config, [rabbitmq, azureServiceBus]);
  console.log(`\n== ${transport.name} ==`);
  await tellStory(transport, locksExpire);
}

const { values } = parseArgs({ options: { config: { type: "string" } } });

try {
  if (values.config) {
    await runOn(JSON.parse(await readFile(values.config, "utf8")) as TransportConfig);
  } else if (process.env.BROKER_URL) {
    await runOn(process.env.BROKER_URL);
  } else {
    await runOn("memory://");
    await using emulator = await startServiceBusEmulator();
    const { connectionString } = emulator;
    await runOn(
      { transport: "azure-servicebus", connectionString, lockDuration: "1s", maxLockRenewal: 0 },
      true,
    );
  }
} catch (error) {
  if (!(error instanceof AckordError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
