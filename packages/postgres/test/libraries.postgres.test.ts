import { defineMessage } from "@ackord/core";
import { postgresStore } from "@ackord/postgres";
import { startFaultProxy } from "@ackord/testkit";
import { describeStoreConformance } from "@ackord/testkit/conformance";
import { afterAll, beforeAll, expect, test } from "vitest";
import { z } from "zod";
import { runAs } from "../../../tools/postgres/postgres-server.ts";
import { describeOnPostgres, postgres, postgresUrlThrough } from "../../../tools/postgres/test-database.ts";
import { LIBRARIES } from "./libraries.ts";
import { misuseCases } from "./misuse-cases.ts";
import { savepointCases } from "./savepoint-cases.ts";
import { settingsCases } from "./settings-cases.ts";
import { Charged, eventually, openShop, Placed, startBilling } from "./shop.ts";
import { stuckCases } from "./stuck-cases.ts";

for (const [name, open] of Object.entries(LIBRARIES)) {
  describeOnPostgres(name, () => {
    let library;
    let proxy;
    beforeAll(async () => {
      proxy = await startFaultProxy(postgres);
      library = await open(postgresUrlThrough(proxy));
    });
    afterAll(async () => {
      await library.close();
      await proxy.close();
    });

    describeStoreConformance("conformance", { open: () => openShop(library) });
    misuseCases(() => library);
    savepointCases(() => library);
    settingsCases(open);
    stuckCases(open, () => library);

    test("the pool's size is found, and any schema name is safe", async () => {
      const store = postgresStore(library.database, { schema: `${name} "';--$1 ? :a \\ $body$ é😀` });
      const { events, allCharged } = await startBilling(store, () => {});
      expect(await allCharged()).toEqual([]);
      expect(events.poolLimited[0]?.poolSize).toBe(library.poolSize);
    });

    test("a handler that is inside a statement at its timeout can commit nothing later", async () => {
      const shop = await openShop(library);
      const outlive = async (tx) => {
        await shop.write(tx, "early");
        await Promise.resolve(library.run(tx, "select 1 from pg_sleep(0.25)")).catch(() => {});
        for (const entry of ["late", "later", "latest"]) await shop.write(tx, entry).catch(() => {});
      };
      const handler = (order, { tx }) =>
        order === "nested" && library.nest ? library.nest(tx, outlive) : outlive(tx);
      const { bus, events } = await startBilling(shop.store, handler, { timeout: "100ms" });
      await Promise.all([bus.publish(Placed, "plain"), bus.publish(Placed, "nested")]);
      await eventually(() => expect(events.parked).toHaveLength(2));
      expect(await shop.read()).toEqual([]);
      expect(events.parked.map(({ error }) => error.name)).toEqual(["TimeoutError", "TimeoutError"]);
      // This waits for a transaction that has gone back to the pool open.
      await runAs(postgres.url, `begin; set local lock_timeout = '10s'; lock ${shop.ledger}; commit`);
    });

    test("connections that die as their transactions begin are not lost to the pool", async () => {
      const { bus } = await startBilling((await openShop(library)).store, () => {});
      const six = (work) => Array.from({ length: 6 }, () => bus.transaction(work));
      const holdSix = async () => {
        let open = 0;
        await Promise.all(six(() => (open++, eventually(() => expect(open).toBe(6)))));
      };
      await holdSix();
      proxy.cut();
      await Promise.allSettled(six(() => {}));
      await holdSix();
    });

    test("a deadlock over a message's key costs no attempt", async () => {
      const shop = await openShop(library);
      const Keyed = defineMessage("keyed", z.string(), { key: String });
      const { bus, events } = await startBilling(shop.store, async (order, ctx) => {
        await shop.write(ctx.tx, order);
        ctx.publish(Keyed, order);
      });
      const waiting = `select from pg_locks join pg_locks as held using (pid)
        where not pg_locks.granted and held.relation = '${shop.ledger}'::regclass`;
      // The database ends either of the two.
      const other = bus.transaction(async (tx, outbox) => {
        await outbox.publish(Keyed, "1");
        await bus.publish(Placed, "1");
        await eventually(async () => expect(await runAs(postgres.url, waiting)).not.toEqual([]));
        await library.run(tx, `lock ${shop.ledger}`);
      });
      await other.catch(() => {});
      await eventually(() => expect([...events.handled, ...events.parked]).toHaveLength(1));
      expect([events.parked, await shop.read()]).toEqual([[], ["1"]]);
    });

    test("an error in writing a handler's sends quotes none of them", async () => {
      const shop = await openShop(library);
      const { bus, events } = await startBilling(shop.store, (order, ctx) =>
        ctx.publish(Charged, order, { headers: { token: "hunter2" } }),
      );
      await runAs(postgres.url, `alter table ${shop.schema}.outbox add constraint never check (false)`);
      await bus.publish(Placed, "1");
      await eventually(() => expect(events.parked).toHaveLength(1));
      expect(events.parked[0].error.message).toMatch(/check constraint "never"/);
      expect(events.parked[0].error.stack).not.toMatch("hunter2");
    });

    const LOSSES = {
      "is cut between statements": async (tx) => {
        proxy.cut();
        await runAs(postgres.url, "select 1");
        await library.run(tx, "select 1");
      },
      "is ended by the server": (tx) => library.run(tx, "select pg_terminate_backend(pg_backend_pid())"),
      "is cut just before the commit": () => proxy.cut(),
    };
    for (const [loss, lose] of Object.entries(LOSSES)) {
      test(`a connection that ${loss} costs no attempt, and crashes nothing`, async () => {
        const shop = await openShop(library);
        let runs = 0;
        const { bus, events, allCharged } = await startBilling(shop.store, async (order, ctx) => {
          await shop.write(ctx.tx, order);
          ctx.publish(Charged, order);
          if (++runs === 1) await lose(ctx.tx);
        });
        await bus.publish(Placed, "1");
        await eventually(() => expect([...events.handled, ...events.parked]).toMatchObject([{ attempt: 1 }]));
        expect([runs, await shop.read(), await allCharged()]).toEqual([2, ["1"], ["1"]]);
      });
    }

    test("a commit whose answer is lost is found in the inbox, and is unknown to bus.transaction", async () => {
      const shop = await openShop(library);
      // The commit runs this trigger, so a test can see that it is under way, and cut the link before it ends.
      await runAs(
        postgres.url,
        `create function ${shop.ledger}() returns trigger language plpgsql as $$ begin
           perform pg_advisory_xact_lock(hashtext('${shop.ledger}')); return null; end $$`,
        `create constraint trigger slow after insert on ${shop.ledger} initially deferred
           for each row execute function ${shop.ledger}()`,
      );
      const loseAnswer = async (start) => {
        const lock = `hashtext('${shop.ledger}')`;
        const other = LIBRARIES.pg(postgres.url);
        await other.database.transaction(async (tx) => {
          await tx.query(`select pg_advisory_xact_lock(${lock})`);
          start();
          const waiting = `select from pg_locks where objid = ${lock}::oid and not granted`;
          await eventually(async () => expect((await tx.query(waiting)).rowCount).toBe(1));
          proxy.swallow("to-client");
        });
        await other.root.query(`select pg_advisory_xact_lock(${lock})`);
        await other.close();
        proxy.cut();
        proxy.restore();
      };
      const { bus, events, allCharged } = await startBilling(shop.store, async (order, ctx) => {
        await shop.write(ctx.tx, order);
        ctx.publish(Charged, order);
      });
      let outcome = Promise.resolve();
      await loseAnswer(
        () => (outcome = bus.transaction((tx) => shop.write(tx, "web")).catch((error) => error.outcome)),
      );
      expect(await outcome).toBe("unknown");
      await loseAnswer(() => void bus.publish(Placed, "1"));
      await eventually(() => expect(events.suppressed).toHaveLength(1));
      expect([events.parked, await shop.read()]).toEqual([[], ["1", "web"]]);
      await eventually(async () => expect(await allCharged()).toEqual(["1"]));
    });
  });
}
