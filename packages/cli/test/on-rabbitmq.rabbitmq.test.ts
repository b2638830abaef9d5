import { applyTopology, connect, defineEndpoint, defineMessage } from "@ackord/core";
import { rabbitmq } from "@ackord/rabbitmq";
import { startFaultProxy } from "@ackord/testkit";
import { it } from "vitest";
import { z } from "zod";
import {
  describeOnRabbit,
  rabbitAddress,
  rabbitUrl,
  rabbitUrlThrough,
  uniqueName,
} from "../../../tools/rabbitmq/test-broker.js";
import { onCallCases } from "./on-call-cases.js";
import { parkedMessageCases } from "./parked-message-cases.js";
import { ackord, scratchFile } from "./run-ackord.js";
import { sendingCases } from "./sending-cases.js";

describeOnRabbit("on RabbitMQ", () => {
  parkedMessageCases(() => rabbitUrl);
  sendingCases(() => rabbitUrl);
  onCallCases(() => rabbitUrl);

  it.concurrent("says how to find the endpoints when none is named", async ({ expect }) => {
    expect(await ackord(["status"], { broker: rabbitUrl })).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/give --management-url\. Or name the endpoints/),
    });
  });

  it.concurrent("exits with 5 for a partition that is stuck inside a prefetch", async ({ expect }) => {
    const name = uniqueName("ledger");
    const Entry = defineMessage(`${name}.entry`, z.number(), { key: () => "account" });
    const ledger = defineEndpoint(name, { ordered: { partitions: 2 }, retry: {} }).on(Entry, () =>
      Promise.reject(new Error("no")),
    );
    await using bus = await connect({
      transport: rabbitmq({ url: rabbitUrl }),
      endpoints: [ledger],
      logger: false,
    });
    await bus.publish(Entry, 1);
    await expect.poll(() => bus.status([name]), { timeout: 30_000 }).toMatchObject([{ heldUp: "stuck" }]);
    expect(await ackord(["status", "--endpoint", name], { broker: rabbitUrl })).toMatchObject({
      code: 5,
      stdout: expect.stringMatching(/ 0 +0 +1 +stuck\n$/),
    });
  });

  it.concurrent("finds a mapped queue by a config file, and loads nothing of Azure's", async ({ expect }) => {
    const endpoints = { mapped: { queue: uniqueName("legacy"), errorQueue: uniqueName("legacy dead") } };
    const transport = rabbitmq({ url: rabbitUrl, endpoints });
    await applyTopology({ transport, endpoints: [defineEndpoint("mapped")] });
    const config = scratchFile(JSON.stringify({ transport: "rabbitmq", endpoints }));
    const args = ["failed", "list", "mapped", "--json", "--config", config];
    expect(await ackord(args, { broker: rabbitUrl, preload: "report-packages.mjs" })).toEqual({
      code: 0,
      stdout: "[]\n",
      stderr: "loaded: [amqplib]\n",
    });
  });

  it.concurrent("gives up on a broker that is down, with nothing sent", async ({ expect }) => {
    await using proxy = await startFaultProxy(rabbitAddress);
    proxy.refuse();
    const args = ["publish", "orders.placed", "--connect-timeout", "300ms"];
    expect(await ackord(args, { broker: rabbitUrlThrough(proxy), input: "{}" })).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^ackord: Publish failed \(not-sent\): Timed out connecting.*\n$/),
    });
  });

  it.concurrent("does not print a password that the broker refuses", async ({ expect }) => {
    const broker = `amqp://nobody:hunter2@${rabbitAddress.host}:${rabbitAddress.port}`;
    const { code, stderr } = await ackord(["failed", "list", "billing", `--broker=${broker}`]);
    expect(stderr).toMatch(/^ackord: .+\n$/);
    expect(stderr).not.toContain("hunter2");
    expect(code).toBe(1);
  });
});
