import { postgresStore } from "@ackord/postgres";
import { fromPg } from "@ackord/postgres/pg";
import pg from "pg";
import { afterAll, beforeAll } from "vitest";
import { describeOnPostgres, postgres, uniqueSchema } from "../../../tools/postgres/test-database.js";
import { movingQueueCase } from "./console-cases.js";
import { databaseCases } from "./database-cases.js";

describeOnPostgres("on PostgreSQL", () => {
  const pool = new pg.Pool({ connectionString: postgres.url, max: 20 });
  const database = uniqueSchema();
  // The transport is chosen by its URL alone, so its default schema needs a database of its own.
  beforeAll(async () => {
    const admin = new pg.Pool({ connectionString: postgres.adminUrl });
    await admin.query(`create database ${database} owner ${new URL(postgres.url).username}`);
    await admin.end();
  });
  afterAll(() => pool.end());

  movingQueueCase(() => new URL(`/${database}`, postgres.url).href);
  databaseCases(() => postgresStore(fromPg(pool), { schema: uniqueSchema() }));
});
