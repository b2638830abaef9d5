import { systemClock } from "@ackord/core/adapter";
import { postgresStore } from "@ackord/postgres";
import { fromPg } from "@ackord/postgres/pg";
import pg from "pg";
import { expect, onTestFinished, test } from "vitest";
import { describeOnPostgres, postgres, uniqueSchema } from "../../../tools/postgres/test-database.ts";

const message = (envelope, lane) => ({ broker: "broker", lane, envelope, body: Buffer.of() });

async function openOutbox(settings) {
  const pool = new pg.Pool({ connectionString: postgres.url, ...settings });
  onTestFinished(() => pool.end());
  const [schema, relay] = [uniqueSchema(), crypto.randomUUID()];
  const driver = postgresStore(fromPg(pool), { schema }).createDriver({ clock: systemClock });
  await driver.prepare("create");
  const write = (...messages) => driver.transaction([], async () => messages, new AbortController().signal);
  async function relayAll() {
    const request = { relay, broker: "broker", lease: 60_000, rows: 500, bytes: 1e6 };
    const { rows } = await driver.outbox.claim(request);
    await driver.outbox.complete(
      relay,
      rows.map(({ id }) => id),
    );
    return rows.length === 0 ? [] : [...rows.map(({ envelope }) => envelope), ...(await relayAll())];
  }
  return {
    pool,
    driver,
    write,
    relayAll,
    /** Sends 400 rows, and gives the id that claims then start from. */
    async passRows() {
      for (let round = 0; round < 4; round++) {
        await write(...Array.from({ length: 100 }, () => message("other")));
        expect(await relayAll()).toHaveLength(100);
      }
      // A full pass would find any row.
      const put = `update ${schema}.outbox_floors set full_pass_at = 'infinity' returning examined::integer`;
      return (await pool.query(put)).rows[0]?.examined;
    },
  };
}

describeOnPostgres("a relay does not read the same rows again at each claim", () => {
  test("beside a long transaction that wrote rows, which leave first of their key once it commits", async () => {
    const outbox = await openOutbox();
    const long = await outbox.pool.connect();
    onTestFinished(() => long.release(true));
    await long.query("begin; savepoint part");
    await outbox.driver.add(long, [message("early", "key"), message("unkeyed")]);
    expect(await outbox.passRows()).toBeGreaterThan(300);
    await outbox.driver.add(long, [message("late", "key")]);
    expect(await outbox.passRows()).toBeGreaterThan(700);
    await long.query("commit");
    await outbox.write(message("follower", "key"));
    expect(await outbox.relayAll()).toEqual(["early", "unkeyed", "late", "follower"]);
  });

  test.skipIf(process.env.ACKORD_PGBOUNCER)("where transactions are serializable by default", async () => {
    const outbox = await openOutbox({ options: "-c default_transaction_isolation=serializable" });
    expect(await outbox.passRows()).toBeGreaterThan(300);
  });
});
