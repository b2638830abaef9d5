import { once } from "node:events";
import { connect, defineMessage } from "@ackord/core";
import { startServiceBusEmulator } from "@ackord/servicebus-emulator";
import { ServiceBusAdministrationClient } from "@azure/service-bus";
import { describe, it } from "vitest";
import { ANY_PAYLOAD } from "../src/body-codecs.js";
import { transportFor } from "./broker-scene.js";
import { ackord, startAckord } from "./run-ackord.js";

describe.concurrent("ackord emulator", () => {
  it.for(["SIGINT", "SIGTERM"] as const)("serves the entities given until %s", async (signal, { expect }) => {
    const emulator = startAckord(["emulator", "--queue", "orders", "--subscription", "ackord.placed/audit"]);
    const [printed] = await once(emulator.child.stdout, "data");
    const Placed = defineMessage("placed", ANY_PAYLOAD);
    const bus = await connect({ transport: transportFor(String(printed)), topology: "existing" });
    try {
      await bus.send("orders", Placed, {});
      await bus.publish(Placed, {}, { mandatory: true });
    } finally {
      emulator.child.kill(signal);
      expect(await emulator.finish()).toMatchObject({ code: 0, stdout: "" });
      await bus.close({ timeout: 0 });
    }
  });

  it("takes a profile and session queues", async ({ expect }) => {
    const emulator = startAckord([
      "emulator",
      "--profile",
      "premium",
      "--session-queue",
      "q",
      "--reorder",
      "0",
    ]);
    const [printed] = await once(emulator.child.stdout, "data");
    try {
      const queue = await new ServiceBusAdministrationClient(String(printed).trim()).getQueue("q");
      expect(queue).toMatchObject({ requiresSession: true, maxMessageSizeInKilobytes: 1024 });
    } finally {
      emulator.child.kill();
      await emulator.finish();
    }
  });

  it.for(["--port", "--admin-port"])("says when its %s is taken", async (flag, { expect }) => {
    await using other = await startServiceBusEmulator();
    expect(await ackord(["emulator", flag, String(other.port)])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(`Port ${other.port} is in use. Pass another ${flag},`),
    });
  });
});
