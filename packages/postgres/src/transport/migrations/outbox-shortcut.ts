import { SEES_LATEST } from "../../migrations/003/fragments.js";
import { destinations, FIXED_PLANS, laneOf, mostIn } from "./fragments.js";

/**
 * Puts a row that is on its way into the outbox straight into its queues, so that it needs no relay. It reads the
 * fields of core's envelope, which never change. A row that could not be stored now stays in the outbox, with the
 * later ones of its lane, and the relay deals with it as on any broker.
 *
 * The function runs as its owner, so a role that may write the outbox needs no other grant.
 */
export function outboxShortcut(schema: string): string {
  return `
create function ${schema}.queue_from_outbox() returns trigger
${FIXED_PLANS} security definer set search_path = pg_catalog, pg_temp as $body$
declare
  message jsonb;
  route text;
  delay interval;
  targets integer[];
  lanes bigint[];
  has_room boolean;
begin
  -- Above read committed, this transaction may not see a new subscription, or an earlier row of its lane.
  if not ${SEES_LATEST}
    or int8send(new.broker) <> substring(sha256(convert_to(${schema}.queue_broker_name(), 'UTF8')) for 8)
    or exists (select from ${schema}.outbox where lane + 0 = new.lane)
  then
    return new;
  end if;
  -- PostgreSQL refuses some escapes. The function laneKey spells a key the same way.
  message := replace(new.envelope, chr(92) || 'u', chr(92) || '/');
  route := case when message -> 'isReply' = 'true' then 'reply' else message ->> 'route' end;
  delay := (message ->> 'delay')::double precision * interval '1 millisecond';
  select array_agg(q.id), array_agg(${laneOf("q.ordered", "message ->> 'key'")}),
    bool_and(${mostIn(schema, "q")} < q.max_messages)
  into targets, lanes, has_room
  from ${destinations(schema, "route", "message ->> 'destination'")} as q;
  if (route in ('publish', 'send', 'reply') and coalesce(has_room, message -> 'mandatory' = 'false')) is not true then
    return new;
  end if;
  insert into ${schema}.queue_messages (queue, lane, state, due, envelope, body)
  select queue, lane, case when delay > '0' then 'delayed' else 'ready' end,
    case when delay > '0' then statement_timestamp() + delay end, new.envelope, new.body
  from unnest(targets, lanes) as target (queue, lane);
  return null;
end $body$;
revoke all on function ${schema}.queue_from_outbox from public;

create trigger queue_shortcut before insert on ${schema}.outbox
for each row execute function ${schema}.queue_from_outbox();
`;
}
