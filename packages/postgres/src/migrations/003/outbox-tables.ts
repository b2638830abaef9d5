import { grantLikeOutbox } from "./fragments.js";

/**
 * A row's `available_at` is its state:
 *
 * - `-infinity`: new, or behind the head of its lane.
 * - A time: the end of a lease or a back-off. In a lane only the head has one, and it stands for the whole lane.
 * - `infinity`: set aside.
 *
 * The outbox swings between empty and huge, so a plan must not depend on statistics. Each `+ 0` in an index or a
 * query leaves the planner only one index that fits.
 */
export function outboxTables(schema: string): string {
  return `
-- Rows of release 0.2 name no broker, and have 0.
alter table ${schema}.outbox add column broker bigint not null default 0;
drop index ${schema}.outbox_busy_lanes;
create index outbox_by_state on ${schema}.outbox (broker, available_at, (id + 0)) include (id, lane);
create index outbox_lane_order on ${schema}.outbox ((lane + 0), (id + 0)) where lane + 0 is not null;
create index outbox_lane_heads on ${schema}.outbox (lane, available_at)
  where lane is not null and available_at > '-infinity';

create table ${schema}.outbox_brokers (
  -- A hash of the name.
  id bigint primary key,
  name text not null,
  -- Whether it ends with its process.
  transient boolean not null,
  rank bigint generated always as identity
);

-- The buses that are connected, whether or not their brokers are up.
create table ${schema}.outbox_relays (
  relay uuid primary key,
  broker bigint not null,
  expires_at timestamptz not null
);

-- Where a broker's claims start to read. Deleting a row here costs only one full pass.
create table ${schema}.outbox_floors (
  broker bigint,
  -- Grows with each update, so that the live version is found first among those that vacuum may not remove yet.
  turn bigint,
  -- Every new row up to this id is behind the head of its lane.
  examined bigint not null,
  -- No row with an id up to this one is still to commit, except from a straggler.
  settled bigint not null,
  -- The next value for settled, once these transactions have ended.
  mark bigint not null,
  writers text[] not null,
  -- No row has an earlier time.
  since timestamptz not null,
  leased_until timestamptz not null,
  full_pass_at timestamptz not null,
  -- Long transactions that have written rows, and for each an id below all of those.
  stragglers xid8[] not null default '{}',
  straggler_floors bigint[] not null default '{}',
  primary key (broker, turn)
) with (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 1000);

${grantLikeOutbox(schema, "outbox_brokers", "outbox_relays", "outbox_floors")}

-- Ids are drawn under the lanes' locks, which last until the commit, so a lane's ids are in commit order.
create or replace function ${schema}.add_messages(messages json, lanes bigint[], moment timestamptz) returns integer
language plpgsql as $body$
declare
  each_lane bigint;
begin
  foreach each_lane in array lanes loop
    perform pg_advisory_xact_lock(each_lane);
  end loop;
  insert into ${schema}.outbox (broker, lane, written_at, envelope, body)
  select coalesce(broker, 0), lane, moment, envelope, decode(body, 'base64')
  from json_to_recordset(messages) as message (broker bigint, lane bigint, envelope text, body text);
  return 0;
end $body$;
`;
}
