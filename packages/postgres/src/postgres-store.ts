import { type Clock, ConfigurationError, type Duration, type Store } from "@ackord/core";
import { type StoreDriver, systemClock } from "@ackord/core/adapter";
import { objectWith, parseOptions, positiveDuration, retention } from "@ackord/core/internal";
import { z } from "zod";
import type { Database } from "./database.js";
import { isConnectionFault, storeError } from "./faults.js";
import { applyMigrations, migrationSql, SCHEMA_VERSION } from "./migrations/migrations.js";
import { quoteSchema, schemaName } from "./quote-schema.js";
import { type Partner, share } from "./shared-database.js";
import { addAtOnce, addMessages } from "./sql/add-messages.js";
import { atReadCommitted } from "./sql/at-read-committed.js";
import { auditDriver } from "./sql/audit-driver.js";
import { beginTransaction } from "./sql/begin-transaction.js";
import { pauseDriver } from "./sql/endpoint-pauses.js";
import { exchangePermits } from "./sql/exchange-permits.js";
import { changeTimer } from "./sql/change-timers.js";
import { holdDriver } from "./sql/hold-driver.js";
import { findReply } from "./sql/kept-replies.js";
import { nextExpiry } from "./sql/next-expiry.js";
import { outboxDriver } from "./sql/outbox-driver.js";
import { proveRoundTrip } from "./sql/prove-round-trip.js";
import { getSaga, listSagas } from "./sql/read-sagas.js";
import { countTimers, listTimers } from "./sql/read-timers.js";
import { readVersion } from "./sql/read-version.js";
import { scheduleDriver } from "./sql/schedule-driver.js";
import { createSession, type Send, type Session } from "./sql/session.js";
import { sweep } from "./sql/sweep.js";
import { joinTransaction } from "./transaction/join-transaction.js";
import { runTransaction } from "./transaction/run-transaction.js";
import { RoleWatch } from "./transaction/role-watch.js";

/** Options for {@link postgresStore}. */
export interface PostgresStoreOptions {
  /** The schema that holds Ackord's tables. Any name will do, and its case is kept. Default `"ackord"`. */
  readonly schema?: string;
  /** How long a handled message, or a saga that is complete, is remembered. Default `"7d"`. */
  readonly retention?: Duration;
  /** How long the records of `connect({ audit })` are kept. Default `"7d"`. */
  readonly auditRetention?: Duration;
  /** How many connections the pool may open. By default the adapter finds out. */
  readonly poolSize?: number;
  /** How long a process may be frozen, or cut off, before the database ends its transactions. Default `"30s"`. */
  readonly freezeTimeout?: Duration;
}

/** An inbox, an outbox and sagas in PostgreSQL. */
export interface PostgresStore<Tx> extends Store<Tx> {
  /** Creates or upgrades the schema. Any number of processes may call it at once. */
  migrate(): Promise<void>;
  /** What `migrate` runs: one statement, which is safe to run again. */
  migrationSql(): string;
}

const storeOptions = z.strictObject({
  schema: schemaName.default("ackord"),
  retention,
  auditRetention: retention,
  poolSize: z.int().min(1).optional(),
  freezeTimeout: positiveDuration.prefault("30s").refine((ms) => ms < 2 ** 31, "must be under 24 days"),
});

/**
 * A store in the application's own database. It does no I/O until it is used, and never closes the pool.
 *
 * @param database - What an adapter gave, such as `fromPg(pool)`.
 */
