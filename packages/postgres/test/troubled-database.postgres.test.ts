import { once } from "node:events";
import net from "node:net";
import { connect, defineEndpoint, defineRequest, defineSaga, memory } from "@ackord/core";
import { postgresStore } from "@ackord/postgres";
import { fromPg } from "@ackord/postgres/pg";
import { startFaultProxy } from "@ackord/testkit";
import pg from "pg";
import { expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { runAs } from "../../../tools/postgres/postgres-server.ts";
import { describeOnPostgres, postgres, postgresUrlThrough } from "../../../tools/postgres/test-database.ts";
import { Charged, eventually, NO_RETRIES, openShop, Placed, startBilling } from "./shop.ts";

function onPg(poolOptions = {}) {
  const pool = new pg.Pool({ connectionString: postgres.url, ...poolOptions });
  onTestFinished(() => pool.end());
  return { database: fromPg(pool), run: (tx, text) => tx.query(text) };
}

/** Passes bytes on, but fails as Supavisor does. */
async function startPooler() {
  const fatal = (text) => {
    const message = Buffer.from(`E....SFATAL\0VFATAL\0CXX000\0M${text}\0\0`);
    message.writeInt32BE(message.length - 1, 1);
    return message;
  };
  const pooler = { refusals: 0, losesCommit: false, url: "" };
  const server = net.createServer((client) => {
    client.on("error", () => {});
    if (pooler.refusals-- > 0)
      return void client.once("data", () => client.end(fatal("Max client connections")));
    const upstream = net.connect(postgres.port, postgres.host).on("error", () => {});
    let isCommitting = false;
    client.on("close", () => upstream.destroy());
    client.on("data", (bytes) => {
      isCommitting = pooler.losesCommit && bytes.includes("; commit");
      upstream.write(bytes);
    });
    upstream.on("data", (bytes) =>
      isCommitting ? client.end(fatal("DbHandler exited")) : client.write(bytes),
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  pooler.url = postgresUrlThrough({ host: "127.0.0.1", port: server.address().port });
  return pooler;
}

describeOnPostgres("a database in trouble", () => {
  test("connect waits for a full pooler, whose FATAL at a commit is unknown", async () => {
    const pooler = await startPooler();
    const shop = await openShop(onPg());
    const store = postgresStore(onPg({ connectionString: pooler.url }).database, { schema: shop.schema });
    pooler.refusals = 3;
    const { bus } = await startBilling(store, () => {});
    const committing = bus.transaction(async (tx) => {
      await shop.write(tx, "paid");
      pooler.losesCommit = true;
    });
    await expect(committing).rejects.toMatchObject({ outcome: "unknown" });
    expect(await shop.read()).toEqual(["paid"]);
  });

  test.each([
    ["drops rows", () => [], /dropped a column of the store's own result/],
    [
      "changes text",
      (rows) => rows.map(({ answer }) => answer.replace("snake_case", "snakeCase")),
      /changed the store's/,
    ],
  ])("connect names a library that %s", async (_, change, reason) => {
    const { database } = onPg();
    const store = postgresStore({ ...database, query: (...call) => database.query(...call).then(change) });
    await expect(connect({ transport: memory(), outbox: store })).rejects.toThrow(reason);
  });

  test("connect names a library whose statements leave their transaction", async () => {
    const { database } = onPg();
    const store = postgresStore({ ...database, query: (text, values) => database.query(text, values) });
    await expect(connect({ transport: memory(), outbox: store })).rejects.toThrow(/one transaction apart/);
  });

  test("a full disk is an outage, which spends no attempt", async () => {
    const shop = await openShop(onPg());
    const { bus, events, allCharged } = await startBilling(shop.store, (order, ctx) =>
      ctx.publish(Charged, order),
    );
    await runAs(
      postgres.url,
      `create function ${shop.schema}.full() returns trigger language plpgsql as $$ begin
         raise 'No space left on device' using errcode = 'disk_full'; end $$`,
      `create trigger is_full before insert on ${shop.schema}.outbox execute function ${shop.schema}.full()`,
    );
    await bus.publish(Placed, "1");
    await eventually(() => expect(events.storeDown).toHaveLength(1));
    expect(bus.health()).toMatchObject({
      ok: false,
      store: { reason: expect.stringMatching(/No space left/) },
    });
    await runAs(postgres.url, `drop trigger is_full on ${shop.schema}.outbox`);
    await eventually(() => expect(events.handled).toMatchObject([{ attempt: 1 }]));
    expect([events.storeUp.length, bus.health().ok]).toEqual([1, true]);
    await eventually(async () => expect(await allCharged()).toEqual(["1"]));
  });

  test("the locks of a process that has gone silent end after freezeTimeout", async () => {
    await using proxy = await startFaultProxy(postgres);
    const shop = await openShop(onPg({ connectionString: postgresUrlThrough(proxy) }), {
      freezeTimeout: "300ms",
    });
    const { bus } = await startBilling(shop.store, () => {});
    const frozen = bus.transaction(async (tx) => {
      await shop.write(tx, "frozen");
      proxy.swallow("to-server");
      await runAs(postgres.url, `begin; set local lock_timeout = '10s'; lock ${shop.ledger}; commit`);
      proxy.cut();
      proxy.restore();
      await shop.write(tx, "thawed");
    });
    await expect(frozen).rejects.toMatchObject({ outcome: "unavailable" });
  });

  test.each(["statement_timeout", "query_timeout"])(
    "waiting for a saga's lock past %s spends no attempt",
    async (limit) => {
      const shop = await openShop(onPg());
      await shop.store.migrate();
      const store = postgresStore(onPg({ [limit]: 300 }).database, { schema: shop.schema });
      const saga = defineSaga("busy", {
        store,
        state: z.number(),
        initial: () => 0,
        retry: NO_RETRIES,
      }).startedBy(Placed, String, async (_, ctx) => {
        if (ctx.state++ === 0) await new Promise((resolve) => setTimeout(resolve, 700));
      });
      const { bus, events } = await startBilling(store, () => {}, {}, { endpoints: [saga] });
      await Promise.all([1, 2, 3].map(() => bus.publish(Placed, "one")));
      await eventually(() => expect([...events.handled, ...events.parked]).toHaveLength(3));
      expect([events.parked, (await bus.saga(saga).get("one")).state]).toEqual([[], 3]);
    },
  );

  test("handlers that fill the pool can still ask other transactional endpoints", async () => {
    const { store } = await openShop(onPg());
    const Quote = defineRequest("quote", z.null(), z.null());
    const options = { transactional: store, retry: NO_RETRIES };
    const endpoints = [
      defineEndpoint("orders", options).on(Placed, () => bus.request("pricing", Quote, null)),
      defineEndpoint("pricing", options).answer(Quote, () => bus.request("tax", Quote, null)),
      defineEndpoint("tax", options).answer(Quote, () => null),
    ];
    const { bus, events } = await startBilling(store, () => {}, {}, { endpoints });
    await Promise.all(Array.from({ length: 30 }, () => bus.publish(Placed, "1")));
    await eventually(() => expect(events.handled).toHaveLength(90));
  });
});
