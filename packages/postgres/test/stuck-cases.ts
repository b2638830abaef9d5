import { systemClock } from "@ackord/core/adapter";
import pg from "pg";
import { expect, onTestFinished, test } from "vitest";
import { runAs } from "../../../tools/postgres/postgres-server.ts";
import { postgres } from "../../../tools/postgres/test-database.ts";
import { Charged, eventually, openForTest, openShop, Placed, startBilling } from "./shop.ts";

/** Holds a table's lock, as a migration does. */
async function lockTable(table) {
  const holder = new pg.Client(postgres.url);
  await holder.connect();
  onTestFinished(() => holder.end());
  await holder.query(`begin; lock ${table}`);
  const waiting = `select from pg_locks where relation = '${table}'::regclass and not granted`;
  return { waiters: async () => (await holder.query(waiting)).rowCount, end: () => holder.query("rollback") };
}

/** What could leave a transaction or a connection stuck. `open` is one of `LIBRARIES`, and `library` gives it opened. */
export function stuckCases(open, library) {
  test("statements that wait for a lock at their timeout end on the server, and other messages run", async () => {
    const shop = await openShop(library());
    const { bus, events } = await startBilling(
      shop.store,
      (order, { tx }) => (order === "blocked" ? shop.write(tx, order) : undefined),
      { timeout: "150ms" },
    );
    const lock = await lockTable(shop.ledger);
    await Promise.all(Array.from({ length: 11 }, () => bus.publish(Placed, "blocked")));
    await bus.publish(Placed, "unrelated");
    await eventually(() => expect([events.parked.length, events.handled.length]).toEqual([11, 1]));
    await eventually(async () => expect(await lock.waiters()).toBe(0));
  });

  test("a connection whose statement has outlived query_timeout never returns to the pool in its transaction", async () => {
    const settings = { pg: { query_timeout: 400, max: 2 }, postgresJs: { query_timeout: 0.4, max: 2 } };
    const shop = await openShop(library());
    await shop.store.migrate();
    const own = await openForTest(open, postgres.url, settings);
    const driver = (await openShop(own, { schema: shop.schema })).store.createDriver({ clock: systemClock });
    const lock = await lockTable(shop.ledger);
    const failing = driver.transaction([], ({ tx }) => shop.write(tx, "late"), new AbortController().signal);
    await expect(failing).rejects.toThrow();
    await lock.end();
    await Promise.all(["1", "2"].map((entry) => shop.write(own.root, entry)));
    expect(await shop.read()).toEqual(["1", "2"]);
  });

  test.skipIf(process.env.ACKORD_PGBOUNCER)("read-only connections leave the pool", async () => {
    const own = await openForTest(open, postgres.url);
    const shop = await openShop(own);
    const { bus, events } = await startBilling(shop.store, (order, { tx }) => shop.write(tx, order));
    let demoted = 0;
    const demote = async (tx) => {
      await own.run(tx, "set default_transaction_read_only = on");
      demoted++;
      await eventually(() => expect(demoted).toBe(5));
    };
    await Promise.all(Array.from({ length: 5 }, () => shop.transaction(demote)));
    await Promise.all(["1", "2", "3"].map((order) => bus.publish(Placed, order)));
    await eventually(() => expect(events.handled).toHaveLength(3));
    expect([events.parked, events.retried]).toEqual([[], []]);
  });

  test("a transaction that changes its role can still send, and keeps that role", async () => {
    const shop = await openShop(library());
    const tenant = `${shop.ledger}_tenant`;
    await runAs(postgres.adminUrl, `create role ${tenant}; grant ${tenant} to app`);
    await runAs(
      postgres.url,
      `grant insert on ${shop.ledger} to ${tenant}`,
      `create function ${shop.ledger}() returns trigger language plpgsql as $$ begin
         assert current_user = '${tenant}'; return null; end $$`,
      `create constraint trigger at_commit after insert on ${shop.ledger} initially deferred
         for each row execute function ${shop.ledger}()`,
    );
    const asTenant = async (tx, entry) => {
      await library().run(tx, `set local role ${tenant}`);
      await shop.write(tx, entry);
    };
    const { bus, events, allCharged } = await startBilling(shop.store, async (order, ctx) => {
      await asTenant(ctx.tx, order);
      ctx.publish(Charged, order);
    });
    await bus.transaction(async (tx, outbox) => {
      await outbox.publish(Charged, "before");
      await asTenant(tx, "web");
      await outbox.publish(Placed, "handler");
    });
    await eventually(() => expect([...events.handled, ...events.parked]).toHaveLength(1));
    expect([events.parked, await shop.read()]).toEqual([[], ["handler", "web"]]);
    await eventually(async () => expect(await allCharged()).toEqual(["before", "handler"]));
  });

  test("so can one that is the first of many to change it, with no attempt spent", async () => {
    const shop = await openShop(library());
    const tenant = `${shop.ledger}_tenant`;
    await runAs(postgres.adminUrl, `create role ${tenant}; grant ${tenant} to app`);
    const { bus, events, allCharged } = await startBilling(shop.store, async (order, ctx) => {
      await library().run(ctx.tx, order === "tenant" ? `set local role ${tenant}` : "select 1");
      ctx.publish(Charged, order);
    });
    await Promise.all(Array.from({ length: 20 }, () => bus.publish(Placed, "plain")));
    await eventually(() => expect(events.handled).toHaveLength(20));
    await bus.publish(Placed, "tenant");
    await eventually(() => expect([...events.handled, ...events.parked]).toHaveLength(21));
    expect(events.parked).toEqual([]);
    await eventually(async () => expect(await allCharged()).toContain("tenant"));
  });

  test.skipIf(process.env.ACKORD_PGBOUNCER)(
    "rows are relayed where transactions are serializable by default",
    async () => {
      const options = "-c default_transaction_isolation=serializable";
      const own = await openForTest(open, postgres.url, {
        pg: { options },
        postgresJs: { connection: { options } },
      });
      const { bus, allCharged } = await startBilling((await openShop(own)).store, () => {});
      await bus.transaction((_, outbox) => outbox.publish(Charged, "1"));
      await eventually(async () => expect(await allCharged()).toEqual(["1"]));
      expect(bus.health().ok).toBe(true);
    },
  );

  test("a slow handler that is alive outlasts freezeTimeout, even between an SQL error and its rollback", async () => {
    const shop = await openShop(library(), { freezeTimeout: "600ms" });
    const { bus } = await startBilling(shop.store, () => {});
    await bus.transaction(async (tx) => {
      await library().run(tx, "savepoint part");
      if (!library().remembersErrors) await Promise.resolve(library().run(tx, "select 1/0")).catch(() => {});
      await new Promise((resolve) => setTimeout(resolve, 700));
      await library().run(tx, "rollback to part");
      await shop.write(tx, "slow");
    });
    expect(await shop.read()).toEqual(["slow"]);
  });
}
