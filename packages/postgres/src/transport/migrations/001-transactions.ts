import { SEES_LATEST } from "../../migrations/003/fragments.js";
import { ANSWER_PREFIX } from "../../sql/answer.js";
import { BE_DURABLE, endpointNamed, FIXED_PLANS, laneOf, mostIn, subscribersTo } from "./fragments.js";

/** The transport's part in a store's transactions. Only a store calls these, so only they may name its tables. */
export function transactions(schema: string): string {
  const messages = `${schema}.queue_messages`;
  const findTargets = (queues: string): string => `
    for its_queue in select id, ordered, ${mostIn(schema, "q")} < max_messages as has_room from ${queues} as q loop
      if not its_queue.has_room then return null; end if;
      targets := array_append(targets, its_queue.id);
      in_order := array_append(in_order, its_queue.ordered);
    end loop`;
  return `
-- Puts a message that is on its way into the outbox straight into its queues, and gives their ids. It reads the
-- fields of core's envelope, which never change. For a message that cannot be stored now it gives null. That one goes
-- into the outbox, with the later ones of its lane, and the relay deals with it as on any broker.
-- The caller fixes the plans.
create function ${schema}.queue_put(outbox_lane bigint, its_envelope text, its_body bytea) returns integer[]
language plpgsql as $body$
declare
  -- PostgreSQL refuses some escapes. The function laneKey spells a key the same way.
  message jsonb := replace(its_envelope, chr(92) || 'u', chr(92) || '/');
  route text := case when message -> 'isReply' = 'true' then 'reply' else message ->> 'route' end;
  destination text := message ->> 'destination';
  delay double precision := message ->> 'delay';
  its_due timestamptz := case when delay > 0 then statement_timestamp() + delay * interval '1 millisecond' end;
  its_state text := case when delay > 0 then 'delayed' else 'ready' end;
  its_lane bigint;
  its_queue record;
  targets integer[] := '{}';
  in_order boolean[] := '{}';
begin
  ${BE_DURABLE};
  -- Above read committed, this transaction may not see a new subscription, or an earlier row of its lane.
  if not ${SEES_LATEST} then return null; end if;
  if outbox_lane is not null then
    if exists (select from ${schema}.outbox where lane + 0 = outbox_lane) then return null; end if;
  end if;
  if route = 'publish' then ${findTargets(subscribersTo(schema, "destination"))};
  elsif route in ('send', 'reply') then ${findTargets(endpointNamed(schema, "route", "destination"))};
  else return null;
  end if;
  if targets = '{}' and message -> 'mandatory' is distinct from 'false' then return null; end if;
  for place in 1 .. cardinality(targets) loop
    its_lane := ${laneOf("in_order[place]", "message ->> 'key'")};
    insert into ${messages} (queue, lane, state, due, envelope, body)
    values (targets[place], its_lane, its_state, its_due, its_envelope, its_body);
  end loop;
  return targets;
end $body$;

-- Does what finish_transaction does, with no detour through the outbox, and removes the messages that were handled.
-- Each of those is four numbers: its lease, queue, lane and id. Says which queues got messages, and whether any
-- message waits for the relay.
create function ${schema}.queue_finish(sends jsonb, lanes bigint[], moment timestamptz, handled bigint[]) returns text
${FIXED_PLANS} as $body$
declare
  guard refcursor := 'ackord_transaction';
  each_lane bigint;
  send jsonb;
  targets integer[];
  queues integer[] := '{}';
  needs_relay boolean := false;
  ignored integer;
begin
  close guard;
  foreach each_lane in array lanes loop
    perform pg_advisory_xact_lock(each_lane);
  end loop;
  for place in 0 .. jsonb_array_length(sends) - 1 loop
    send := sends -> place;
    targets := ${schema}.queue_put((send ->> 'lane')::bigint, send ->> 'envelope', decode(send ->> 'body', 'base64'));
    if targets is null then
      ignored := ${schema}.add_messages(json_build_array(send), '{}', moment);
      needs_relay := true;
    elsif not queues @> targets then
      queues := queues || targets;
    end if;
  end loop;
  for place in 1 .. cardinality(handled) by 4 loop
    delete from ${messages} where state = 'held' and holder = handled[place]
      and queue = handled[place + 1] and lane = handled[place + 2] and id = handled[place + 3];
  end loop;
  return concat('${ANSWER_PREFIX}[{"queues":[', array_to_string(queues, ','), '],"needsRelay":', needs_relay::text, '}]');
end $body$;
`;
}
