import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { inspect } from "node:util";
import { defineEndpoint, defineMessage, describeTopology } from "@ackord/core";
import { ConfirmationPublisher, rabbitmq } from "@ackord/rabbitmq";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { startRabbitNode } from "../../../tools/rabbitmq/rabbit-node.js";
import { describeOnOwnNode } from "../../../tools/rabbitmq/test-broker.js";
import { alarmCase } from "../../console/test/alarm-case.js";
import { numbered, openBus } from "./open-bus.js";
import { PATIENTLY, failureOf, gate, openConnection, plainClient, times } from "./plain-amqp.js";

const SLOW = { timeout: 120_000 };

describeOnOwnNode("a broker with an operator", () => {
  let node: Awaited<ReturnType<typeof startRabbitNode>>;
  beforeAll(
    async () =>
      void (node = await startRabbitNode({
        tls: true,
        deadLetterRetry: 5_000,
        config: { max_message_size: 100_000 },
      })),
    200_000,
  );
  afterAll(() => node?.close());

  async function importDefinitions(definitions: unknown) {
    const folder = await mkdtemp(join(tmpdir(), "ackord-definitions-"));
    onTestFinished(() => rm(folder, { recursive: true }));
    await writeFile(join(folder, "definitions.json"), JSON.stringify(definitions));
    await node.ctl("import_definitions", join(folder, "definitions.json"));
  }

  alarmCase(() => node);

  test("TLS works with the broker's certificate, and fails at once without it", async () => {
    const url = `amqps://guest:guest@127.0.0.1:${node.tlsPort}`;
    const type = numbered();
    const runs: number[] = [];
    const endpoints = [defineEndpoint("secure").on(type, ({ n }) => void runs.push(n))];
    const bus = await openBus({ endpoints }, { url, tls: { ca: node.ca } });
    await Promise.all(times(500, (n) => bus.publish(type, { n })));
    await expect.poll(() => runs.length, PATIENTLY).toBe(500);
    expect((await failureOf(openBus({ connectTimeout: "1h" }, { url }))).message).toMatch(
      /TLS failed: self.signed/,
    );
  });

  test.each([
    ["guest:s3cret", "", 'user name or password of "guest"'],
    ["guest:guest", "/elsewhere", 'the vhost "elsewhere"'],
  ])("%s on %j fails at once, with no secret", async (user, vhost, cause) => {
    const error = await failureOf(
      openBus({ connectTimeout: "1h" }, { url: `amqp://${user}@127.0.0.1:${node.port}${vhost}` }),
    );
    expect(error.message).toContain(cause);
    expect(inspect(error, { depth: null })).not.toContain("s3cret");
  });

  test("a body past the broker's limit is not-sent, or rejected if the limit was misstated", async () => {
    const [type, payload] = [defineMessage("test.text", z.string(), { codec: "text" }), "x".repeat(100_001)];
    const informed = await openBus({}, { url: node.url, maxMessageSize: 100_000 });
    expect((await failureOf(informed.publish(type, payload))).outcome).toBe("not-sent");
    await informed.publish(type, payload.slice(1));
    const misinformed = await openBus({}, { url: node.url });
    expect(await failureOf(misinformed.publish(type, payload))).toMatchObject({
      outcome: "rejected",
      tooLarge: true,
    });
    await misinformed.publish(type, "small");
  });

  test("imported definitions serve a user who may configure nothing", SLOW, async () => {
    const url = `amqp://app:${encodeURIComponent("p/ä%41 #")}@127.0.0.1:${node.port}/${encodeURIComponent("shop/%41")}/`;
    const type = numbered();
    const runs: number[] = [];
    const endpoint = defineEndpoint("billing", { retry: { delayed: [300] } }).on(type, ({ n }) => {
      if (runs.push(n) < 3) throw new Error("not yet");
    });
    // The permissions that the manual gives.
    const rights = {
      configure: "^$",
      write: "^(amq\\.default|ackord|ackord\\.delay\\.\\d+)$",
      read: "^billing(\\.error)?$",
    };
    await importDefinitions({
      vhosts: [{ name: "shop/%41" }],
      users: [{ name: "app", password: "p/ä%41 #", tags: [] }],
      permissions: [{ user: "app", vhost: "shop/%41", ...rights }],
    });
    const refused = await failureOf(openBus({ endpoints: [endpoint], connectTimeout: "1h" }, { url }));
    expect(refused.message).toContain("ACCESS_REFUSED");
    const early = await openBus({ topology: "existing" }, { url });
    expect((await failureOf(early.publish(type, { n: 0 }))).message).toContain(
      'the exchange "ackord" does not exist',
    );

    await importDefinitions(
      describeTopology({ transport: rabbitmq({ url }), endpoints: [endpoint] }).definitions,
    );
    const bus = await openBus({ endpoints: [endpoint], topology: "existing" }, { url });
    await bus.publish(type, { n: 1 }, { delay: 1 });
    await expect.poll(async () => (await bus.failed("billing").list()).length, PATIENTLY).toBe(1);
    expect(await bus.failed("billing").replay()).toBe(1);
    await expect.poll(() => runs, PATIENTLY).toEqual([1, 1, 1]);
    await bus.send("billing", type, { n: 2 }, { delay: 1 });
    await expect.poll(() => runs, PATIENTLY).toEqual([1, 1, 1, 2]);

    // With no endpoint and no delay, even "create" has nothing to bind.
    await (await openBus({}, { url })).send("billing", type, { n: 3 });
    await expect.poll(() => runs, PATIENTLY).toEqual([1, 1, 1, 2, 3]);
  });

  test(
    "a memory alarm ends publishes at their deadline, and stops neither acks nor browsing",
    SLOW,
    async () => {
      const plain = await plainClient(node.url);
      const [name, stored, type] = [plain.endpointName("alarm"), await plain.queue(), numbered()];
      const { open, opened } = gate();
      let handled = 0;
      const endpoint = defineEndpoint(name, { concurrency: 2 }).on(type, () => opened.then(() => handled++));
      const limits = { maxOutstanding: 10, maxWaitingBytes: 50_000 };
      const bus = await openBus({ endpoints: [endpoint], publish: limits }, { url: node.url });
      const publisher = await ConfirmationPublisher.create(await openConnection(node.url), limits);
      await Promise.all(times(50, (n) => bus.publish(type, { n })));
      await plain.publish("", `${name}.error`, "parked");

      await node.ctl("set_vm_memory_high_watermark", "0.0000001");
      try {
        for (const publish of [
          () => bus.send(stored, type, { n: 0 }, { timeout: 300 }),
          () => publisher.publish("", stored, Buffer.alloc(1), { timeout: 300 }),
        ]) {
          const first = await Promise.all(times(1_000, () => failureOf(publish())));
          expect(first.map(({ outcome }) => outcome)).toEqual(
            times(1_000, (n) => (n < 10 ? "unknown" : "not-sent")),
          );
          expect(first.filter(({ message }) => message.includes("no room")).length).toBeGreaterThan(750);
          await expect
            .poll(async () => (await failureOf(publish())).message, PATIENTLY)
            .toMatch(/not-sent.*blocked.*memory/);
        }
        expect(bus.health().ok).toBe(false);
        open();
        await expect.poll(() => handled, PATIENTLY).toBe(50);
        expect(await bus.failed(name).list()).toHaveLength(1);
      } finally {
        await node.ctl("set_vm_memory_high_watermark", "0.6");
      }
      await bus.send(stored, type, { n: 0 });
      await publisher.publish("", stored, Buffer.alloc(1));
      expect([await plain.count(stored), bus.health().ok]).toEqual([22, true]);
    },
  );

  test("a consumer's channel that dies alone is unhealthy, then receives again", SLOW, async () => {
    const type = numbered();
    const runs: number[] = [];
    const endpoint = defineEndpoint("lonely").on(type, ({ n }) => void runs.push(n));
    const bus = await openBus({ endpoints: [endpoint] }, { url: node.url });
    const downs: unknown[] = [];
    bus.on("down", ({ endpoint: name, error }) => downs.push([name, error.message, bus.health().ok]));
    // An ack for a tag that was never delivered makes the broker close the channel, as its consumer timeout does.
    const badAck = "rabbit_channel:do(Pid, {'basic.ack', 999999, false})";
    await node.ctl(
      "eval",
      `[${badAck} || Pid <- rabbit_channel:list(), rabbit_channel:info(Pid, [consumer_count]) =:= [{consumer_count, 1}]].`,
    );
    await expect
      .poll(() => downs, PATIENTLY)
      .toEqual([["lonely", expect.stringContaining("unknown delivery tag"), false]]);
    await bus.publish(type, { n: 1 });
    await expect.poll(() => runs, PATIENTLY).toEqual([1]);
  });

  test("a deleted delay queue is created again, and its message is not early", async () => {
    const plain = await plainClient(node.url);
    const [queue, type, bus] = [await plain.queue(), numbered(), await openBus({}, { url: node.url })];
    await bus.send(queue, type, { n: 1 }, { delay: 250 });
    await plain.take(queue);
    await plain.channel.deleteQueue("ackord.delay.500");
    const start = Date.now();
    await bus.send(queue, type, { n: 2 }, { delay: 500 });
    await plain.take(queue);
    expect(Date.now() - start).toBeGreaterThanOrEqual(500);
  });

  test("a restarted broker keeps its delayed messages, and the bus outlasts it", SLOW, async () => {
    const type = numbered();
    const runs = new Set<number>();
    const endpoints = [defineEndpoint("survivor").on(type, ({ n }) => void runs.add(n))];
    const bus = await openBus({ endpoints, publish: { timeout: "100s" } }, { url: node.url });
    await bus.publish(type, { n: 1 }, { delay: "2s" });
    await node.stop();
    await Promise.all([bus.publish(type, { n: 2 }), node.start()]);
    await expect.poll(() => runs, { timeout: 60_000 }).toEqual(new Set([1, 2]));
  });
});
