import type { SagaId, SagaQuery, SagaRow } from "@ackord/core/adapter";
import type { Row } from "../database.js";
import { epoch, interval, type Session } from "./session.js";

const COLUMNS = `saga, key, state::text, version::text, timeouts::text, (expires_at is not null)::text as completed,
  floor(extract(epoch from started_at) * 1000)::text as started,
  floor(extract(epoch from updated_at) * 1000)::text as updated`;

export async function lockSaga(session: Session, { saga, key }: SagaId): Promise<SagaRow | undefined> {
  const [row] = await session.query(
    `select ${COLUMNS} from ${session.schema}.lock_saga($1::text, $2::text)`,
    saga,
    key,
  );
  return row && toSagaRow(row);
}

export async function getSaga(session: Session, { saga, key }: SagaId): Promise<SagaRow | undefined> {
  const text = `select ${COLUMNS} from ${session.schema}.sagas where saga = $1::text and key = $2::text`;
  const [row] = await session.query(text, saga, key);
  return row && toSagaRow(row);
}

export async function listSagas(
  session: Session,
  { saga, completed, idleFor, overdue }: SagaQuery,
  after: SagaId | undefined,
  limit: number,
): Promise<SagaRow[]> {
  const conditions = [
    "(saga, key) > ($1::text, $2::text)",
    saga !== undefined && "saga = $4::text",
    completed !== undefined && `expires_at is ${completed ? "not null" : "null"}`,
    idleFor !== undefined && `${session.now()} - updated_at >= ${interval(idleFor)}`,
    overdue &&
      `exists (select from json_each(timeouts) where (value ->> 'due')::numeric <= (${epoch(session.now())})::numeric)`,
  ];
  const rows = await session.query(
    `select ${COLUMNS} from ${session.schema}.sagas where ${conditions.filter(Boolean).join(" and ")}
     order by saga, key limit $3::text::integer`,
    after?.saga ?? "",
    after?.key ?? "",
    String(limit),
    ...(saga === undefined ? [] : [saga]),
  );
  return rows.map(toSagaRow);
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
