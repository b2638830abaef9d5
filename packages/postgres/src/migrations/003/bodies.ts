import { grantLikeOutbox } from "./fragments.js";

/** The table of `postgresBodyStore`. Without compression, a part of a body can be read without the rest. */
export function bodies(schema: string): string {
  return `
create table ${schema}.bodies (
  key uuid primary key,
  stored_at timestamptz not null,
  body bytea not null
);
alter table ${schema}.bodies alter column body set storage external;
create index bodies_by_age on ${schema}.bodies (stored_at);
${grantLikeOutbox(schema, "bodies")}
`;
}
