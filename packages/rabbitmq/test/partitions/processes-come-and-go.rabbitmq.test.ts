import { expect, test } from "vitest";
import { describeOnRabbit } from "../../../../tools/rabbitmq/test-broker.js";
import { partitionOf } from "../../src/partitions/partition-queues.js";
import { openBus } from "../open-bus.js";
import { PATIENTLY, gate, openProxy, times } from "../plain-amqp.js";
import { ACCOUNTS, openAccounts } from "./accounts.js";

const WITHIN_15_SECONDS = { timeout: 15_000, interval: 100 };

describeOnRabbit("the processes of a partitioned endpoint come and go", () => {
  test("they share the partitions evenly, and every key stays in order", { timeout: 90_000 }, async () => {
    const { endpoint, next, runs, Changed, plain, name, expectAllInOrder } = await openAccounts();
    const start = (process: string, url?: string) =>
      openBus(
        { endpoints: [endpoint(process, { ordered: { partitions: 6 } }, () => plain.count(name))] },
        url ? { url } : {},
      );
    const sender = await openBus();
    const shares = async () => {
      await Promise.all(ACCOUNTS.map((account) => sender.publish(Changed, next(account))));
      const latest = new Map(runs.map(({ account, process }) => [partitionOf(account, 6), process]));
      return [...latest.values()].toSorted().join("");
    };

    const first = await start("a");
    await expect.poll(shares, WITHIN_15_SECONDS).toBe("aaaaaa");
    const proxy = await openProxy();
    await Promise.all([start("b", proxy.url), start("c")]);
    await expect.poll(shares, WITHIN_15_SECONDS).toBe("aabbcc");
    expect(await sender.status([name])).toMatchObject([{ consumers: 3 }]);
    await first.close();
    await expect.poll(shares, WITHIN_15_SECONDS).toBe("bbbccc");
    await expectAllInOrder();
    await proxy.close();
    await expect.poll(shares, WITHIN_15_SECONDS).toBe("cccccc");
  });

  test("those that start at once leave no partition unread, and none read twice", async () => {
    const { endpoint, next, runs, Changed, expectAllInOrder } = await openAccounts();
    const start = (process: string) =>
      openBus({ endpoints: [endpoint(process, { ordered: { partitions: 4 } })] });
    await (await start("gone")).close();
    const [bus] = await Promise.all(["a", "b", "c", "d"].map(start));
    const busy = async () => {
      await Promise.all(ACCOUNTS.map((account) => bus!.publish(Changed, next(account))));
      return new Set(runs.slice(-ACCOUNTS.length).map(({ process }) => process)).size;
    };
    await expect.poll(busy, WITHIN_15_SECONDS).toBe(4);
    await expectAllInOrder();
  });

  test("a partition is read even if a member never takes its share", async () => {
    const { endpoint, next, Changed, plain, name, expectAllInOrder } = await openAccounts();
    const start = () => openBus({ endpoints: [endpoint("a", { ordered: { partitions: 2 } })] });
    await (await start()).close();
    await plain.channel.consume(`${name}.partitions`, () => {});
    const bus = await start();
    await Promise.all(ACCOUNTS.map((account) => bus.publish(Changed, next(account))));
    await expectAllInOrder();
  });

  test("a key that waits for a retry does not freeze its partition, and a running handler finishes first", async () => {
    const { endpoint, next, runs, stepsOf, Changed, expectAllInOrder } = await openAccounts();
    const options = { ordered: { partitions: 2 }, onError: () => ({ delay: "1h" as const }) };
    const inEach = (nth: number) =>
      times(2, (partition) => ACCOUNTS.filter((account) => partitionOf(account, 2) === partition)[nth]!);
    const [failing, slow] = [inEach(0), inEach(1)];
    const mayFinish = gate();
    const begun = new Set<string>();
    const old = await openBus({
      endpoints: [
        endpoint("old", options, async ({ account, step }) => {
          begun.add(account);
          if (failing.includes(account)) throw new Error("not in this version");
          if (step === 0) await mayFinish.opened;
        }),
      ],
    });
    for (const account of times(3, () => [...failing, ...slow]).flat())
      await old.publish(Changed, next(account));
    await expect.poll(() => begun.size, PATIENTLY).toBe(4);
    await expect.poll(() => old.inFlight().length, PATIENTLY).toBe(12);

    await openBus({ endpoints: [endpoint("new", options)] });
    // One partition has given back its waiting key, and waits for its running handler.
    await expect.poll(() => old.inFlight().length, PATIENTLY).toBe(9);
    expect(runs).toEqual([]);
    mayFinish.open();
    await expect
      .poll(() => failing.map((account) => stepsOf(account).join("")).toSorted(), PATIENTLY)
      .toEqual(["", "012"]);

    await old.close();
    await expectAllInOrder();
  });

  test("a lost connection loses nothing, and lets no message overtake its key", async () => {
    const { endpoint, next, runs, Changed, expectAllInOrder } = await openAccounts();
    const proxy = await openProxy();
    const cutAtTimes = () => runs.length % 400 === 100 && proxy.cut();
    await openBus(
      { endpoints: [endpoint("a", { ordered: { partitions: 3 } }, cutAtTimes)] },
      { url: proxy.url },
    );
    const sender = await openBus();
    await Promise.all(times(1_200, (n) => sender.publish(Changed, next(ACCOUNTS[n % 40]!))));
    await expectAllInOrder();
  });
});
