import { ConfigurationError } from "@ackord/core";
import type { StopSignal } from "@ackord/core/adapter";
import type { Pool, PoolClient } from "pg";
import type { Database, Row } from "../database.js";
import { FINISH_TRANSACTION } from "../sql/add-messages.js";
import { AS_TEXT, guardPool, holdClient, type PgClient, queryAlone, queryPg } from "./pg-driver.js";
import { listenBeside } from "./pg-listen.js";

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
    signal?: StopSignal,
  ): Promise<unknown> => {
    const client = await pool.connect();
    // Out of habit a handler may release its client, which would lend an open transaction to the next caller.
    const release = client.release.bind(client);
    client.release = keep;
    const transact = async (): Promise<unknown> => {
      const last = await work(client, await queryAlone(client, `begin; ${first}`));
      const text = `${last}; commit`;
      // Rows are read after the commit, so they go round the application's parsers. pg is slow to copy such options.
      return client.query(last === FINISH_TRANSACTION ? text : { text, types: AS_TEXT });
    };
    return holdClient(client as PoolClient & PgClient, signal, transact, release);
  };

  return {
    source: pool,
    poolSize: pool.options.max,
    framedTransaction,
    listen: (...call) => listenBeside(pool, ...call),
    transaction: (work, signal) => framedTransaction("", (tx) => work(tx).then(() => ""), signal),
    query: (text, values, tx) => queryPg(tx ?? pool, text, values),
  };
}
