import type { StopSignal } from "@ackord/core/adapter";
import type { Row } from "../database.js";
import { originalOf } from "../transaction/lend.js";
import { inLine } from "./pg-line.js";

/** A pg pool or client. Five of the libraries run on pg. */
export interface PgQueryable {
  query(config: { text: string; values?: string[]; types: typeof AS_TEXT }): Promise<unknown>;
  on(event: "error", listener: () => void): unknown;
}

/** The part of a pg pool that is used here. */
export interface PgPool extends PgQueryable {
  readonly options: { readonly max?: number | undefined };
  on(event: "error", listener: () => void): unknown;
  on(event: "acquire", listener: (client: PgClient) => void): unknown;
}

/** The part of a pg client that is used here. */
export interface PgClient extends PgQueryable {
  readonly readyForQuery?: boolean;
  getTransactionStatus?(): string | null;
  end(): Promise<void>;
}

/** Takes the place of the application's type parsers. */
export const AS_TEXT: { getTypeParser(): (value: unknown) => string } = { getTypeParser: () => String };

const guarded = new WeakSet<PgQueryable>();

/** Gives the rows of the last statement. */
export function queryPg(target: PgQueryable, text: string, values: string[] = []): Promise<Row[]> {
  const ask = (): Promise<Row[]> => queryAlone(target, text, values);
  return "totalCount" in target ? ask() : inLine(originalOf(target), ask);
}

/** The same, for a pool, or for a client that the application does not have yet. */
export async function queryAlone(target: PgQueryable, text: string, values?: string[]): Promise<Row[]> {
  const result = (await target.query(
    values ? { text, values, types: AS_TEXT } : { text, types: AS_TEXT },
  )) as { rows: Row[] } | { rows: Row[] }[];
  return (Array.isArray(result) ? result.at(-1) : result)?.rows ?? [];
}

/**
 * Runs a library's transaction on `client`, and then calls `release`. A client that may still be in the transaction
 * is destroyed first, since the next write through it would be lost. So is one whose `signal` aborts, since a
 * ROLLBACK would wait behind the statement that is running.
 */
export async function holdClient<Result>(
  client: PgClient,
  signal: StopSignal | undefined,
  transact: () => Promise<Result>,
  release: (isDestroyed: boolean) => unknown,
): Promise<Result> {
  let isDestroyed = false;
  const destroy = (): void => {
    if (!isDestroyed) client.end().catch(() => {});
    isDestroyed = true;
  };
  signal?.addEventListener("abort", destroy);
  try {
    signal?.throwIfAborted();
    return await transact();
  } catch (error) {
    const isIdle = client.readyForQuery && client.getTransactionStatus?.() === "I";
    if (!isIdle) await queryPg(client, "rollback").catch(destroy);
    throw error;
  } finally {
    signal?.removeEventListener("abort", destroy);
    await release(isDestroyed);
  }
}

/**
 * When a connection dies, pg emits an error that ends the process unless someone listens: on the pool if the client
 * was idle, and otherwise on the client. Queries fail too, so nothing is hidden by listening.
 */
export function guardPool(pool: PgPool): void {
  if (guard(pool)) pool.on("acquire", guard);
}

function guard(emitter: PgQueryable): boolean {
  if (guarded.has(emitter)) return false;
  guarded.add(emitter);
  emitter.on("error", () => {});
  return true;
}
