import type { BodyStore, BodyStoreCall, Duration } from "@ackord/core";
import { systemClock } from "@ackord/core/adapter";
import { parseOptions, positiveDuration } from "@ackord/core/internal";
import { z } from "zod";
import type { Database } from "./database.js";
import { postgresStore, type PostgresStoreOptions } from "./postgres-store.js";
import { quoteSchema, schemaName } from "./quote-schema.js";
import { placeOf } from "./shared-database.js";
import { deleteOldBodies, getBody, putBody } from "./sql/bodies.js";
import { createSession } from "./sql/session.js";

/** A body store in PostgreSQL. */
export interface PostgresBodyStore extends BodyStore {
  /** Deletes the bodies that were stored longer ago, whatever still refers to them, and gives their count. */
  deleteOlderThan(age: Duration): Promise<number>;
}

const DELETED_AT_ONCE = 100;

const bodyStoreOptions = z.strictObject({ schema: schemaName.default("ackord") });

/**
 * Keeps bodies in the table `bodies` of Ackord's schema, which it migrates at its first use.
 *
 * @param database - What an adapter gave, such as `fromPg(pool)`. With the pool and schema of a `postgresStore`, that
 * store's transactions write their own bodies.
 */
export function postgresBodyStore<Tx>(
  database: Database<Tx>,
  options: Pick<PostgresStoreOptions, "schema"> = {},
): PostgresBodyStore {
  const { schema } = parseOptions("options for postgresBodyStore", bodyStoreOptions, options);
  const driver = postgresStore(database, { schema }).createDriver({ clock: systemClock });
  const session = createSession(
    quoteSchema(schema),
    () => "statement_timestamp()",
    (text, values) => database.query(text, values),
  );
  let isPrepared = false;
  const prepare = async (topology: BodyStoreCall["topology"]): Promise<void> => {
    if (!isPrepared) await driver.prepare(topology);
    isPrepared = true;
  };
  return {
    async put(key, bytes, { topology }) {
      await prepare(topology);
      await putBody(session, key, bytes);
    },
    async get(key, { topology, size, signal }) {
      await prepare(topology);
      return getBody(session, key, size + 1, signal);
    },
    isPartOf(store) {
      const place = placeOf(store);
      return place?.schema === schema && sourceOf(place.database) === sourceOf(database);
    },
    async deleteOlderThan(age) {
      const milliseconds = parseOptions("age for deleteOlderThan", positiveDuration, age);
      await prepare("existing");
      let total = 0;
      for (let count; (count = await deleteOldBodies(session, milliseconds, DELETED_AT_ONCE));)
        total += count;
      return total;
    },
  };
}

function sourceOf(database: Pick<Database<unknown>, "source">): object {
  return database.source ?? database;
}
