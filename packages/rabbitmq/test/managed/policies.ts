import { applyTopology, defineEndpoint, describeTopology, type Bus } from "@ackord/core";
import { rabbitmq, type RabbitMqOptions } from "@ackord/rabbitmq";
import { expect, test } from "vitest";
import { numbered, openBus } from "../open-bus.js";
import { PATIENTLY, failureOf, plainClient, times } from "../plain-amqp.js";
import type { Operator } from "./operator.js";

const keysOf = (bus: Bus) =>
  bus
    .health()
    .problems?.map((problem) => /sets (?:an )?(\S+)/.exec(problem)?.[1])
    .sort();

async function start(url: string, options: Partial<RabbitMqOptions> = {}) {
  const type = numbered();
  const runs: number[] = [];
  const criticals: string[] = [];
  const endpoints = [defineEndpoint("billing").on(type, ({ n }) => void runs.push(n))];
  const bus = await openBus(
    { endpoints, on: { critical: ({ kind }) => criticals.push(kind) } },
    { url, ...options },
  );
  return { type, runs, criticals, bus };
}

export function policiesSuite(operator: Operator) {
  test("delays work under every key that loses to a queue's arguments or does no harm", async () => {
    const { url } = await operator.vhost({
      overflow: "reject-publish",
      "dead-letter-exchange": "amq.fanout",
      "dead-letter-strategy": "at-least-once",
      "alternate-exchange": "amq.headers",
      "consumer-timeout": 600_000,
      "queue-leader-locator": "balanced",
      "target-group-size": 1,
    });
    const plain = await plainClient(url);
    const theirs = await plain.queue();
    await plain.channel.bindQueue(theirs, "amq.fanout", "");
    const { type, runs, bus } = await start(url);
    const unheard = numbered();
    for (const round of [1, 2]) {
      await Promise.all(
        times(60, (n) => [
          bus.publish(type, { n }, { delay: 250 }),
          bus.publish(unheard, { n }, { delay: 250 }),
        ]).flat(),
      );
      await expect.poll(() => runs.length, PATIENTLY).toBe(60 * round);
    }
    expect([bus.health().ok, await plain.count(theirs)]).toEqual([true, 0]);
  });

  test("each harmful key is found and named, until the queues are exempt", { timeout: 60_000 }, async () => {
    const { vhost, url } = await operator.vhost();
    const cases = [
      [{ "message-ttl": 1_000 }, ["message-ttl"]],
      [{ "max-length": 50 }, ["max-length"]],
      [{ "max-length-bytes": 50_000, overflow: "drop-head" }, ["max-length", "overflow"]],
      [{ "delivery-limit": 20 }, ["delivery-limit"]],
      [{ overflow: "drop-head" }, ["overflow"]],
      [{ expires: 1_000 }, ["expires"]],
    ] as const;
    for (const [policy, keys] of cases) {
      await operator.setPolicy(vhost, policy);
      const { bus, type, criticals } = await start(url);
      await bus.send("billing", type, { n: 1 }, { delay: 1 }).catch((error) => {
        // On a slow machine a queue expires before it is bound.
        if (!("expires" in policy && error.outcome === "unroutable")) throw error;
      });
      await expect.poll(() => keysOf(bus), PATIENTLY).toEqual(expect.arrayContaining([...keys]));
      expect([bus.health().ok, criticals[0]]).toEqual([false, "broker-settings"]);
      await bus.close();
    }

    await operator.setPolicy(vhost, { "max-length": 50, overflow: "drop-head", "delivery-limit": 2 });
    await operator.setPolicy(vhost, { overflow: "reject-publish" }, String.raw`^ackord\.|\.error$`, 100);
    const { bus, type, runs } = await start(url);
    await bus.publish(type, { n: 2 }, { delay: "1s" });
    await expect.poll(() => runs, PATIENTLY).toContain(2);
    expect(bus.health().ok).toBe(true);
    await bus.close();
    const names = async () =>
      (await operator.call("GET", `queues/${vhost}?disable_stats=true`))
        .map(({ name }: { name: string }) => name)
        .join();
    await expect.poll(names, PATIENTLY).not.toContain("probe");
  });

  test("a dead-letter routing key leaves delayed sends working, and refuses delayed publishes", async () => {
    const { url } = await operator.vhost({
      "dead-letter-exchange": "amq.direct",
      "dead-letter-routing-key": "dead",
    });
    const { bus, type, runs } = await start(url);
    await bus.send("billing", type, { n: 1 }, { delay: 750 });
    await expect.poll(() => runs, PATIENTLY).toEqual([1]);
    expect(bus.health().ok).toBe(true);
    expect(await failureOf(bus.publish(type, { n: 2 }, { delay: 1 }))).toMatchObject({
      outcome: "not-sent",
      message: expect.stringContaining("dead-letter-routing-key"),
    });
    expect(keysOf(bus)).toEqual(["dead-letter-routing-key"]);
  });

  test("the management API shows limits too large for a probe, and its refusal is named", async () => {
    const { vhost, url } = await operator.vhost({
      "message-ttl": 86_400_000,
      "max-length": 1e6,
      expires: 2e9,
    });
    await (await start(url)).bus.close();
    await expect
      .poll(() => operator.call("GET", `queues/${vhost}/billing.error`), PATIENTLY)
      .toHaveProperty("effective_policy_definition");
    const { managementUrl } = operator.node;
    const [{ bus }, refused] = [
      await start(url, { managementUrl }),
      await start(url, { managementUrl: managementUrl.replace(":guest", ":s3cret") }),
    ];
    await expect.poll(() => keysOf(bus), PATIENTLY).toEqual(["expires", "max-length", "message-ttl"]);
    await expect
      .poll(() => refused.bus.health().problems, PATIENTLY)
      .toEqual([expect.stringMatching(/^The management API at [\d.:]+ refused/)]);
  });

  test("imported definitions work under reject-publish", async () => {
    const { vhost, url } = await operator.vhost({ overflow: "reject-publish" });
    const type = numbered();
    let runs = 0;
    const endpoints = [defineEndpoint("billing").on(type, () => runs++)];
    await operator.call(
      "POST",
      `definitions/${vhost}`,
      describeTopology({ transport: rabbitmq({ url }), endpoints }).definitions,
    );
    const imported = await openBus({ endpoints, topology: "existing" }, { url });
    await Promise.all(times(60, (n) => imported.publish(type, { n }, { delay: 1 })));
    await expect.poll(() => runs, PATIENTLY).toBe(60);
  });

  test("the management API shows what harms an ordered queue, or an error queue of the user's", async () => {
    const { vhost, url } = await operator.vhost();
    await operator.setPolicy(vhost, { "delivery-limit": 5, "consumer-timeout": 600_000 }, "^ledger$");
    const limited = { "x-queue-type": "quorum", "x-delivery-limit": 20 };
    await (await plainClient(url)).channel.assertQueue("ledger.error", { arguments: limited });
    const endpoints = [defineEndpoint("ledger", { ordered: true }).otherwise(() => {})];
    await applyTopology({ transport: rabbitmq({ url }), endpoints });
    for (const queue of ["ledger", "ledger.error"])
      await expect
        .poll(() => operator.call("GET", `queues/${vhost}/${queue}`), PATIENTLY)
        .toHaveProperty("effective_policy_definition");
    const bus = await openBus({ endpoints }, { url, managementUrl: operator.node.managementUrl });
    await expect
      .poll(() => bus.health().problems, PATIENTLY)
      .toEqual([
        expect.stringContaining("An error queue has a delivery limit"),
        expect.stringContaining("delivery-limit on an ordered endpoint's queue"),
        expect.stringContaining("consumer-timeout on an ordered endpoint's queue"),
      ]);
  });
}
