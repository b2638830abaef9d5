import { fromPglite } from "@ackord/postgres/pglite";
import { PGlite } from "@electric-sql/pglite";
import { expect, onTestFinished, test, vi } from "vitest";
import { describeOnPostgres, postgres, uniqueSchema } from "../../../../tools/postgres/test-database.ts";
import { LIBRARIES } from "../libraries.ts";
import { expectOneCommit, PATIENT } from "./on-a-store.ts";

describeOnPostgres("a handler's writes, sends and acknowledgement are one commit", () => {
  test.each(Object.keys(LIBRARIES))("on %s", { timeout: 60_000 }, async (name) => {
    const library = await LIBRARIES[name](postgres.url);
    onTestFinished(() => library.close());
    await expectOneCommit(library, uniqueSchema());
  });

  test("on PGlite", { timeout: 120_000 }, async () => {
    const db = await PGlite.create();
    onTestFinished(() => db.close());
    await expectOneCommit({ database: fromPglite(db), run: (tx, text) => tx.query(text) }, "ackord");
  });
});

describeOnPostgres("a library hears notifications on a connection outside its pool", () => {
  const names = Object.keys(LIBRARIES).filter((name) => name !== "Prisma");
  test.skipIf(process.env.ACKORD_PGBOUNCER).each(names)("%s", async (name) => {
    const { database, close } = await LIBRARIES[name](postgres.url, {
      pg: { max: 1 },
      postgresJs: { max: 1 },
    });
    onTestFinished(close);
    const channel = uniqueSchema();
    const listeners = `select 1 from pg_stat_activity where query ~ '^listen "{0,1}${channel}'`;
    await database.query("select 1", []);

    const heard = [];
    const unlisten = database.listen(channel, {
      ready: () => database.query(`notify ${channel}, 'news'`, []),
      heard: (payload) => heard.push(payload),
      ended: () => heard.push("the end"),
    });
    await vi.waitFor(() => expect(heard).toEqual(["news"]), PATIENT);
    expect(await database.query(listeners, [])).toHaveLength(1);

    unlisten();
    await vi.waitFor(async () => expect(await database.query(listeners, [])).toHaveLength(0), PATIENT);
  });
});
