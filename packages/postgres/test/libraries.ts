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

const quietPostgresJs = (url, options) =>
  postgresJs(url, { onnotice() {}, prepare: false, backoff: () => 0, ...options });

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
 * The second argument has settings for pg's pool, and for each library that has hooks of its own.
 */
export const LIBRARIES = {
  pg(url, settings = {}) {
    const pool = new pg.Pool({ connectionString: url, ...settings.pg });
    return {
      database: fromPg(pool),
      root: pool,
      poolSize: 10,
      run: (tx, text) => tx.query(text),
      close: () => pool.end(),
    };
  },
  "postgres.js"(url, settings = {}) {
    const sql = quietPostgresJs(url, settings.postgresJs);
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
  Kysely(url, settings = {}) {
    const dialect = new PostgresDialect({
      pool: new pg.Pool({ connectionString: url, max: 8, ...settings.pg }),
    });
    const db = new Kysely({ dialect, plugins: [new CamelCasePlugin(), ...(settings.kysely ?? [])] });
    return {
      database: fromKysely(db),
      root: db,
      poolSize: 8,
      run: (tx, text) => kyselySql.raw(text).execute(tx),
      nest: (tx, work) => work(tx.withSchema("public")),
      nestsWithoutSavepoint: true,
      close: () => db.destroy(),
    };
  },
  "Drizzle on pg": (url, settings = {}) =>
    onDrizzle(drizzleOnPg({ connection: { connectionString: url, ...settings.pg } }), 10),
  "Drizzle on postgres.js": (url, settings = {}) => ({
    ...onDrizzle(drizzleOnPostgresJs(quietPostgresJs(url, settings.postgresJs)), 10),
    remembersErrors: true,
  }),
  Knex(url, settings = {}) {
    const knex = createKnex({
      client: "pg",
      connection: { connectionString: url, ...settings.pg },
      log: { warn() {} },
      ...settings.knex,
    });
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
  async TypeORM(url, settings = {}) {
    const source = await new DataSource({
      type: "postgres",
      url,
      installExtensions: false,
      extra: settings.pg,
    }).initialize();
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
  async Prisma(url, settings = {}) {
    const base = await createPrisma(url, settings.pg);
    const prisma = settings.prisma ? base.$extends(settings.prisma) : base;
    return {
      database: fromPrisma(prisma),
      root: prisma,
      poolSize: 10,
      nest: (tx, work) => tx.$transaction(work),
      run: (tx, text) => tx.$executeRawUnsafe(text),
      // The model has no table.
      fail: (tx) => tx.order.count(),
      close: () => base.$disconnect(),
    };
  },
};
