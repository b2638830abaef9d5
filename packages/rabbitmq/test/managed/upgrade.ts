import { applyTopology, defineEndpoint, describeTopology } from "@ackord/core";
import { rabbitmq } from "@ackord/rabbitmq";
import { expect, test } from "vitest";
import { numbered, openBus } from "../open-bus.js";
import { PATIENTLY, plainClient, times } from "../plain-amqp.js";
import type { Operator } from "./operator.js";

const DUE = "ackord.delay.due";

/** The shortest levels and the exits, as version 0.1 declared them. */
async function declareVersion01({ channel }: Awaited<ReturnType<typeof plainClient>>, queues: string[]) {
  const quorum = (name: string, more: object) =>
    channel.assertQueue(name, { arguments: { "x-queue-type": "quorum", ...more } });
  const when = (header: string, value: unknown) => ({ "x-match": "all", [`ackord-delay-${header}`]: value });
  await channel.assertExchange("ackord", "topic");
  await channel.assertExchange("ackord.undeliverable", "fanout");
  await quorum("ackord.undeliverable", { "x-delivery-limit": 2 ** 31 - 1 });
  await channel.bindQueue("ackord.undeliverable", "ackord.undeliverable", "");
  await channel.assertExchange(DUE, "headers", { alternateExchange: "ackord.undeliverable" });
  await quorum("ackord.delay.sink", { "x-max-length": 0 });
  await channel.bindQueue("ackord.delay.sink", DUE, "", when("exchange", "ackord"));
  await channel.bindExchange("ackord", DUE, "", when("exchange", "ackord"));
  for (const queue of queues) {
    await quorum(queue, {});
    await channel.bindQueue(queue, DUE, "", when("queue", queue));
  }
  let next = DUE;
  for (const wait of [250, 500, 1_000, 2_000]) {
    const name = `ackord.delay.${wait}`;
    await channel.assertExchange(name, "headers");
    const safely = { "x-dead-letter-strategy": "at-least-once", "x-overflow": "reject-publish" };
    await quorum(name, { ...safely, "x-message-ttl": wait, "x-dead-letter-exchange": next });
    await channel.bindQueue(name, name, "", when(String(wait), true));
    await channel.bindExchange(next, name, "", when(String(wait), false));
    next = name;
  }
}

export function upgradeSuite(operator: Operator) {
  test("waiting messages arrive once, at upgraded endpoints and others, and after its exchange is replaced", async () => {
    const { vhost, url } = await operator.vhost({ overflow: "reject-publish" });
    const [plain, type] = [await plainClient(url), numbered()];
    await declareVersion01(plain, ["billing", "not-upgraded"]);
    await plain.channel.bindQueue("billing", "ackord", type.type);
    const delayed = (n: number, kind: string, name: string) => {
      const levels = {
        "ackord-delay-2000": true,
        "ackord-delay-1000": false,
        "ackord-delay-500": false,
        "ackord-delay-250": true,
      };
      const headers = { ...levels, [`ackord-delay-${kind}`]: name };
      return plain.publish("ackord.delay.2000", kind === "queue" ? name : type.type, `{"n":${n}}`, {
        type: type.type,
        headers,
      });
    };
    const runs: number[] = [];
    const endpoints = ["billing", "new"].map((name) =>
      defineEndpoint(name).on(type, ({ n }) => (name === "billing" || n < 0) && runs.push(n)),
    );
    await Promise.all([
      delayed(1, "queue", "billing"),
      delayed(2, "exchange", "ackord"),
      delayed(3, "queue", "not-upgraded"),
    ]);

    const bus = await openBus({ endpoints }, { url });
    await bus.send("new", type, { n: -1 }, { delay: 1 });
    await plain.take("not-upgraded");
    await expect.poll(() => new Set(runs), PATIENTLY).toEqual(new Set([-1, 1, 2]));
    await Promise.all(times(60, () => bus.publish(type, { n: 4 }, { delay: 1 })));
    await expect.poll(() => runs.length, PATIENTLY).toBe(63);

    await bus.close();
    await Promise.all([delayed(5, "queue", "billing"), delayed(6, "exchange", "ackord")]);
    await plain.channel.deleteExchange(DUE);
    await openBus({ endpoints }, { url });
    await expect.poll(() => new Set(runs.slice(63)), PATIENTLY).toEqual(new Set([5, 6]));
    expect([runs.length, await plain.count("ackord.undeliverable")]).toEqual([65, 0]);
    expect(await operator.call("GET", `exchanges/${vhost}/${DUE}/bindings/source`)).toHaveLength(2);
  });

  test("its sink is reported until applyTopology migrates it, and only what has no route is undeliverable", async () => {
    const { vhost, url } = await operator.vhost({ overflow: "reject-publish" });
    const [plain, type, transport] = [await plainClient(url), numbered(), rabbitmq({ url })];
    await declareVersion01(plain, []);
    let runs = 0;
    const endpoints = [defineEndpoint("billing").on(type, () => runs++)];
    await operator.call(
      "POST",
      `definitions/${vhost}`,
      describeTopology({ transport, endpoints }).definitions,
    );
    const stuck = await openBus({ endpoints, topology: "existing" }, { url });
    await stuck.publish(type, { n: 0 }, { delay: 1 });
    await expect
      .poll(() => stuck.health().problems, PATIENTLY)
      .toEqual([expect.stringContaining("Run applyTopology")]);
    await stuck.close();

    await Promise.all(times(2, () => applyTopology({ transport, endpoints })));
    const bus = await openBus({ endpoints, topology: "existing" }, { url });
    await Promise.all(times(60, (n) => bus.publish(type, { n }, { delay: 1 })));
    await bus.send("billing", type, { n: 60 }, { delay: 1 });
    await expect.poll(() => runs, PATIENTLY).toBe(62);
    await bus.send(await plain.queue(), type, { n: 61 }, { delay: 1 });
    expect(String((await plain.take("ackord.undeliverable")).content)).toBe('{"n":61}');
    expect([await plain.count("ackord.undeliverable"), await plain.count("ackord.delay.sink")]).toEqual([
      0, 0,
    ]);
    expect(await operator.call("GET", `exchanges/${vhost}/${DUE}/bindings/source`)).toHaveLength(2);
  });
}
