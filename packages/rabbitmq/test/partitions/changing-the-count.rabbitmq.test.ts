import { removePartitions } from "@ackord/rabbitmq";
import { expect, test } from "vitest";
import { describeOnRabbit, rabbitUrl } from "../../../../tools/rabbitmq/test-broker.js";
import { openBus } from "../open-bus.js";
import { PATIENTLY, failureOf } from "../plain-amqp.js";
import { ACCOUNTS, openAccounts } from "./accounts.js";

describeOnRabbit("an endpoint's count of partitions changes", () => {
  test("a process with another count, or with none, is refused and creates nothing", async () => {
    const { endpoint, plain, name } = await openAccounts();
    await openBus({ endpoints: [endpoint("a", { ordered: { partitions: 3 } })] });
    for (const topology of ["create", "existing"] as const) {
      for (const partitions of [2, 4, undefined]) {
        const endpoints = [endpoint("b", { ordered: partitions ? { partitions } : true })];
        const { message } = await failureOf(openBus({ endpoints, topology }));
        expect(message).toContain(`has 3 partitions, and this process has ${partitions ?? "none"}`);
      }
    }
    expect((await failureOf(openBus({ endpoints: [endpoint("b", {})] }))).message).toContain(
      "has 3 partitions",
    );
    const looker = (await plain.connection.createChannel()).on("error", () => {});
    expect(await failureOf(looker.checkQueue(`${name}.partition.3`))).toMatchObject({ code: 404 });
  });

  test("of two that start at once with different counts, one is refused", async () => {
    const { endpoint } = await openAccounts();
    const starts = [2, 5].map((partitions) =>
      openBus({ endpoints: [endpoint("a", { ordered: { partitions } })] }),
    );
    const outcomes = (await Promise.allSettled(starts)).map(({ status }) => status);
    expect(outcomes.toSorted()).toEqual(["fulfilled", "rejected"]);
  });

  test(
    "the manual's steps partition a live endpoint, change its count and undo it, in order",
    { timeout: 90_000 },
    async () => {
      const { endpoint, next, runs, Changed, plain, name, expectAllInOrder } = await openAccounts();
      const start = (process: string, partitions: number | undefined, drainPartitions = false, runs = true) =>
        openBus(
          {
            endpoints: [
              endpoint(process, { ordered: partitions ? { partitions } : true }, () => plain.count(name)),
            ],
            ...(!runs && { startAfter: new Promise(() => {}) }),
          },
          { endpoints: { [name]: { drainPartitions } } },
        );
      const sender = await openBus();
      const traffic = () =>
        Promise.all([...ACCOUNTS, ...ACCOUNTS].map((account) => sender.publish(Changed, next(account))));
      const remove = () => removePartitions({ url: rabbitUrl }, name);

      const olds = [await start("old", undefined), await start("old", undefined)];
      const news = [];
      for (const old of olds) {
        await traffic();
        news.push(await start("two", 2));
        await traffic();
        await old.close();
      }
      await traffic();
      await expectAllInOrder();
      expect(runs.at(-1)?.process).toBe("two");
      for (const bus of news) await bus.close();

      // This one leaves a backlog in the partitions.
      const behind = await start("behind", 2, false, false);
      await traffic();
      await expect.poll(() => behind.inFlight().length, PATIENTLY).toBe(80);
      await behind.close();
      await expect
        .poll(async () => (await failureOf(remove())).message, PATIENTLY)
        .toContain("still hold 80 messages");

      const ranBefore = runs.length;
      const draining = await start("draining", 2, true);
      await traffic();
      await expect.poll(() => runs.length, PATIENTLY).toBe(ranBefore + 80);
      expect(JSON.stringify(draining.health())).toContain("drainPartitions");
      expect(draining.health().ok).toBe(false);
      expect((await failureOf(remove())).message).toContain("still being read");
      await draining.close();
      await traffic();
      await remove();
      expect(await plain.count(name)).toBe(160);

      const five = await start("five", 5);
      await traffic();
      await expectAllInOrder();
      await five.close();
      await traffic();
      await remove();
      await start("none", undefined);
      await expectAllInOrder();
    },
  );
});
