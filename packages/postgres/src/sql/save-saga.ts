import type { SagaId, SagaRecord } from "@ackord/core/adapter";
import { interval, type Session, text } from "./session.js";

/** A statement with no parameter, so that it can travel with the COMMIT. */
export function saveSaga(
  { schema, now }: Session,
  { saga, key }: SagaId,
  { state, version, timeouts, completed }: SagaRecord,
  retention: number,
): string {
  const expiry = completed ? `${now()} + ${interval(retention)}` : "null";
  const values = [
    text(saga),
    text(key),
    `${text(state)}::json`,
    version,
    `${text(timeouts)}::json`,
    now(),
    expiry,
  ];
  return `select ${schema}.save_saga(${values.join(", ")}) as done`;
}

/** Like {@link saveSaga}, it has no parameter. */
export function removeSaga({ schema }: Session, { saga, key }: SagaId): string {
  return `delete from ${schema}.sagas where saga = ${text(saga)} and key = ${text(key)}`;
}
