/** Makes a function's plans use indexes, whatever size the outbox had when they were made. */
export const BY_INDEX =
  "language plpgsql set enable_seqscan = off set enable_bitmapscan = off set jit = off set plan_cache_mode = force_generic_plan";

/** A time that has passed on every clock. */
export const LONG_AGO = "'0001-01-01 00:00+00'::timestamptz";

/** Above read committed, a statement that has waited for a lock does not see what the holder did. */
export const SEES_LATEST = "current_setting('transaction_isolation') = 'read committed'";

/** The outbox's oid. A `regclass` literal cannot hold the escapes that a quoted schema may have. */
export function outboxOid(schema: string): string {
  return `(select typrelid from pg_type where oid = pg_typeof(null::${schema}.outbox))`;
}

/** Changes to the rows' states take turns, so that each sees what the last one did. */
export function takeTurn(schema: string): string {
  return `perform pg_advisory_xact_lock(1633905519, hashtext($name$${schema}$name$))`;
}

/** Roles that were granted the outbox go on working, with no new grant for these tables. */
export function grantLikeOutbox(schema: string, ...tables: string[]): string {
  return `declare
  given record;
begin
  for given in
    select privilege_type, case grantee when 0 then 'public' else grantee::regrole::text end as role
    from pg_class, aclexplode(relacl)
    where oid = ${outboxOid(schema)} and grantee <> relowner
  loop
    execute 'grant ' || given.privilege_type
      || $on$ on ${tables.map((table) => `${schema}.${table}`).join(", ")} to $on$ || given.role;
  end loop;
end;`;
}
