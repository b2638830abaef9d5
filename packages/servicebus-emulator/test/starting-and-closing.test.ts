import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { ConfigurationError } from "@ackord/core";
import { type ServiceBusEmulatorOptions, startServiceBusEmulator } from "@ackord/servicebus-emulator";
import { describe, expect, it } from "vitest";
import { setUp } from "./harness.js";

const BUSY_THEN_CLOSED = `
  import { connect } from "node:net";
  import { startServiceBusEmulator } from "@ackord/servicebus-emulator";
  import { ServiceBusAdministrationClient, ServiceBusClient } from "@azure/service-bus";
  const emulator = await startServiceBusEmulator({ linkLoss: { freesLocks: false } });
  await new ServiceBusAdministrationClient(emulator.connectionString).createQueue("q", { requiresDuplicateDetection: true });
  const client = new ServiceBusClient(emulator.connectionString);
  await client.createSender("q").sendMessages([{ body: 1, messageId: "a" }, { body: 2, timeToLive: 3600000 }]);
  await client.createReceiver("q").receiveMessages(1);
  await client.close();
  const open = "AMQP\\0\\x01\\0\\0\\0\\0\\0\\x14\\x02\\0\\0\\0\\0S\\x10\\xc0\\x07\\x05@@@@Rd";
  const [, idle] = [1, 2].map(() => connect(emulator.port, "127.0.0.1").on("error", () => {}).resume());
  idle.write(open, "latin1");
  await new Promise((resolve) => idle.once("data", resolve));
  await emulator.close();
  emulator.faults.refuseConnections("1h");
  console.log("closed");
`;

describe("the emulator", () => {
  it("lets the process exit after close, with locks, timers and connections outstanding", async () => {
    const flags = [
      "--conditions=ackord-source",
      "--import=tsx",
      "--input-type=module",
      "--eval",
      BUSY_THEN_CLOSED,
    ];
    const output = await promisify(execFile)(process.execPath, flags, { timeout: 25_000 });
    expect(output.stdout).toBe("closed\n");
  });

  it("holds its port until it is disposed of, and keeps its connection string across a restart", async () => {
    const first = await startServiceBusEmulator();
    await expect(startServiceBusEmulator({ port: first.port })).rejects.toMatchObject({ code: "EADDRINUSE" });
    await Promise.all([first[Symbol.asyncDispose](), first.close()]);
    const { emulator } = await setUp({ port: first.port });
    expect(emulator.connectionString).toBe(first.connectionString);
  });

  it.each([
    [{ host: "0.0.0.0" }, "host"],
    [{ port: 70_000 }, "port"],
    [{ tls: { key: "key.pem", cert: "cert.pem" } }, "tls: must be a private key and its certificate"],
    [{ clockSkew: "late" }, "clockSkew"],
    [{ queues: ["a", "A"] }, "already exists"],
    [{ queues: [{ name: "a", lockDuration: "6m" }] }, "at most 5 minutes"],
    [{ topics: [{ name: "t", subscriptions: ["a/b"] }] }, "'a/b' is invalid"],
  ])("refuses the options %j", async (options, problem) => {
    const starting = startServiceBusEmulator(options as ServiceBusEmulatorOptions);
    await expect(starting).rejects.toThrow(ConfigurationError);
    await expect(starting).rejects.toThrow(problem);
  });
});
