import { defineEndpoint } from "@ackord/core";
import { expect, test } from "vitest";
import { Charged, eventually, NO_RETRIES, openShop, Placed, startBilling } from "./shop.ts";

/** What an application can do to its transaction, on any library. `library` gives one of `LIBRARIES`, opened. */
export function misuseCases(library) {
  const run = async (tx, text) => library().run(tx, text);
  const MISUSES = {
    "swallows an SQL error": [(tx) => run(tx, "select 1/0").catch(() => {}), /swallowed|division by zero/],
    "runs ROLLBACK": [(tx) => run(tx, "rollback"), /ended/],
    "rolls back as its library does": [(tx) => library().rollBack?.(tx) ?? run(tx, "rollback"), /ended/],
    "runs COMMIT": [
      (tx) => run(tx, "commit").catch((error) => Promise.reject(error.cause ?? error)),
      /Ackord commits/,
    ],
    "runs COMMIT and swallows the error": [(tx) => run(tx, "commit").catch(() => {}), /ended|Ackord commits/],
  };

  for (const [misuse, [act, reason]] of Object.entries(MISUSES)) {
    test(`a handler that ${misuse} fails, with or without sends, and nothing is kept`, async () => {
      const shop = await openShop(library());
      let isFixed = false;
      let runs = 0;
      const { bus, events, allCharged } = await startBilling(shop.store, async (order, ctx) => {
        runs++;
        await shop.write(ctx.tx, order);
        if (order === "sends") ctx.publish(Charged, order);
        if (!isFixed) await act(ctx.tx);
      });
      await Promise.all([bus.publish(Placed, "sends"), bus.publish(Placed, "silent")]);
      await eventually(() => expect(events.parked).toHaveLength(2));
      for (const { error } of events.parked) expect(error.message).toMatch(reason);
      expect([runs, await shop.read(), await allCharged()]).toEqual([2, [], []]);

      isFixed = true;
      await bus.failed("billing").replay();
      await eventually(() => expect(events.handled).toHaveLength(2));
      expect(await shop.read()).toEqual(["sends", "silent"]);
    });
  }

  test("a failing query that nobody awaits never has a message acknowledged with nothing committed", async () => {
    const shop = await openShop(library());
    const { nest = (tx, work) => work(tx), fail = (tx) => run(tx, "select 1/0") } = library();
    const { bus, events, allCharged } = await startBilling(shop.store, async (order, ctx) => {
      await shop.write(ctx.tx, order);
      ctx.publish(Charged, order);
      // One of the orders puts it between the store's last statement and the COMMIT.
      const stray = async (tx) => {
        for (let before = 0; before < Number(order); before++) await run(tx, "select 1");
        await fail(tx);
      };
      Promise.resolve(nest(ctx.tx, stray)).catch(() => {});
    });
    await Promise.all(["0", "1", "2"].map((order) => bus.publish(Placed, order)));
    await eventually(() => expect([...events.handled, ...events.parked]).toHaveLength(3));
    const handled = new Set(events.handled.map(({ payload }) => payload));
    expect([new Set(await shop.read()), new Set(await allCharged())]).toEqual([handled, handled]);
  });

  test("middleware may call next() again after an SQL error, unless the library remembers it", async () => {
    const shop = await openShop(library());
    let runs = 0;
    const billing = defineEndpoint("billing", { transactional: shop.store, retry: NO_RETRIES })
      .use((_, proceed) => proceed().catch(() => proceed()))
      .on(Placed, async (_, { tx }) => {
        await shop.write(tx, `run ${++runs}`);
        if (runs === 1) await run(tx, "select 1/0");
      });
    const { bus, events } = await startBilling(shop.store, () => {}, {}, { endpoints: [billing] });
    await bus.publish(Placed, "1");
    await eventually(() => expect([...events.handled, ...events.parked]).toHaveLength(1));
    expect([events.parked.length, await shop.read()]).toEqual(
      library().remembersErrors ? [1, []] : [0, ["run 2"]],
    );
  });

  test("a commit that fails after the handler has returned is not remembered as done", async () => {
    const shop = await openShop(library());
    await run(library().root, `alter table ${shop.ledger} add unique (entry) deferrable initially deferred`);
    const handler = async (order, ctx) => {
      await shop.write(ctx.tx, order);
      if (ctx.attempt === 1) await shop.write(ctx.tx, order);
      ctx.publish(Charged, `attempt ${ctx.attempt}`);
    };
    const { bus, events, allCharged } = await startBilling(shop.store, handler, {
      retry: { immediate: 1, delayed: [] },
    });
    await bus.publish(Placed, "1");
    await eventually(() => expect(events.handled).toHaveLength(1));
    expect([events.retried.length, await shop.read(), await allCharged()]).toEqual([1, ["1"], ["attempt 2"]]);
  });

  test("a rollback to a savepoint takes its messages back", async () => {
    const shop = await openShop(library());
    const { bus, allCharged } = await startBilling(shop.store, () => {});
    const work = async (tx, outbox) => {
      await outbox.publish(Charged, "before");
      await run(tx, "savepoint part");
      await outbox.publish(Charged, "undone");
      await run(tx, "rollback to savepoint part");
      await outbox.send("mail", Charged, "after");
    };
    await bus.transaction(work);
    await shop.transaction((tx) => work(tx, bus.outbox(tx)));
    expect((await allCharged()).sort((a, b) => a.localeCompare(b))).toEqual([
      "after",
      "after",
      "before",
      "before",
    ]);
  });

  test("the outbox refuses a pool, and a call that a rollback overtakes", async () => {
    const shop = await openShop(library());
    const { bus, allCharged } = await startBilling(shop.store, () => {});
    for (const wrong of [library().root, undefined]) {
      const refusal = {
        outcome: "not-sent",
        message: expect.stringMatching(/needs an? (open )?transaction/),
      };
      await expect(bus.outbox(wrong).publish(Charged, "no transaction")).rejects.toMatchObject(refusal);
    }
    let overtaken = Promise.resolve();
    const failing = shop.transaction(async (tx) => {
      overtaken = bus
        .outbox(tx)
        .publish(Charged, "overtaken")
        .catch(() => {});
      throw new Error("Out of stock");
    });
    await expect(failing).rejects.toThrow("Out of stock");
    await overtaken;
    expect(await allCharged()).toEqual([]);
  });
}
