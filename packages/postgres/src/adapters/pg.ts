import { ConfigurationError } from "@ackord/core";
import type { Pool, PoolClient, QueryResult } from "pg";
import type { Database, Row } from "../database.js";
import { guardPool } from "./guard-pool.js";

function keep(): void {}

/** For a `Pool` from pg. `ctx.tx` is a client of that pool, which Ackord releases. */
export function fromPg(pool: Pool): Database<PoolClient> {
  if (typeof pool?.totalCount !== "number") {
    throw new ConfigurationError("fromPg needs a Pool, since each transaction takes a connection of its own");
  }
  guardPool(pool);

  const framedTransaction = async (
    first: string,
    work: (tx: PoolClient, rows: readonly Row[]) => Promise<string>,
    signal?: AbortSignal,
  ): Promise<void> => {
    const client = await pool.connect();
    // Out of habit a handler may release its client, which would lend an open transaction to the next caller.
    const release = client.release.bind(client);
    client.release = keep;
    let isReleased = false;
    const end = (destroy: boolean): void => {
      if (!isReleased) release(destroy);
      isReleased = true;
    };
    // A ROLLBACK would wait behind the statement that is running.
    const abandon = (): void => end(true);
    signal?.addEventListener("abort", abandon);
    try {
      signal?.throwIfAborted();
      const results = [await client.query<Row>(`begin; ${first}`)].flat() as QueryResult<Row>[];
      const last = await work(client, results.at(-1)?.rows ?? []);
      await client.query(`${last}; commit`);
    } catch (error) {
      if (!isReleased) await client.query("rollback").catch(abandon);
      throw error;
    } finally {
      signal?.removeEventListener("abort", abandon);
      end(false);
    }
  };

  return {
    poolSize: pool.options.max,
    framedTransaction,
    transaction: (work) => framedTransaction("", (tx) => work(tx).then(() => "")),
    query: async (text, values, tx) => (await (tx ?? pool).query<Row>(text, values)).rows,
  };
}
