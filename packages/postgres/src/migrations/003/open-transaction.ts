import { ANSWER_PREFIX } from "../../sql/answer.js";
import { FIRST_MARK } from "../../sql/marks.js";

const IDLE_LIMIT = "'idle_in_transaction_session_timeout'";

/** Every transaction starts with this. As a function it is planned once for a connection, and not for each message. */
export function openTransaction(schema: string): string {
  return `
-- Answers with no row on a read-only connection. An idle limit that is already shorter stays as it is.
create function ${schema}.open_transaction(keys uuid[], expiry timestamptz, idle_limit integer) returns text
language plpgsql as $body$
declare
  written text;
  was interval := current_setting(${IDLE_LIMIT});
  is_limited boolean := idle_limit > 0 and (was = '0' or was > idle_limit * interval '1 millisecond');
  ignored text;
begin
  if current_setting('transaction_read_only') = 'on' then return '${ANSWER_PREFIX}[]'; end if;
  written := ${schema}.begin_transaction(keys, expiry);
  ignored := ${FIRST_MARK};
  if is_limited then ignored := set_config(${IDLE_LIMIT}, idle_limit::text, true); end if;
  return format('${ANSWER_PREFIX}[{"written":"%s","id":"%s","pid":"%s","limited":%s}]',
    written, pg_current_xact_id(), pg_backend_pid(), is_limited::text);
end $body$;
`;
}
