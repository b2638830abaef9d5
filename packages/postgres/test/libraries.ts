import { fromDrizzle } from "@ackord/postgres/drizzle";
import { fromKnex } from "@ackord/postgres/knex";
import { fromKysely } from "@ackord/postgres/kysely";
import { fromPg } from "@ackord/postgres/pg";
import { fromPostgresJs } from "@ackord/postgres/postgres-js";
import { fromPrisma } from "@ackord/postgres/prisma";
import { fromTypeOrm } from "@ackord/postgres/typeorm";
import { sql as drizzleSql } from "drizzle-orm";
import { drizzle as drizzleOnPg } from "drizzle-orm/node-postgres";
import { drizzle as drizzleOnPostgresJs } from "drizzle-orm/postgres-js";
import createKnex from "knex";
import { CamelCasePlugin, Kysely, sql as kyselySql, PostgresDialect } from "kysely";
import pg from "pg";
import postgresJs from "postgres";
import { DataSource } from "typeorm";
import { createPrisma } from "./prisma/client.ts";

const quietPostgresJs = (url) => postgresJs(url, { onnotice() {}, prepare: false, backoff: () => 0 });

function onDrizzle(db, poolSize) {
  return {
    database: fromDrizzle(db),
    root: db,
    poolSize,
    run: (tx, text) => tx.execute(drizzleSql.raw(text)),
    nest: (tx, work) => tx.transaction(work),
    close: () => db.$client.end(),
  };
}

/**
 * Each library as an application sets it up, with no error listener of its own. `root` is its pool, and `run` is
 * how the application runs a statement. `rollBack` is its own way to end a transaction, if it has one.
 * `nest` gives `work` an object that the library has made from the transaction, as it does for builders too.
 * `fail` makes a failing query in its usual way. With `remembersErrors` it refuses to commit after any SQL error.
 */
export const LIBRARIES = {
  pg(url) {
    const pool = new pg.Pool({ connectionString: url });
    return {
      database: fromPg(pool),
      root: pool,
      poolSize: 10,
      run: (tx, text) => tx.query(text),
      close: () => pool.end(),
    };
  },
  "postgres.js"(url) {
    const sql = quietPostgresJs(url);
    return {
      database: fromPostgresJs(sql),
      root: sql,
      poolSize: 10,
      run: (tx, text) => tx`${tx.unsafe(text)}`,
      nest: (tx, work) => tx.savepoint(work),
      remembersErrors: true,
      close: () => sql.end({ timeout: 0 }),
    };
  },
  Kysely(url) {
    const dialect = new PostgresDialect({ pool: new pg.Pool({ connectionString: url, max: 8 }) });
    const db = new Kysely({ dialect, plugins: [new CamelCasePlugin()] });
    return {
      database: fromKysely(db),
      root: db,
      poolSize: 8,
      run: (tx, text) => kyselySql.raw(text).execute(tx),
      nest: (tx, work) => work(tx.withSchema("public")),
      close: () => db.destroy(),
    };
  },
  "Drizzle on pg": (url) => onDrizzle(drizzleOnPg(url), 10),
  "Drizzle on postgres.js": (url) => ({
    ...onDrizzle(drizzleOnPostgresJs(quietPostgresJs(url)), 10),
    remembersErrors: true,
  }),
  Knex(url) {
    const knex = createKnex({ client: "pg", connection: url, log: { warn() {} } });
    return {
      database: fromKnex(knex),
      root: knex,
      poolSize: 10,
      run: (tx, text) => tx.raw(text),
      rollBack: (tx) => tx.rollback(),
      nest: (tx, work) => tx.transaction(work),
      close: () => knex.destroy(),
    };
  },
  async TypeORM(url) {
    const source = await new DataSource({ type: "postgres", url, installExtensions: false }).initialize();
    return {
      database: fromTypeOrm(source),
      root: source.manager,
      poolSize: 10,
      run: (tx, text) => tx.query(text),
      rollBack: (tx) => tx.queryRunner.rollbackTransaction(),
      nest: (tx, work) => tx.transaction(work),
      close: () => source.destroy(),
    };
  },
  async Prisma(url) {
    const prisma = await createPrisma(url);
    return {
      database: fromPrisma(prisma),
      root: prisma,
      run: (tx, text) => tx.$executeRawUnsafe(text),
      // The model has no table.
      fail: (tx) => tx.order.count(),
      close: () => prisma.$disconnect(),
    };
  },
};
