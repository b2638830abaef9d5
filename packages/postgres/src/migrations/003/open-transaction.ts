import { ANSWER_PREFIX } from "../../sql/answer.js";
import { FIRST_MARK } from "../../sql/marks.js";

const IDLE_LIMIT = "'idle_in_transaction_session_timeout'";

/** Every transaction starts with this. As a function it is planned once for a connection, and not for each message. */
export function openTransaction(schema: string): string {
  return `
-- Answers with no row on a read-only connection. An idle limit that is already shorter stays as it is.
create function ${schema}.open_transaction(
  keys uuid[], moment timestamptz, retention float8, idle_limit integer, holds uuid[]
) returns text language plpgsql as $body$
declare
  expiry timestamptz := moment + retention * interval '1 millisecond';
  written text;
  was interval := current_setting(${IDLE_LIMIT});
  is_limited boolean := idle_limit > 0 and (was = '0' or was > idle_limit * interval '1 millisecond');
  lock_limit text := current_setting('lock_timeout');
  each_hold uuid;
  its_turn text;
  turns text[] := '{}';
  ignored text;
begin
  if current_setting('transaction_read_only') = 'on' then return '${ANSWER_PREFIX}[]'; end if;
  if cardinality(keys) = 1 then
    -- What begin_transaction does, at a sixth less of the transaction's time.
    ignored := set_config('lock_timeout', '5s', true);
    insert into ${schema}.inbox values (keys[1], expiry) on conflict do nothing;
    if found then written := keys[1]; end if;
    ignored := set_config('lock_timeout', lock_limit, true);
    execute $guard$declare ackord_transaction cursor with hold for select ${schema}.refuse_commit()$guard$;
  else
    written := ${schema}.begin_transaction(keys, expiry);
  end if;
  -- After the inbox, whose wait may be for the transaction that sets a hold.
  foreach each_hold in array holds loop
    select turn into its_turn from ${schema}.holds where id = each_hold;
    turns := array_append(turns, its_turn);
  end loop;
  ignored := ${FIRST_MARK};
  if is_limited then ignored := set_config(${IDLE_LIMIT}, idle_limit::text, true); end if;
  return format('${ANSWER_PREFIX}[{"written":"%s","id":"%s","pid":"%s","limited":%s,"turns":%s}]',
    written, pg_current_xact_id(), pg_backend_pid(), is_limited::text, array_to_json(turns));
end $body$;
`;
}
