import { readVersion } from "../sql/read-version.js";
import type { Session } from "../sql/session.js";
import { inboxAndOutbox } from "./001-inbox-and-outbox.js";
import { sagas } from "./002-sagas.js";
import { version3 } from "./003/version-3.js";

/**
 * Each takes the quoted name of the schema. A released one never changes, and a new one must leave the schema
 * usable by the release before it, which goes on running during a deploy.
 */
const MIGRATIONS: readonly ((schema: string) => string)[] = [inboxAndOutbox, sagas, version3];

export const SCHEMA_VERSION: number = MIGRATIONS.length;

/** Migrations that are numbered together, and the table that records which have run. */
export interface Track {
  readonly table: string;
  readonly migrations: readonly ((schema: string) => string)[];
}

const STORE: Track = { table: "ackord_migrations", migrations: MIGRATIONS };

/** Any number of processes may call this at once. `name` is the schema's, unquoted. */
export async function applyMigrations(session: Session, name: string, track: Track = STORE): Promise<void> {
  const isCurrent = async (): Promise<boolean> =>
    (await readVersion(session, name, track.table)) >= track.migrations.length;
  // Looking first spares a role that may not create anything.
  if (await isCurrent()) return;
  try {
    await session.run(migrationSql(session.schema, track));
  } catch (error) {
    // Above read committed, the loser of a race does not see the winner's work.
    if (!(await isCurrent())) throw error;
  }
}

/**
 * One statement that applies whatever is missing. So it is atomic under any migration tool, and a process that
 * freezes cannot keep its lock.
 */
export function migrationSql(schema: string, { table, migrations }: Track = STORE): string {
  const steps = migrations.map(
    (migration, index) => `
if not exists (select from ${schema}.${table} where version = ${index + 1}) then
${migration(schema)}
insert into ${schema}.${table} (version) values (${index + 1});
end if;
`,
  );
  const versions = `create table if not exists ${schema}.${table} (version integer primary key);`;
  return `do $migration$ begin

perform pg_advisory_xact_lock(1633905519, 0);

-- Even with "if not exists", creating a schema takes a right that the owner of an existing one may lack.
begin
  ${versions}
exception when invalid_schema_name then
  create schema ${schema};
  ${versions}
end;
${steps.join("")}
end $migration$;
`;
}
