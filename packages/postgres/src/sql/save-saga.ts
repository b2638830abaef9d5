import type { SagaId, SagaRecord } from "@ackord/core/adapter";
import { bytes, interval, type Session } from "./session.js";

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

function text(value: string): string {
  return `convert_from(${bytes(Buffer.from(value))}, 'utf8')`;
}
