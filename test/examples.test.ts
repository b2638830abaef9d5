import { startServiceBusEmulator } from "@ackord/servicebus-emulator";
import { test } from "vitest";
import { expectGracefulService, expectStory, runDemo } from "./support/programs.ts";

test("by default the demo runs on PGlite, in memory and on the emulator", { timeout: 90_000 }, async () => {
  const [, inMemory, onEmulator] = (await runDemo()).split(/== (?:memory|azure-servicebus) ==/);
  expectStory(inMemory);
  expectStory(onEmulator);
});

test("the service reports health, traces, and drains on SIGTERM", async () => {
  await using emulator = await startServiceBusEmulator();
  await expectGracefulService(emulator.connectionString);
});
