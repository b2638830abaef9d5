import { connect, defineEndpoint, defineMessage, inspectOutbox, memory } from "@ackord/core";
import { systemClock } from "@ackord/core/adapter";
import { postgresStore } from "@ackord/postgres";
import { fromPg } from "@ackord/postgres/pg";
import pg from "pg";
import { afterAll, expect, test } from "vitest";
import { z } from "zod";
import { runAs } from "../../../tools/postgres/postgres-server.ts";
import { describeOnPostgres, postgres, uniqueSchema } from "../../../tools/postgres/test-database.ts";
import { inboxAndOutbox } from "../src/migrations/001-inbox-and-outbox.ts";
import { sagas } from "../src/migrations/002-sagas.ts";
import { hashOf } from "../src/sql/outbox-hash.ts";
import { eventually } from "./shop.ts";

const Entry = defineMessage("entry", z.number(), { key: () => "account" });
const LANE = "publish entry account";

describeOnPostgres("a deploy over release 0.2", () => {
  const pool = new pg.Pool({ connectionString: postgres.url });
  afterAll(() => pool.end());

  /** Schema 2, migrated by one role and granted to another, with the statements of release 0.2. */
  async function oldRelease() {
    const [schema, relay] = [uniqueSchema(), crypto.randomUUID()];
    const asOwner = (...statements) => runAs(postgres.adminUrl.replace(/postgres$/, "app"), ...statements);
    await asOwner(
      `create schema ${schema}; create table ${schema}.ackord_migrations as select generate_series(1, 2) as version`,
      inboxAndOutbox(schema) + sagas(schema),
      `grant usage on schema ${schema} to app; grant select, insert, update, delete on all tables in schema ${schema} to app`,
    );
    const store = postgresStore(fromPg(pool), { schema });
    return {
      schema,
      store,
      migrate: () => asOwner(store.migrationSql()),
      async write(n) {
        const envelope = `{"route":"publish","destination":"entry","id":"label","sendId":"old-${n}","type":"entry","contentType":"application/json","headers":{"tenant":"\\u00e9"},"delay":0,"mandatory":false,"key":"account"}`;
        const rows = [{ lane: hashOf(LANE), envelope, body: btoa(String(n)) }];
        await pool.query(`select ${schema}.add_messages($1, $2, now())`, [
          JSON.stringify(rows),
          [hashOf(LANE)],
        ]);
      },
      async claim() {
        const claim = `select ids from ${schema}.claim_rows($1, now(), '3s', 500, 1000000)`;
        return (await pool.query(claim, [relay])).rows[0].ids;
      },
      complete: (ids) =>
        pool.query(`delete from ${schema}.outbox where id = any ($1) and relay = $2`, [ids, relay]),
    };
  }

  test("its rows are relayed whole, and in order with new ones", async () => {
    const [old, got] = [await oldRelease(), []];
    await old.write(1);
    await old.migrate();
    await old.write(2);
    const ledger = defineEndpoint("ledger", { concurrency: 1 }).on(Entry, (n, ctx) => got.push({ n, ctx }));
    await using bus = await connect({ transport: memory(), outbox: old.store, endpoints: [ledger] });
    await bus.transaction((_, outbox) => outbox.publish(Entry, 3));
    await old.write(4);
    await eventually(() => expect(got.map(({ n }) => n)).toEqual([1, 2, 3, 4]));
    expect(got[0].ctx).toMatchObject({
      id: "label",
      idempotencyKey: "ledger:entry:old-1",
      headers: { tenant: "é" },
    });
  });

  test("a role that had its tables is granted every new one", async () => {
    const { schema, migrate } = await oldRelease();
    await migrate();
    const { rows } = await pool.query(
      `select relname from pg_class where relnamespace = $1::regnamespace and relkind = 'r'
        and not has_table_privilege(oid, 'insert')`,
      [schema],
    );
    expect(rows).toEqual([]);
  });

  test("its relay goes on with its own rows, takes no new one, and overtakes none", async () => {
    const old = await oldRelease();
    await old.migrate();
    const driver = old.store.createDriver({ clock: systemClock });
    const request = { relay: crypto.randomUUID(), broker: "lasting", lease: 3_000, rows: 9, bytes: 1e6 };
    const claim = async (broker) =>
      (await driver.outbox.claim({ ...request, broker })).rows.map(({ id }) => id);
    await driver.outbox.enrol("transient", true);
    for (const name of ["lasting", "later"]) await driver.outbox.enrol(name, false);

    await old.write(1);
    expect([await claim("transient"), await claim("later"), await old.claim()]).toEqual([[], [], "{1}"]);
    const added = [LANE, undefined].map((lane) => ({
      broker: "lasting",
      lane,
      envelope: "",
      body: Buffer.of(),
    }));
    await driver.transaction([], async () => added, new AbortController().signal);
    await old.write(4);
    expect([await old.claim(), await claim("lasting")]).toEqual([null, ["3"]]);
    await old.complete("{1}");
    expect([await old.claim(), await claim("lasting")]).toEqual([null, ["2", "4"]]);
    expect(await inspectOutbox(old.store).status()).toMatchObject({ depth: 3 });
  });
});
