import { grantLikeOutbox } from "./fragments.js";

/** The ledgers of shared rate limits, as core's `LimitDriver` describes them. Their times are epoch milliseconds. */
export function rateLimits(schema: string): string {
  return `
-- spent and first_turns are lists of [until, count], soonest first. held has such a pair for each holder.
-- expires_at has no index, so that the many updates of a busy row stay on its page.
create table ${schema}.rate_limits (
  name uuid primary key,
  spent json not null default '[]',
  held jsonb not null default '{}',
  first_turns json not null default '[]',
  booked bigint not null default 0,
  last_turn float8 not null default 0,
  expires_at timestamptz not null
) with (fillfactor = 50);
${grantLikeOutbox(schema, "rate_limits")}

-- Rows are locked in the order of their names, so that two calls cannot deadlock.
create function ${schema}.exchange_permits(
  requests jsonb, most bigint, per float8, lease float8, grain float8, moment timestamptz
) returns table (
  place bigint, granted bigint, wait float8, contended boolean, turns float8[], backlog float8
) language plpgsql set enable_seqscan = off set jit = off set extra_float_digits = 1 as $body$
declare
  now_ms float8 := extract(epoch from moment) * 1000;
  request jsonb;
  ledger ${schema}.rate_limits;
  started bigint;
  others bigint;
  last_start float8;
  last_held float8;
  wanted integer;
begin
  for request, place in
    select value, ordinality from jsonb_array_elements(requests) with ordinality order by value ->> 'name' collate "C"
  loop
    loop
      select * into ledger from ${schema}.rate_limits where name = (request ->> 'name')::uuid for update;
      exit when found;
      insert into ${schema}.rate_limits (name, expires_at) values ((request ->> 'name')::uuid, moment)
      on conflict do nothing;
    end loop;

    select coalesce(json_agg(json_build_array(ends, total) order by ends), '[]'), coalesce(sum(total), 0),
      coalesce(min(ends) - now_ms, per), max(ends)
    into ledger.spent, started, wait, last_start
    from (
      select max(ends) as ends, sum(total) as total from (
        select (value ->> 0)::float8, (value ->> 1)::bigint from json_array_elements(ledger.spent)
        union all
        select now_ms - (value ->> 'ago')::float8 + per, (value ->> 'count')::bigint
        from jsonb_array_elements(request -> 'spent')
      ) as starts (ends, total) where ends > now_ms group by floor(ends / grain)
    ) as cells;

    select coalesce(jsonb_object_agg(key, value), '{}'), coalesce(sum((value ->> 1)::bigint), 0), max((value ->> 0)::float8)
    into ledger.held, others, last_held
    from jsonb_each(ledger.held) where key <> request ->> 'holder' and (value ->> 0)::float8 > now_ms;
    contended := others > 0;
    granted := greatest(0, least((request ->> 'hold')::bigint, most - others - started));
    if granted > 0 then
      last_held := greatest(last_held, now_ms + lease + per);
      ledger.held := ledger.held || jsonb_build_object(request ->> 'holder', jsonb_build_array(now_ms + lease + per, granted));
    end if;

    wanted := (request ->> 'book')::integer;
    turns := '{}';
    if wanted > 0 then
      if ledger.last_turn <= now_ms then
        ledger.first_turns := ledger.spent::jsonb || jsonb_build_array(jsonb_build_array(now_ms + per, most));
        ledger.booked := 0;
      end if;
      with firsts as materialized (
        select (value ->> 0)::float8 as ends, sum((value ->> 1)::bigint) over (order by ordinality) as upto
        from json_array_elements(ledger.first_turns) with ordinality
      )
      select array_agg(due - now_ms order by turn), greatest(ledger.last_turn, max(due)) into turns, ledger.last_turn
      from generate_series(ledger.booked, ledger.booked + wanted - 1) as turn, lateral (
        select coalesce(min(ends) filter (where upto > turn % most), max(ends)) + turn / most * per as due from firsts
      ) as dues;
      ledger.booked := ledger.booked + wanted;
    end if;
    backlog := greatest(0, ledger.last_turn - now_ms);

    update ${schema}.rate_limits set spent = ledger.spent, held = ledger.held, first_turns = ledger.first_turns,
      booked = ledger.booked, last_turn = ledger.last_turn,
      expires_at = to_timestamp(ceil(greatest(now_ms, last_start, last_held, ledger.last_turn)) / 1000)
    where name = ledger.name;
    return next;
  end loop;
end $body$;
`;
}
