import { ConfigurationError } from "@ackord/core";
import type { Database } from "../database.js";
import { changedByLibrary } from "./answer.js";
import type { Session } from "./session.js";

/** It has what transforms look for: case, spaces, underscores, quotes, a date, a long number and JSON. */
const SAMPLE = ` {"snake_case": "camelCase 'a' \\\\ ? <b>", "at": "2001-02-03T04:05:06Z", "n": 9007199254740993} `;

export interface PoolSettings {
  readonly role: string;
  readonly isolation: string;
}

/**
 * Proves that text reaches the database and comes back whole, on the pool and in a transaction, and that a
 * transaction keeps its connection. It writes nothing. Gives the settings that the pool's connections have.
 */
export async function proveRoundTrip<Tx>(
  database: Database<Tx>,
  sessionOf: (tx?: Tx) => Session,
): Promise<PoolSettings> {
  const echo = async (
    session: Session,
    value: string,
    ...values: string[]
  ): Promise<[boolean, PoolSettings]> => {
    const [row] = await session.query(
      `select ${value} as echo, current_setting('role') as role, current_setting('default_transaction_isolation') as isolation`,
      ...values,
    );
    return [row?.["echo"] === SAMPLE, { role: String(row?.["role"]), isolation: String(row?.["isolation"]) }];
  };
  const [isWhole, settings] = await echo(sessionOf(), "$1::text", SAMPLE);
  if (!isWhole) throw new ConfigurationError(changedByLibrary("changed").message);

  let isKept = false;
  await database.transaction(async (tx) => {
    await sessionOf(tx).run("select set_config('ackord.sample', $1::text, true) as done", SAMPLE);
    [isKept] = await echo(sessionOf(tx), "current_setting('ackord.sample', true)");
  });
  if (isKept) return settings;
  throw new ConfigurationError(
    "The database library ran two statements of one transaction apart. Look for a plugin, proxy or pooler that does not keep a transaction on one connection",
  );
}
