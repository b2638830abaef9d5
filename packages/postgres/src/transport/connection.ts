import { setMaxListeners } from "node:events";
import { ConfigurationError, TransportError } from "@ackord/core";
import { systemClock } from "@ackord/core/adapter";
import { answerWithin } from "@ackord/core/internal";
import type { Database } from "../database.js";
import { causeOf, isClientTimeout, isConnectionFault, sqlStateOf } from "../faults.js";
import { applyMigrations, type Track } from "../migrations/migrations.js";
import { quoteSchema } from "../quote-schema.js";
import { ANSWER_PREFIX, readAnswer } from "../sql/answer.js";
import { readVersion } from "../sql/read-version.js";
import { createSession } from "../sql/session.js";
import { QUEUES, SHORTCUT } from "./migrations/tracks.js";
import type { Settings } from "./options.js";
import { OwnPool } from "./own-pool.js";

/** Bad credentials, a missing database or right, and SQL that does not fit the schema. */
const WILL_NOT_PASS = /^(28|3D|3F|42|0A)/;

/** A statement failed. */
export class StatementError extends TransportError {
  /** Whether the server refused it, so that it changed nothing. */
  readonly wasRefused: boolean;

  constructor(error: unknown) {
    const state = sqlStateOf(error);
    const isCutOff = isConnectionFault(error) || isClientTimeout(error);
    const permanent = !isCutOff && (state === undefined || WILL_NOT_PASS.test(state));
    // No cause is kept, since a library's error may quote the statement's values.
    super(`PostgreSQL: ${causeOf(error).message}`, { permanent });
    this.wasRefused = !isCutOff && state !== undefined;
  }
}

/** The schema lacks the queue tables, and this bus may not create them. */
export class MissingTablesError extends TransportError {}

/** One bus's way to the queues. Every statement is a transaction of its own, so a frozen process holds no lock. */
export class Connection {
  /** Quoted. */
  readonly schema: string;
  /** Called when an idle connection breaks. */
  onBroken: () => void = () => {};
  readonly #settings: Settings;
  readonly #mayCreate: boolean;
  readonly #closed = new AbortController();
  readonly #timeout: number;
  #pool: Promise<OwnPool> | undefined;
  #database: Database<unknown> | undefined;
  #prepared: Promise<void> | undefined;
  #isReadCommitted = true;

  constructor(settings: Settings, mayCreate: boolean) {
    const { source, schema, lease } = settings;
    this.schema = quoteSchema(schema);
    this.#settings = settings;
    this.#mayCreate = mayCreate;
    this.#database = "database" in source ? source.database : undefined;
    // An embedded database has one session, so a statement waits for as long as any transaction lasts.
    this.#timeout = this.#database?.isEmbedded ? Infinity : lease / 2;
    setMaxListeners(0, this.#closed.signal);
  }

  get database(): Database<unknown> | undefined {
    return this.#database;
  }

  /** Whether a store's commits put messages in the queues, some of which nothing announces, such as timers. */
  get isShared(): boolean {
    return "store" in this.#settings.source;
  }

  /** Creates or checks the schema. After a failed statement it looks again, since the URL may lead elsewhere now. */
  prepare(): Promise<void> {
    return (this.#prepared ??= this.#bounded(() => this.#prepare()));
  }

  /** Evaluates an SQL expression that gives the text of a JSON object. Each value is text. */
  async ask<Answer>(expression: string, ...values: string[]): Promise<Answer> {
    const text = `select '${ANSWER_PREFIX}' || (${expression})::text as answer`;
    return readAnswer(await this.#bounded(() => this.#query(text, values))) as Answer;
  }

  /** The same for the call of a function that gives several such texts. */
  async askForParts(call: string, ...values: string[]): Promise<unknown[]> {
    const text = `select '${ANSWER_PREFIX}' || part as answer from ${call} as part`;
    const rows = await this.#bounded(() => this.#query(text, values));
    return (rows as readonly unknown[]).map(readAnswer);
  }

  /** Runs a statement whose result is not needed. */
  async run(statement: string, ...values: string[]): Promise<void> {
    await this.#bounded(() => this.#query(statement, values));
  }

  async close(force: AbortSignal): Promise<void> {
    this.#closed.abort(new TransportError("The connection is closed"));
    await (await this.#pool?.catch(() => undefined))?.close(force);
  }

  async #bounded<Value>(request: () => Promise<Value>): Promise<Value> {
    try {
      const limit = { clock: systemClock, timeout: this.#timeout };
      return await answerWithin(limit, request, { signal: this.#closed.signal });
    } catch (error) {
      this.#prepared = undefined;
      throw error instanceof TransportError ? error : new StatementError(error);
    }
  }

  async #query(text: string, values: string[]): Promise<unknown> {
    const database = this.#database as Database<unknown>;
    if (this.#isReadCommitted) return database.query(text, values);
    // Above read committed, a statement that has waited for a lock would not see what the holder did.
    let rows: unknown;
    await database.transaction(async (tx) => {
      await database.query("set transaction isolation level read committed", [], tx);
      if (!database.isEmbedded)
        await database.query(
          `set local idle_in_transaction_session_timeout = ${Math.ceil(this.#timeout)}`,
          [],
          tx,
        );
      rows = await database.query(text, values, tx);
    });
    return rows;
  }

  async #prepare(): Promise<void> {
    const { source } = this.#settings;
    if ("url" in source) {
      this.#pool ??= OwnPool.open(source.url, source.poolSize, this.#timeout, () => this.onBroken());
      this.#database = (await this.#pool).database;
    }
    const { level } = await this.ask<{ level: string }>(
      "json_build_object('level', current_setting('default_transaction_isolation'))",
    );
    this.#isReadCommitted = level === "read committed";
    await this.#migrate(QUEUES);
    // Without the shortcut the relay carries a store's messages, so a bus that may create nothing does not need it.
    if (!("store" in source) || !this.#mayCreate) return;
    await source.store.migrate().catch((error: unknown) => {
      throw new TransportError((error as Error).message, { permanent: error instanceof ConfigurationError });
    });
    await this.#migrate(SHORTCUT);
  }

  async #migrate(track: Track): Promise<void> {
    const database = this.#database as Database<unknown>;
    const session = createSession(
      this.schema,
      () => "statement_timestamp()",
      (text, values) => database.query(text, values),
    );
    const name = this.#settings.schema;
    if (this.#mayCreate) return applyMigrations(session, name, track);
    if ((await readVersion(session, name, track.table)) >= track.migrations.length) return;
    throw new MissingTablesError(
      `The schema ${JSON.stringify(name)} lacks this release's queue tables. Run "ackord topology" with --apply`,
      { permanent: true },
    );
  }
}
