import type { SagaId, SagaPlace, SagaQuery, SagaRecord, SagaRow } from "@ackord/core/adapter";
import type { Row } from "../database.js";
import { epoch, interval, type Session } from "./session.js";

const UPDATED = "floor(extract(epoch from updated_at) * 1000)";
const COLUMNS = `saga, key, state::text, version::text, timeouts::text, (expires_at is not null)::text as completed,
  floor(extract(epoch from started_at) * 1000)::text as started,
  ${UPDATED}::text as updated`;

/** Every step runs this, so it asks for one piece of text, which is cheaper to plan than rows. */
export async function lockSaga(session: Session, { saga, key }: SagaId): Promise<SagaRecord | undefined> {
  const found = await session.text(
    `select json_build_array(state::text, version, timeouts::text, expires_at is not null)
     from ${session.schema}.lock_saga($1::text, $2::text)`,
    saga,
    key,
  );
  if (found === "") return undefined;
  const [state, version, timeouts, completed] = JSON.parse(found) as [string, number, string, boolean];
  return { state, version, timeouts, completed };
}

export async function getSaga(session: Session, { saga, key }: SagaId): Promise<SagaRow | undefined> {
  const text = `select ${COLUMNS} from ${session.schema}.sagas where saga = $1::text and key = $2::text`;
  const [row] = await session.query(text, saga, key);
  return row && toSagaRow(row);
}

export async function listSagas(
  session: Session,
  { saga, key, completed, idleFor, overdue, order }: SagaQuery,
  after: SagaPlace | undefined,
  limit: number,
): Promise<SagaRow[]> {
  const values: string[] = [];
  const given = (value: string | number): string => `$${values.push(String(value))}::text`;
  const columns = [...(order ? [UPDATED] : []), "saga", "key"];
  const place = after && [
    ...(order ? [`${given(after.updatedAt ?? 0)}::bigint`] : []),
    given(after.saga),
    given(after.key),
  ];
  const [beyond, direction] = order === "newest" ? ["<", "desc"] : [">", "asc"];
  const conditions = [
    "true",
    place && `(${columns.join()}) ${beyond} (${place.join()})`,
    saga !== undefined && `saga = ${given(saga)}`,
    key !== undefined && `key = ${given(key)}`,
    key !== undefined && saga === undefined && `saga = any (${everySaga(session)})`,
    completed !== undefined && `expires_at is ${completed ? "not null" : "null"}`,
    idleFor !== undefined && `${session.now()} - updated_at >= ${interval(idleFor)}`,
    overdue &&
      `exists (select from json_each(timeouts) where (value ->> 'due')::numeric <= (${epoch(session.now())})::numeric)`,
  ];
  const rows = await session.query(
    `select ${COLUMNS} from ${session.schema}.sagas where ${conditions.filter(Boolean).join(" and ")}
     order by ${columns.map((column) => `${column} ${direction}`).join()} limit ${given(limit)}::integer`,
    ...values,
  );
  return rows.map(toSagaRow);
}

/** The sagas' names, each found by one step in the primary key. With them, that index can find a key. */
function everySaga({ schema }: Session): string {
  return `array(with recursive names (name) as (
    select min(saga) from ${schema}.sagas
    union all select (select min(saga) from ${schema}.sagas where saga > name) from names where name is not null
  ) select name from names)`;
}

function toSagaRow({ saga, key, state, version, timeouts, completed, started, updated }: Row): SagaRow {
  return {
    saga: saga as string,
    key: key as string,
    state: state as string,
    version: Number(version),
    timeouts: timeouts as string,
    completed: completed === "true",
    startedAt: Number(started),
    updatedAt: Number(updated),
  };
}
