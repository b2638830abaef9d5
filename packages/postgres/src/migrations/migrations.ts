import { inboxAndOutbox } from "./001-inbox-and-outbox.js";
import { sagas } from "./002-sagas.js";
import { version3 } from "./003/version-3.js";

/**
 * Each takes the quoted name of the schema. A released one never changes, and a new one must leave the schema
 * usable by the release before it, which goes on running during a deploy.
 */
const MIGRATIONS: readonly ((schema: string) => string)[] = [inboxAndOutbox, sagas, version3];

export const SCHEMA_VERSION: number = MIGRATIONS.length;

/**
 * One statement that applies whatever is missing. So it is atomic under any migration tool, and a process that
 * freezes cannot keep its lock.
 */
export function migrationSql(schema: string): string {
  const steps = MIGRATIONS.map(
    (migration, index) => `
if not exists (select from ${schema}.ackord_migrations where version = ${index + 1}) then
${migration(schema)}
insert into ${schema}.ackord_migrations (version) values (${index + 1});
end if;
`,
  );
  const versions = `create table if not exists ${schema}.ackord_migrations (version integer primary key);`;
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