export function postgresStore<Tx>(
  database: Database<Tx>,
  options: PostgresStoreOptions = {},
): PostgresStore<Tx> {
  const subject = "database for postgresStore, which takes an adapter's result such as fromPg(pool)";
  parseOptions(
    subject,
    objectWith<Database<Tx>>("transaction", "query").refine(
      isPlainAdapter,
      "must not be the library's own object",
    ),
    database,
  );
  const settings = parseOptions("options for postgresStore", storeOptions, options);
  const schema = quoteSchema(settings.schema);

  const sessionOf = (clock: Clock, tx?: Tx): Session =>
    createSession(
      schema,
      () => nowOn(clock),
      (text, values) => database.query(text, values, tx),
    );
  const version = (): Promise<number> => readVersion(sessionOf(systemClock), settings.schema);

  const migrate = (): Promise<void> => applyMigrations(sessionOf(systemClock), settings.schema);
  const partners = new Set<Partner>();
  const wrote = (): void => partners.forEach((partner) => partner.wrote(false));

  const check = async (): Promise<void> => {
    const found = await version();
    if (found >= SCHEMA_VERSION) return;
    throw new ConfigurationError(
      `The schema ${JSON.stringify(settings.schema)} is at version ${found}, and this release needs ${SCHEMA_VERSION}. Run "ackord db migrate" or store.migrate()`,
    );
  };

  const roles = new RoleWatch();
  let defaultIsolation = "read committed";
  const prepare = async (topology: "create" | "existing"): Promise<void> => {
    ({ role: roles.role, isolation: defaultIsolation } = await proveRoundTrip(database, (tx) =>
      sessionOf(systemClock, tx),
    ));
    await (topology === "create" ? migrate() : check());
  };

  const createDriver = (clock: Clock): StoreDriver<Tx> => {
    const send: Send = (text, values) => database.query(text, values);
    const raised = atReadCommitted(schema, send);
    const pool = createSession(
      schema,
      () => nowOn(clock),
      (...call) => (defaultIsolation === "read committed" ? send : raised)(...call),
      send,
    );
    const freezeTimeout = database.isEmbedded ? undefined : settings.freezeTimeout;
    return {
      retention: settings.retention,
      get poolSize() {
        return settings.poolSize ?? database.poolSize;
      },
      prepare: (topology) => explained(prepare(topology)),
      transaction: (keys, work, signal, holds) =>
        runTransaction({
          database,
          sessionOf: (tx) => sessionOf(clock, tx),
          beginning: beginTransaction(pool, keys, settings.retention, freezeTimeout, holds),
          retention: settings.retention,
          auditRetention: settings.auditRetention,
          freezeTimeout: settings.freezeTimeout,
          roles,
          partners,
          work,
          signal,
        }).then(() => {
          // With no keys it is the application's transaction, which adds its messages as it goes.
          if (keys.length === 0) for (const partner of partners) partner.wrote(true);
        }),
      join: (tx) =>
        joinTransaction(sessionOf(clock, tx), roles.role, (...call) => addMessages(...call).then(wrote)),
      add: (tx, messages) => addAtOnce(sessionOf(clock, tx), roles.role, messages).then(wrote),
      findReply: (key) => findReply(pool, key),
      sweep: (limit) => sweep(pool, limit),
      nextExpiry: () => nextExpiry(pool),
      sagas: { get: (id) => getSaga(pool, id), list: (...call) => listSagas(pool, ...call) },
      outbox: outboxDriver(pool),
      holds: holdDriver(pool),
      limits: { exchange: (...call) => exchangePermits(pool, ...call) },
      pauses: pauseDriver(pool),
      audit: auditDriver(pool, settings.auditRetention),
      timers: {
        join: (tx) => joinTransaction(sessionOf(clock, tx), roles.role, changeTimer),
        status: (...call) => countTimers(pool, ...call),
        list: (...call) => listTimers(pool, ...call),
      },
      schedules: scheduleDriver(pool),
    };
  };

  const store: PostgresStore<Tx> = {
    createDriver: ({ clock }) => createDriver(clock),
    migrate: () => explained(migrate()),
    migrationSql: () => migrationSql(schema),
  };
  return share(store, { database: database as Database<unknown>, schema: settings.schema, partners });
}

/** The database's own time, unless a test has given the bus a clock. */
function nowOn(clock: Clock): string {
  return clock === systemClock
    ? "statement_timestamp()"
    : `'${new Date(clock.now()).toISOString()}'::timestamptz`;
}

/** PGlite and a TypeORM data source have methods of the same names, and something to close as well. */
function isPlainAdapter(database: object): boolean {
  return !("close" in database || "destroy" in database);
}

/** Tells a database that is down from one that will never do. */
function explained(preparing: Promise<void>): Promise<void> {
  return preparing.catch((error: unknown) => {
    if (error instanceof ConfigurationError) throw error;
    if (isConnectionFault(error)) throw storeError("unavailable", "The database cannot be reached", error);
    throw new ConfigurationError(storeError("broken", "The store could not be prepared", error).message);
  });
}
