import { FIXED_PLANS } from "./fragments.js";

/** How long a bus's replies wait for it. The queue is dropped after as long again, when no send can be on its way. */
const REPLIES_LAST = "interval '1 hour'";

/** Opens, renews and ends leases, and tells a bus where there is work. */
export function leases(schema: string): string {
  const messages = `${schema}.queue_messages`;
  return `
-- Gives no lease if the queue is missing. A reply queue is created here, by the bus that owns it.
create function ${schema}.queue_open(queue_name text, purpose text, types json, duration interval) returns text
language plpgsql as $body$
declare
  q ${schema}.queues;
  lease bigint;
begin
  if purpose = 'replies' then
    insert into ${schema}.queues (name, max_messages, expires_at)
    values (queue_name, 1000000, statement_timestamp() + ${REPLIES_LAST})
    on conflict (name) do update set expires_at = excluded.expires_at;
  end if;
  select * into q from ${schema}.queues where name = queue_name;
  if not found then
    return '{}';
  end if;
  if purpose <> 'browse' then
    insert into ${schema}.queue_leases (queue, receiving, expires_at)
    values (q.id, purpose <> 'remove', statement_timestamp() + duration) returning id into lease;
  end if;
  return json_build_object(
    'queue', q.id, 'ordered', q.ordered, 'lease', coalesce(lease, 0), 'broker', (select id from ${schema}.queue_broker),
    'lastParked', case when purpose in ('browse', 'remove') then
      (select max(id) from ${messages} where state = 'parked' and queue = q.id) end,
    'unsubscribed', array(
      select wanted from json_array_elements_text(types) as wanted
      where not exists (select from ${schema}.queue_subscriptions where type = wanted and queue = q.id)
    )
  );
end $body$;

-- Gives back what the leases that have run out were holding. It waits for nobody: a lease stays, ended, while a
-- transaction has one of its messages locked. Then it deletes what departed buses have left.
create function ${schema}.queue_tidy() returns void ${FIXED_PLANS} as $body$
declare
  ended record;
begin
  for ended in
    select id, queue from ${schema}.queue_leases where expires_at < statement_timestamp() for update skip locked
  loop
    update ${messages} set state = 'ready', holder = null where ctid = any (array(
      select ctid from ${messages} where state = 'held' and queue = ended.queue and holder = ended.id
      for update skip locked
    ));
    if exists (select from ${messages} where state = 'held' and queue = ended.queue and holder = ended.id) then
      update ${schema}.queue_leases set expires_at = '-infinity' where id = ended.id;
    else
      delete from ${schema}.queue_leases where id = ended.id;
    end if;
  end loop;
  perform ${schema}.drop_queue(name) from (
    select name from ${schema}.queues where expires_at < statement_timestamp() - ${REPLIES_LAST}
    limit 10 for update skip locked
  ) as abandoned;
  delete from ${schema}.queue_receipts where batch = any (array(
    select batch from ${schema}.queue_receipts where written_at < statement_timestamp() - interval '7 days'
    limit 1000 for update skip locked
  ));
end $body$;

-- The one statement of an idle bus. With no duration it renews nothing, and writes nothing.
create function ${schema}.queue_poll(own bigint[], watched integer[], duration interval, tidies boolean)
returns text ${FIXED_PLANS} as $body$
begin
  if duration is not null then
    update ${schema}.queue_leases set expires_at = statement_timestamp() + duration
    where id = any (own) and expires_at > '-infinity';
    update ${schema}.queues set expires_at = statement_timestamp() + ${REPLIES_LAST}
    where id = any (array(select queue from ${schema}.queue_leases where id = any (own)))
      and expires_at + interval '1 minute' < statement_timestamp() + ${REPLIES_LAST};
    perform ${schema}.queue_tidy() where tidies;
  end if;
  return json_build_object(
    'standing', array(select id from ${schema}.queue_leases where id = any (own) and expires_at > '-infinity'),
    'ready', array(
      select target from unnest(watched) as target
      where (select true from ${messages} where state = 'ready' and queue = target limit 1)
        or (select due <= statement_timestamp() + interval '1 second' from ${messages}
          where state = 'delayed' and queue = target order by due limit 1)
    )
  );
end $body$;
`;
}
