import { connect, defineEndpoint, defineMessage, defineSaga, inspectOutbox, memory } from "@ackord/core";
import { systemClock } from "@ackord/core/adapter";
import { postgresStore } from "@ackord/postgres";
import { fromPg } from "@ackord/postgres/pg";
import { startFaultProxy } from "@ackord/testkit";
import pg from "pg";
import { expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { runAs } from "../../../tools/postgres/postgres-server.ts";
import {
  describeOnPostgres,
  postgres,
  postgresUrlThrough,
  uniqueSchema,
} from "../../../tools/postgres/test-database.ts";
import { inboxAndOutbox } from "../src/migrations/001-inbox-and-outbox.ts";
import { Charged, eventually, NO_RETRIES, Placed, startBilling } from "./shop.ts";

/** A store on a pool of its own, as each process has. */
function storeOn(schema, poolOptions = {}, level = "read committed") {
  const pool = new pg.Pool({ connectionString: postgres.url, ...poolOptions });
  onTestFinished(() => pool.end());
  const database = fromPg(pool);
  // A setting of the session would outlive this test behind PgBouncer.
  const framedTransaction = (first, ...rest) =>
    database.framedTransaction(`set transaction isolation level ${level}; ${first}`, ...rest);
  // More milliseconds than PostgreSQL 13 and 14 take in an interval's text.
  return postgresStore({ ...database, framedTransaction }, { schema, retention: "30d" });
}

async function open(options) {
  const bus = await connect(options);
  onTestFinished(() => bus.close({ timeout: "2s" }));
  return bus;
}

const three = (make) => Promise.all([0, 1, 2].map(make));

describeOnPostgres("several processes on one database", () => {
  test("they migrate at once, from nothing or from the first version, whose rows are kept", async () => {
    const [fresh, old] = [uniqueSchema(), uniqueSchema()];
    await runAs(
      postgres.url,
      `create schema ${old}; create table ${old}.ackord_migrations as select 1 as version; ${inboxAndOutbox(old)}`,
      `insert into ${old}.outbox (written_at, envelope, body) values (now(), '{}', '')`,
    );
    const existing = { transport: memory(), outbox: storeOn(old), topology: "existing" };
    await expect(connect(existing)).rejects.toThrow(
      /at version 1, and this release needs 3. Run "ackord db migrate"/,
    );
    for (const schema of [fresh, old]) await three(() => storeOn(schema).migrate());
    expect(await inspectOutbox(storeOn(old)).status()).toMatchObject({ depth: 1 });
    expect(await runAs(postgres.url, storeOn(fresh).migrationSql(), `table ${fresh}.sagas`)).toEqual([]);
  });

  test.each(["read committed", "serializable"])(
    "400 messages for one saga instance need no retry (%s)",
    async (level) => {
      const [schema, transport, failures] = [uniqueSchema(), memory(), []];
      const note = (event) => failures.push(event);
      const [[bus, saga]] = await three(async () => {
        const store = storeOn(schema, { max: level === "serializable" ? 3 : 10 }, level);
        const counter = defineSaga("counter", { store, state: z.number(), initial: () => 0 });
        const endpoints = [counter.startedBy(Placed, String, (_, ctx) => ctx.state++)];
        return [await open({ transport, endpoints, on: { retried: note, parked: note } }), counter];
      });
      await Promise.all(Array.from({ length: 400 }, () => bus.publish(Placed, "one")));
      await eventually(async () => expect((await bus.saga(saga).get("one"))?.state).toBe(400));
      expect(failures).toEqual([]);
    },
  );

  test("a key's messages leave in commit order, from three writers and three relays", async () => {
    const Entry = defineMessage("entry", z.object({ account: z.string(), n: z.number() }), {
      key: (m) => m.account,
    });
    const [schema, transport, seen] = [uniqueSchema(), memory(), { a: [], b: [] }];
    const reader = defineEndpoint("reader", { concurrency: 1 }).on(
      Entry,
      (m) => void seen[m.account].push(m.n),
    );
    await open({ transport, endpoints: [reader] });
    const buses = await three(() => open({ transport, outbox: storeOn(schema), relay: { pollInterval: 5 } }));
    await runAs(
      postgres.url,
      `create table ${schema}.accounts as select unnest('{a,b}'::text[]) as id, 0 as n`,
    );
    const write = (bus, account) =>
      bus.transaction(async (tx, outbox) => {
        const { rows } = await tx.query(`update ${schema}.accounts set n = n + 2 where id = $1 returning n`, [
          account,
        ]);
        await Promise.all([2, 1].map((back) => outbox.publish(Entry, { account, n: rows[0].n - back })));
      });
    await Promise.all(
      Array.from({ length: 120 }, (_, index) => write(buses[index % 3], index % 2 ? "a" : "b")),
    );
    await eventually(() => expect(seen.a.length + seen.b.length).toBe(240));
    const inOrder = Array.from({ length: 120 }, (_, n) => n);
    expect(seen).toEqual({ a: inOrder, b: inOrder });
  });

  test("the rows of a relay that has frozen are sent by another", async () => {
    const store = storeOn(uniqueSchema());
    const frozen = store.createDriver({ clock: systemClock });
    const transport = memory();
    const writer = await open({ transport, outbox: store, startAfter: new Promise(() => {}) });
    await writer.transaction((_, outbox) => outbox.publish(Charged, "held"));
    const [broker] = await frozen.outbox.brokers();
    const claim = await frozen.outbox.claim({
      relay: crypto.randomUUID(),
      broker,
      lease: 500,
      rows: 9,
      bytes: 1e6,
    });
    expect(claim.rows).toHaveLength(1);
    const { allCharged } = await startBilling(store, () => {}, {}, { transport });
    await eventually(async () => expect(await allCharged()).toEqual(["held"]));
  });

  test("an outage is reported once, spends no attempt, and ends by itself", async () => {
    await using proxy = await startFaultProxy(postgres);
    const store = storeOn(uniqueSchema(), { connectionString: postgresUrlThrough(proxy) });
    const { bus, events, allCharged } = await startBilling(
      store,
      (order, ctx) => ctx.publish(Charged, order),
      { retry: NO_RETRIES },
    );
    proxy.refuse();
    proxy.cut();
    await Promise.all(["1", "2", "3"].map((order) => bus.publish(Placed, order)));
    await eventually(() => expect(events.storeDown).toHaveLength(1));
    expect(bus.health()).toMatchObject({
      ok: false,
      store: { state: "down" },
      endpoints: { billing: { ok: false } },
    });
    await expect(bus.transaction(() => {})).rejects.toMatchObject({ outcome: "unavailable" });
    proxy.restore();
    await eventually(() =>
      expect(events.handled).toMatchObject([{ attempt: 1 }, { attempt: 1 }, { attempt: 1 }]),
    );
    await eventually(async () => expect(await allCharged()).toHaveLength(3));
    expect([events.storeDown.length, events.storeUp.length, events.parked, bus.health().ok]).toEqual([
      1,
      1,
      [],
      true,
    ]);
    await bus.close();
  });

  test("a role with only the documented grants runs sagas on a schema that another has migrated", async () => {
    const schema = uniqueSchema();
    await storeOn(schema, { connectionString: postgres.adminUrl.replace(/postgres$/, "app") }).migrate();
    await runAs(
      postgres.adminUrl.replace(/postgres$/, "app"),
      `grant usage on schema ${schema} to app`,
      `grant select, insert, update, delete on all tables in schema ${schema} to app`,
    );
    const options = { store: storeOn(schema), state: z.null(), initial: () => null };
    const saga = defineSaga("flow", options)
      .startedBy(Placed, String, (key, ctx) => ctx.publish(Charged, key))
      .on(Charged, String, (_, ctx) => ctx.complete());
    const bus = await open({ transport: memory(), endpoints: [saga] });
    await bus.publish(Placed, "1");
    await eventually(async () => expect((await bus.saga(saga).get("1"))?.completed).toBe(true));
  });

  test("handlers that also query the pool cannot exhaust it", async () => {
    const pool = new pg.Pool({ connectionString: postgres.url, max: 3 });
    onTestFinished(() => pool.end());
    const store = postgresStore(fromPg(pool), { schema: uniqueSchema() });
    const { bus, events } = await startBilling(store, () => pool.query("select 1"));
    await Promise.all(Array.from({ length: 30 }, () => bus.publish(Placed, "1")));
    await eventually(() => expect(events.handled).toHaveLength(30));
    expect(events.poolLimited).toEqual([{ concurrency: 16, poolSize: 3, limit: 2 }]);
  });
});
