import type { ChannelListener, Row } from "../database.js";

/** The part of postgres.js's `sql` that is used here. */
export interface PostgresJsSql {
  unsafe(text: string, values: never[]): PendingQuery;
  /** A pool has this, and a transaction does not. */
  reserve?(): PromiseLike<PostgresJsSql & { release(): void }>;
}

interface PendingQuery extends PromiseLike<unknown> {
  raw(): unknown;
  execute(): unknown;
  /** Since version 4. */
  transform?(isOn: false): unknown;
}

/** Version 3 ends the process if anything is sent on a connection that has closed. The query is never run. */
export function isVersion3(sql: PostgresJsSql): boolean {
  return sql.unsafe("", []).transform === undefined;
}

/**
 * A busy pool would pipeline the statement behind others. There it would wait for the application's slow query, and
 * poolers in transaction mode lose such answers. So it gets a connection to itself, except on version 3, whose
 * `reserve` does not survive a lost connection.
 */
export async function queryPostgresJs(sql: PostgresJsSql, text: string, values: string[]): Promise<Row[]> {
  if (!sql.reserve || isVersion3(sql)) return send(sql, text, values);
  const connection = await sql.reserve();
  try {
    return await send(connection, text, values);
  } finally {
    connection.release();
  }
}

/** Asks for each row's own bytes, which no parser or transform of values has seen. */
async function send(sql: PostgresJsSql, text: string, values: string[]): Promise<Row[]> {
  const query = sql.unsafe(text, values as never[]);
  query.raw();
  query.transform?.(false);
  // Otherwise it would be sent only when awaited, perhaps after a later statement.
  query.execute();
  const rows = (await query) as unknown[] & { columns: { name: string }[] };
  const named = (row: unknown[]): Row =>
    Object.fromEntries(
      row.map((value, index) => [rows.columns[index]?.name, Buffer.isBuffer(value) ? String(value) : value]),
    );
  // Version 3 still applies a transform of rows.
  return Array.from(rows, (row) => (Array.isArray(row) ? named(row) : (row as Row)));
}

/**
 * postgres.js rejects `begin` as soon as the connection closes. Version 3 still sends a COMMIT or ROLLBACK when the
 * callback ends, and that write ends the process. So such a callback never ends, and nobody waits for it.
 */
export function beginPostgresJs<Tx>(
  begin: (work: (tx: Tx) => Promise<void>) => Promise<unknown>,
  work: (tx: Tx) => Promise<void>,
): Promise<unknown> {
  let hasEnded = false;
  const unlessEnded = (): Promise<void> | undefined => (hasEnded ? new Promise(() => {}) : undefined);
  return begin((tx) => work(tx).finally(unlessEnded)).finally(() => (hasEnded = true));
}

/** postgres.js listens on one connection outside its pool, which it opens again by itself and closes with the pool. */
export function listenPostgresJs(
  sql: {
    listen(
      channel: string,
      heard: (payload: string) => void,
      ready: () => void,
    ): PromiseLike<{ unlisten(): PromiseLike<unknown> }>;
  },
  channel: string,
  listener: ChannelListener,
): () => void {
  const listening = Promise.resolve(
    sql.listen(
      channel,
      (payload) => listener.heard(payload),
      () => listener.ready(),
    ),
  );
  listening.catch(() => listener.ended());
  return () => void listening.then((each) => each.unlisten()).catch(() => {});
}
