import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startServiceBusEmulator } from "@ackord/testkit/servicebus-emulator";
import { expect, onTestFinished, test } from "vitest";
import { expectGracefulService, expectStory, runDemo } from "./support/programs.ts";

test("by default the demo runs in memory, and on the emulator, where it survives an expired lock", async () => {
  const [, inMemory, onEmulator] = (await runDemo()).split(/== (?:memory|azure-servicebus) ==/);
  expectStory(inMemory);
  expectStory(onEmulator);
  expect(onEmulator).toMatch(/lost its lock on \w+-5[^]*no second run/);
});

test("the demo runs from a connection string, and again from a config file", async () => {
  await using emulator = await startServiceBusEmulator();
  const { connectionString } = emulator;
  expectStory(await runDemo(connectionString));

  const folder = await mkdtemp(join(tmpdir(), "ackord-demo-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  await writeFile(
    join(folder, "broker.json"),
    JSON.stringify({ transport: "azure-servicebus", connectionString }),
  );
  expectStory(await runDemo("", "--config", join(folder, "broker.json")));
});

test("the service reports health, traces, and drains on SIGTERM", async () => {
  await using emulator = await startServiceBusEmulator();
  await expectGracefulService(emulator.connectionString);
});
