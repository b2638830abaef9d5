import type { SagaId, SagaRecord } from "@ackord/core/adapter";
import { interval, type Session } from "./session.js";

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

/** Base64 has no character that means anything in an SQL string, or to a library that looks for placeholders. */
function text(value: string): string {
  return `convert_from(decode('${Buffer.from(value).toString("base64")}', 'base64'), 'utf8')`;
}
