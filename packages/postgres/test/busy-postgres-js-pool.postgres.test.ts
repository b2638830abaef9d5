import { fromDrizzle } from "@ackord/postgres/drizzle";
import { fromPostgresJs } from "@ackord/postgres/postgres-js";
import { drizzle } from "drizzle-orm/postgres-js";
import postgresJs from "postgres";
import { expect, onTestFinished, test } from "vitest";
import { describeOnPostgres, postgres } from "../../../tools/postgres/test-database.ts";

describeOnPostgres("a postgres.js pool whose connections are all in use", () => {
  test.each([
    ["alone", fromPostgresJs],
    ["under Drizzle", (sql) => fromDrizzle(drizzle(sql))],
  ])(
    "%s, a statement takes the next free one, and is not pipelined behind a slow query",
    async (_, adapt) => {
      const sql = postgresJs(postgres.url, { max: 2, prepare: false });
      onTestFinished(() => sql.end({ timeout: 0 }));
      const database = adapt(sql);
      const taken = await sql.reserve();
      await sql.unsafe("select 1");
      const slow = sql.unsafe("select pg_sleep(3)").catch(() => {});

      const answer = database.query("select $1::text as who", ["Ackord"]);
      await taken.unsafe("select 1");
      taken.release();

      expect(await Promise.race([answer, slow.then(() => "the slow query")])).toEqual([{ who: "Ackord" }]);
    },
  );
});
