import { applyTopology } from "@ackord/core";
import { rabbitmq } from "@ackord/rabbitmq";
import { expect, test } from "vitest";
import { describeOnRabbit, rabbitUrl } from "../../../tools/rabbitmq/test-broker.js";
import { openBus } from "./open-bus.js";
import { openAccounts } from "./partitions/accounts.js";
import { PATIENTLY, times } from "./plain-amqp.js";

const LAYOUTS = [
  ["one queue", true, "create"],
  ["one queue", true, "existing"],
  ["partitions", { partitions: 1 }, "create"],
] as const;

async function setUp(ordered: true | { partitions: number }, topology: "create" | "existing") {
  const accounts = await openAccounts();
  const { endpoint, next, Changed, plain, name } = accounts;
  const heard: string[] = [];
  const publisher = await openBus();
  const queue = ordered === true ? name : `${name}.partition.0`;
  return {
    ...accounts,
    heard,
    send: (count: number) => Promise.all(times(count, () => publisher.publish(Changed, next("a")))),
    leaves: (count: number) => expect.poll(() => plain.count(queue), PATIENTLY).toBe(count),
    /** Its processes take messages, but run none unless `runs`. */
    async deploy(
      this: void,
      prefetch: number | undefined,
      { runs = false, applies = topology === "existing" } = {},
    ) {
      const endpoints = [endpoint("any", { ordered, concurrency: 1, prefetch })];
      if (applies) await applyTopology({ transport: rabbitmq({ url: rabbitUrl }), endpoints });
      return openBus({
        endpoints,
        topology,
        startAfter: runs ? undefined : new Promise(() => {}),
        on: { critical: ({ kind, message }) => kind === "prefetch-ignored" && heard.push(message) },
      });
    },
  };
}

describeOnRabbit("a deploy that changes an ordered endpoint's prefetch", () => {
  test.each(LAYOUTS)("keeps the higher while messages wait: %s, %j, %s", async (_, ordered, topology) => {
    const { deploy, send, leaves, heard, expectAllInOrder } = await setUp(ordered, topology);
    const first = await deploy(21);
    await send(31);
    await leaves(10);
    await first.close();
    await leaves(31);
    const lower = await deploy(2);
    await leaves(10);
    await lower.close();
    expect(heard).toEqual([expect.stringMatching(/asks for a prefetch of 2, but has 21\..*To lower it/)]);
    await deploy(2, { runs: true });
    await expectAllInOrder();
  });

  test.each(LAYOUTS)("lowers it on an empty queue: %s, %j, %s", async (_, ordered, topology) => {
    const { deploy, send, leaves, heard } = await setUp(ordered, topology);
    for (const prefetch of [59, 2_500, undefined]) await (await deploy(prefetch)).close();
    await deploy(4);
    await send(12);
    await leaves(8);
    expect(heard).toEqual([]);
  });

  test("does not lower it beside a process that is running", async () => {
    const { deploy, send, leaves } = await setUp(true, "create");
    const old = await deploy(10);
    await deploy(2);
    await old.close();
    await send(12);
    await leaves(2);
  });

  test("raises it for an older process too, when that takes a partition back", async () => {
    const { deploy, send, leaves, plain, name, heard } = await setUp({ partitions: 1 }, "create");
    const [first, older] = [await deploy(2), await deploy(2)];
    await send(12);
    await leaves(10);
    await (await deploy(10)).close();
    await first.close();
    await expect.poll(() => plain.count(`${name}.partition.0`), PATIENTLY).toBe(2);
    await older.close();
    expect(heard).toEqual([]);
  });

  test("is not followed by a process that may create nothing, until the topology is applied", async () => {
    const { deploy, send, leaves, heard } = await setUp(true, "existing");
    await (await deploy(2)).close();
    await deploy(10, { applies: false });
    await send(12);
    await leaves(10);
    expect(heard).toEqual([
      expect.stringMatching(/asks for a prefetch of 10, but has 2\..*apply the topology/),
    ]);
  });
});
