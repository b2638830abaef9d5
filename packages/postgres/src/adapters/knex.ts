import { StoreError } from "@ackord/core";
import type { Knex } from "knex";
import type { Database } from "../database.js";
import { holdClient, type PgClient, queryPg } from "./pg-driver.js";
import { hangUp, type ListeningClient, listenOn } from "./pg-listen.js";

/** The part of Knex's client that lends pg's. A transaction's lends its own connection. */
interface Lender {
  readonly pool?: { readonly max?: number };
  acquireConnection(): Promise<PgClient>;
  /** Opens one that is not in the pool. */
  acquireRawConnection(): Promise<ListeningClient>;
  releaseConnection(connection: PgClient): Promise<unknown>;
}

/** For Knex on pg. `ctx.tx` is a `Knex.Transaction`. */
export function fromKnex(knex: Knex): Database<Knex.Transaction> {
  const root = knex.client as Lender;
  const connections = new WeakMap<Knex.Transaction, PgClient>();
  return {
    source: knex,
    poolSize: root.pool?.max,
    listen(channel, listener) {
      const connected = root.acquireRawConnection();
      listenOn(connected, channel, listener);
      return () => void connected.then(hangUp, () => {});
    },
    async transaction(work, signal) {
      const connection = await root.acquireConnection();
      const noted = (tx: Knex.Transaction): Promise<void> => {
        connections.set(tx, connection);
        return work(tx).finally(() => connections.delete(tx));
      };
      const release = (isDestroyed: boolean): Promise<unknown> => {
        // Private to Knex, which would set it only once the socket had closed.
        if (isDestroyed) Object.assign(connection, { __knex__disposed: "Its transaction was abandoned" });
        return root.releaseConnection(connection);
      };
      return holdClient(connection, signal, () => knex.transaction(noted, { connection }), release);
    },
    // The statement goes straight to pg, round `postProcessResponse`.
    async query(text, values, tx) {
      const held = tx && connections.get(tx);
      if (held) return queryPg(held, text, values);
      const lender = (tx?.client as Lender | undefined) ?? root;
      const connection = await lender.acquireConnection();
      try {
        if (tx?.isTransaction && tx.isCompleted())
          throw new StoreError("broken", "The transaction has ended");
        return await queryPg(connection, text, values);
      } finally {
        void lender.releaseConnection(connection);
      }
    },
  };
}
