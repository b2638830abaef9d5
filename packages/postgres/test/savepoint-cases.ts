import { defineEndpoint, defineMessage, defineSaga } from "@ackord/core";
import pg from "pg";
import { expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { Charged, eventually, NO_RETRIES, openShop, Placed, startBilling } from "./shop.ts";

/** Sends beside the application's own savepoints. `library` gives one of `LIBRARIES`, opened. */
export function savepointCases(library) {
  const run = async (tx, text) => library().run(tx, text);
  const bySql = async (tx, work) => {
    await run(tx, "savepoint part");
    try {
      await work(tx);
    } catch (error) {
      await run(tx, "rollback to savepoint part");
      throw error;
    } finally {
      await run(tx, "release savepoint part");
    }
  };
  const byLibrary = (tx, work) =>
    library().nest && !library().nestsWithoutSavepoint ? library().nest(tx, work) : bySql(tx, work);
  const undo = (nest, tx, work) =>
    expect(
      nest(tx, async (inner) => {
        await work(inner);
        throw new Error("Undo");
      }),
    ).rejects.toThrow("Undo");

  test("only the sends of work that was rolled back are dropped, by SQL or a nested transaction", async () => {
    const shop = await openShop(library());
    const { bus, events, allCharged } = await startBilling(shop.store, async (way, ctx) => {
      const nest = way === "sql" ? bySql : byLibrary;
      const send = (name) => ctx.publish(Charged, `${way} ${name}`);
      send("untouched");
      await shop.write(ctx.tx, way);
      send("before");
      await undo(nest, ctx.tx, () => send("undone"));
      send("between");
      await nest(ctx.tx, async (inner) => {
        send("released");
        await undo(nest, inner, () => send("undone inside"));
      });
      await undo(nest, ctx.tx, (inner) => nest(inner, async () => send("released, then undone")));
      send("after");
      send("again");
    });
    await Promise.all(["sql", "library"].map((way) => bus.publish(Placed, way)));
    await eventually(() => expect([...events.handled, ...events.parked]).toHaveLength(2));
    expect(events.parked).toEqual([]);
    const kept = ["untouched", "before", "between", "released", "after", "again"];
    const expected = ["sql", "library"].flatMap((way) => kept.map((name) => `${way} ${name}`));
    await eventually(async () => expect(new Set(await allCharged())).toEqual(new Set(expected)));
  });

  test("a send outlives the savepoint of a middleware that comes after it", async () => {
    const shop = await openShop(library());
    const billing = defineEndpoint("other", { transactional: shop.store, retry: NO_RETRIES })
      .use(async (ctx, proceed) => {
        await shop.write(ctx.tx, "middleware");
        ctx.publish(Charged, "middleware");
        await proceed().catch(() => {});
      })
      .on(Placed, (_, ctx) => {
        ctx.publish(Charged, "handler");
        throw new Error("Swallowed");
      });
    const charged = [];
    const mail = defineEndpoint("mail").on(Charged, (order) => void charged.push(order));
    const { bus } = await startBilling(shop.store, () => {}, {}, { endpoints: [billing, mail] });
    await bus.publish(Placed, "1");
    await eventually(() => expect(charged).toEqual(["middleware"]));
  });

  test("a nested transaction takes back the messages of bus.transaction", async () => {
    const { bus, allCharged } = await startBilling((await openShop(library())).store, () => {});
    await bus.transaction(async (tx, outbox) => {
      await outbox.publish(Charged, "kept");
      await undo(byLibrary, tx, () => outbox.publish(Charged, "undone"));
    });
    await eventually(async () => expect(await allCharged()).toEqual(["kept"]));
  });

  test("outbox calls that are not awaited keep their side of a savepoint, and pg warns of nothing", async () => {
    const shop = await openShop(library());
    const { bus, allCharged } = await startBilling(shop.store, () => {});
    // pg warns only once in a process, so this looks for the reason: a statement that waits behind another in its queue.
    const query = Reflect.get(pg.Client.prototype, "query");
    let longestQueue = 0;
    const spy = vi.spyOn(pg.Client.prototype, "query").mockImplementation(function (...call) {
      longestQueue = Math.max(longestQueue, this._queryQueue.length);
      return query.apply(this, call);
    });
    onTestFinished(() => spy.mockRestore());
    const work =
      (way, nest) =>
      async (tx, outbox = bus.outbox(tx)) => {
        const calls = [];
        const send = (...names) =>
          void calls.push(...names.map((name) => outbox.publish(Charged, `${way} ${name}`)));
        send("1", "2", "3");
        await undo(nest, tx, () => send("undone", "undone too"));
        send("4");
        await Promise.all(calls);
      };
    await bus.transaction(work("sql", bySql));
    await bus.transaction(work("library", byLibrary));
    await shop.transaction(work("own", byLibrary));
    const expected = ["sql", "library", "own"].flatMap((way) => [1, 2, 3, 4].map((n) => `${way} ${n}`));
    await eventually(async () => expect(new Set(await allCharged())).toEqual(new Set(expected)));
    expect(longestQueue).toBe(0);
  });

  test("a rollback takes back a saga's timeout and its cancelling, so the earlier one still fires", async () => {
    const { store } = await openShop(library());
    const Due = defineMessage("due", z.string());
    const saga = defineSaga("dunning", { store, state: z.array(z.string()), initial: () => [] })
      .startedBy(Placed, String, async (_, ctx) => {
        ctx.timeout(Due, "kept", "10ms");
        await undo(byLibrary, ctx.tx, () => ctx.timeout(Due, "undone", 0));
        await undo(byLibrary, ctx.tx, () => ctx.cancelTimeout(Due));
      })
      .onTimeout(Due, (name, ctx) => void ctx.state.push(name));
    const { bus } = await startBilling(store, () => {}, {}, { endpoints: [saga] });
    await bus.publish(Placed, "1");
    await eventually(async () => expect((await bus.saga(saga).get("1"))?.state).toEqual(["kept"]));
  });
}
