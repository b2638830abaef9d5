import { defineEndpoint, defineMessage, defineRequest, describeTopology } from "@ackord/core";
import { rabbitmq } from "@ackord/rabbitmq";
import { expect, test } from "vitest";
import { z } from "zod";
import { openBus } from "../open-bus.js";
import { PATIENTLY, failureOf, times } from "../plain-amqp.js";
import type { Operator } from "./operator.js";

const schema = z.object({ n: z.number() });
const Deposited = defineMessage("deposited", schema, { key: () => "account" });
const Double = defineRequest("double", schema, schema);

/** As the manual gives them. */
const WRITE = String.raw`^(amq\.default|ackord|ackord\.delay\.\d+)$`;
const REPLIES = String.raw`^ackord\.reply\.`;

export function permissionsSuite(operator: Operator) {
  test("imported definitions and the manual's permissions serve order and requests", async () => {
    const { vhost, url } = await operator.vhost();
    const runs: number[] = [];
    const endpoints = [
      defineEndpoint("balances", { ordered: true }).on(Deposited, ({ n }) => runs.push(n)),
      defineEndpoint("pricing").answer(Double, ({ n }) => ({ n: 2 * n })),
    ];
    const { definitions } = describeTopology({ transport: rabbitmq({ url }), endpoints });
    await operator.call("POST", `definitions/${vhost}`, definitions);
    const read = String.raw`^(balances|pricing)(\.error)?$`;
    const service = await operator.user(vhost, "service", { configure: "^$", write: WRITE, read });
    const caller = await operator.user(vhost, "caller", { configure: REPLIES, write: WRITE, read: REPLIES });
    const responder = await openBus({ endpoints, topology: "existing" }, { url: service });
    const bus = await openBus({ topology: "existing" }, { url: caller });
    const replyQueues = async () =>
      (await operator.call("GET", `queues/${vhost}?disable_stats=true`)).filter(
        ({ name }: { name: string }) => name.startsWith("ackord.reply."),
      );

    await Promise.all(times(20, (n) => bus.publish(Deposited, { n })));
    await expect.poll(() => runs, PATIENTLY).toEqual(times(20, (n) => n));
    expect(await replyQueues()).toEqual([]);
    expect(await bus.request("pricing", Double, { n: 2 })).toEqual({ n: 4 });
    expect(await replyQueues()).toMatchObject([{ durable: true, arguments: { "x-expires": 120_000 } }]);
    await bus.close();
    expect(await replyQueues()).toEqual([]);
    expect(await failureOf(responder.request("pricing", Double, { n: 1 }, { timeout: "1h" }))).toMatchObject({
      outcome: "not-sent",
      message: expect.stringContaining(`configure and read on ${REPLIES}`),
    });
  });

  test("imported partitions need only the right to read, and a second count is refused", async () => {
    const { vhost, url } = await operator.vhost();
    const runs: number[] = [];
    const balances = (partitions: number) => [
      defineEndpoint("balances", { ordered: { partitions } }).on(Deposited, ({ n }) => runs.push(n)),
    ];
    const importWith = (partitions: number) => {
      const { definitions } = describeTopology({
        transport: rabbitmq({ url }),
        endpoints: balances(partitions),
      });
      return operator.call("POST", `definitions/${vhost}`, definitions);
    };
    await importWith(2);
    const read = String.raw`^balances(\..+)?$`;
    const service = await operator.user(vhost, "dealer", { configure: "^$", write: WRITE, read });
    const start = (partitions: number) =>
      openBus({ endpoints: balances(partitions), topology: "existing" }, { url: service });

    const bus = await start(2);
    await Promise.all(times(20, (n) => bus.publish(Deposited, { n })));
    await expect.poll(() => runs, PATIENTLY).toEqual(times(20, (n) => n));
    expect(bus.health().ok).toBe(true);
    expect((await failureOf(start(3))).message).toContain("has 2 partitions, and this process has 3");

    await importWith(3);
    expect((await failureOf(start(3))).message).toContain("has been given 2 and 3 partitions");
    await operator.call("DELETE", `queues/${vhost}/balances.wanted-of-3`);
    expect((await start(2)).health().ok).toBe(true);
  });
}
