import { StoreError } from "@ackord/core";
import type { OutboxMessage } from "@ackord/core/adapter";
import { hashOf } from "./outbox-hash.js";
import { arrayOf, type Session } from "./session.js";

/** Lets a transaction that has no messages commit. */
export const FINISH_TRANSACTION = "close ackord_transaction";

/** Adds a transaction's last messages, and lets it commit. */
export async function finishTransaction(session: Session, messages: readonly OutboxMessage[]): Promise<void> {
  await session.run(`select ${call(session, "finish_transaction")} as done`, ...toValues(messages));
}

/** On a pool, or after a COMMIT or ROLLBACK, the statement has a transaction of its own, and adds nothing. */
export async function addMessages(
  session: Session,
  transaction: string,
  messages: readonly OutboxMessage[],
): Promise<void> {
  const rows = await session.query(
    `select ${call(session, "add_messages")} as done where pg_current_xact_id_if_assigned()::text = $3::text`,
    ...toValues(messages),
    transaction,
  );
  if (rows.length === 0) throw notInTransaction();
}

export function notInTransaction(): StoreError {
  return new StoreError(
    "broken",
    "The outbox needs an open transaction, and got a pool or one that has ended",
  );
}

function call({ schema, now }: Session, name: string): string {
  return `${schema}.${name}($1::text::json, $2::text::bigint[], ${now()})`;
}

/** A message as the store's functions read it from JSON. */
export function toRow({ broker, lane, envelope, body }: OutboxMessage): Record<string, string | undefined> {
  return {
    broker: hashOf(broker),
    lane: lane === undefined ? undefined : hashOf(lane),
    envelope,
    body: body.toString("base64"),
  };
}

export function toValues(messages: readonly OutboxMessage[]): [messages: string, lanes: string] {
  const rows = messages.map(toRow);
  // In one order, so that two of these statements never wait for each other.
  const lanes = [...new Set(rows.flatMap(({ lane }) => lane ?? []))].sort();
  return [JSON.stringify(rows), arrayOf(lanes)];
}
