import { once } from "node:events";
import { defineEndpoint } from "@ackord/core";
import rhea from "rhea";
import { expect, onTestFinished, test } from "vitest";
import { describeOnRabbit, rabbitAddress, rabbitUrl } from "../../../tools/rabbitmq/test-broker.js";
import { numbered, openBus } from "./open-bus.js";
import { PATIENTLY, failureOf, plainClient } from "./plain-amqp.js";

describeOnRabbit("other kinds of queue and producer", () => {
  test.each(["create", "existing"] as const)("a stream is refused with topology %j", async (topology) => {
    const plain = await plainClient();
    const name = plain.endpointName("log");
    await plain.channel.assertQueue(name, { arguments: { "x-queue-type": "stream" } });
    await plain.channel.assertQueue(`${name}.error`);
    const endpoints = [defineEndpoint(name).otherwise(() => {})];
    expect((await failureOf(openBus({ endpoints, topology, connectTimeout: "1h" }))).message).toContain(
      `"${name}" is a stream`,
    );
  });

  test("an AMQP 1.0 body is read if it is a string or binary, and otherwise named", async ({ skip }) => {
    const plain = await plainClient();
    skip(plain.connection.connection.serverProperties.version.startsWith("3."), "AMQP 1.0 is a plugin there");
    const [name, type] = [plain.endpointName("one-oh"), numbered()];
    const runs: number[] = [];
    const options = { typeOf: () => type.type, retry: { delayed: [1] } };
    const endpoint = defineEndpoint(name, options).on(type, ({ n }, { attempt }) => {
      if (attempt === 1) throw new Error("so that a copy is read too");
      runs.push(n);
    });
    const bus = await openBus({ endpoints: [endpoint] });
    const { username, password, pathname } = new URL(rabbitUrl);
    const hostname = `vhost:${decodeURIComponent(pathname.slice(1)) || "/"}`;
    const producer = rhea
      .create_container()
      .connect({ ...rabbitAddress, username, password, hostname, reconnect: false });
    onTestFinished(() => producer.close());
    const sender = producer.open_sender(`/queues/${name}`);
    await once(sender, "sendable");
    sender.send({ body: '{"n":1}' });
    sender.send({ body: `{"n":2,"long":"${"é".repeat(300)}"}` });
    sender.send({ body: Buffer.from('{"n":3}') });
    sender.send({ body: rhea.message.data_section(Buffer.from('{"n":4}')) });
    sender.send({ body: { n: 5 } });
    await expect.poll(() => runs.toSorted((a, b) => a - b), PATIENTLY).toEqual([1, 2, 3, 4]);
    expect((await bus.failed(name).list()).map(({ error }) => error.message)).toEqual([
      expect.stringContaining("amqp-1.0"),
    ]);
  });
});
