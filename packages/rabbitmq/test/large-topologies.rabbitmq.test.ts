import { defineEndpoint } from "@ackord/core";
import { systemClock } from "@ackord/core/adapter";
import { rabbitmq } from "@ackord/rabbitmq";
import { expect, onTestFinished, test } from "vitest";
import { describeOnRabbit, rabbitUrl } from "../../../tools/rabbitmq/test-broker.js";
import { METHOD, openFrameProxy } from "./frame-proxy.js";
import { numbered, openBus } from "./open-bus.js";
import { PATIENTLY, failureOf, openProxy, plainClient, times } from "./plain-amqp.js";

const withChannelMax = (url: string, most: number) =>
  `${url}${url.includes("?") ? "&" : "?"}channel_max=${most}`;

describeOnRabbit("a large topology", () => {
  test(
    "of 2,000 types takes few round trips, and goes on where a cut ended it",
    { timeout: 90_000 },
    async () => {
      const plain = await plainClient();
      const [name, exchange] = [plain.endpointName("wide"), await plain.exchange("topic")];
      const binds = { sent: 0, awaited: 0 };
      const url = await openFrameProxy({
        latency: 140,
        toBroker({ method, fields }, { client }) {
          if (method !== METHOD.queueBind || !fields.includes(`${name}.type`)) return;
          if (fields.at(-5) === 0) binds.awaited++;
          if (++binds.sent === 1_500) client.destroy();
        },
      });
      const transport = rabbitmq({
        url,
        endpoints: {
          [name]: { bindings: times(2_000, (n) => ({ exchange, routingKey: `${name}.type${n}` })) },
        },
      });
      const driver = transport.createDriver({ clock: systemClock, topology: "create" });
      onTestFinished(() => driver.close(AbortSignal.abort()));
      const topology = { endpoints: [{ name, types: [], maxDeliveries: 15 }], publishes: [] };
      let answers = 0;
      const declare = () => driver.declare(topology, new AbortController().signal, () => answers++);

      expect(await failureOf(declare())).toMatchObject({ permanent: false });
      expect(answers).toBeGreaterThan(60);
      await declare();
      expect(binds.sent).toBeLessThan(2_500);
      expect(binds.awaited).toBeLessThan(60);
      for (let n = 0; n < 2_000; n++) plain.channel.publish(exchange, `${name}.type${n}`, Buffer.alloc(0));
      await expect.poll(() => plain.count(name), PATIENTLY).toBe(2_000);
    },
  );

  test("of many endpoints comes back from a cut with few channels to spare", async () => {
    const [plain, proxy, type] = [await plainClient(), await openProxy(), numbered()];
    let runs = 0;
    const endpoints = times(12, () => defineEndpoint(plain.endpointName("many")).on(type, () => runs++));
    const bus = await openBus({ endpoints }, { url: withChannelMax(proxy.url, 16) });
    const reasons = new Set<string | undefined>();
    let ups = 0;
    bus.on("up", () => ups++);
    proxy.cut();
    const look = () => (
      Object.values(bus.health().endpoints).forEach(({ reason }) => reasons.add(reason)),
      ups
    );
    await expect.poll(look, { ...PATIENTLY, interval: 1 }).toBe(13);
    expect([...reasons].join()).not.toMatch(/channels/);
    await bus.publish(type, { n: 1 });
    await expect.poll(() => runs, PATIENTLY).toBe(12);
  });

  test("with more endpoints than channels names channel_max", async () => {
    const plain = await plainClient();
    const endpoints = times(3, () => defineEndpoint(plain.endpointName("few")).otherwise(() => {}));
    const error = await failureOf(
      openBus({ endpoints, connectTimeout: "1h" }, { url: withChannelMax(rabbitUrl, 2) }),
    );
    expect(error.message).toContain("all 2 channels that channel_max allows");
  });
});
