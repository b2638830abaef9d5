import { StoreError } from "@ackord/core";
import type { OutboxMessage } from "@ackord/core/adapter";
import { sqlStateOf } from "../faults.js";
import { hashOf } from "./outbox-hash.js";
import { arrayOf, type Session } from "./session.js";

const NO_TRANSACTION = "25P01";

/** Lets a transaction that has no messages commit. */
export const FINISH_TRANSACTION = "close ackord_transaction";

/** Adds a transaction's last messages, and lets it commit. `also` is a call to make in the same round trip. */
export async function finishTransaction(
  session: Session,
  messages: readonly OutboxMessage[],
  also?: string,
): Promise<void> {
  await session.run(
    `select ${call(session, "finish_transaction", messages)} as done${also ? `, ${also} as also` : ""}`,
    ...toValues(messages),
  );
}

/** On a pool, or after a COMMIT or ROLLBACK, the statement has a transaction of its own, and adds nothing. */
export async function addMessages(
  session: Session,
  transaction: string,
  messages: readonly OutboxMessage[],
): Promise<void> {
  const rows = await session.query(
    `select ${call(session, "add_messages", messages)} as done where pg_current_xact_id_if_assigned()::text = $3::text`,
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

/**
 * Adds messages at this very point of the transaction, as `role`. Both statements are asked for at once, so no later one
 * of the application's comes first. Only a block can change the role and back, and it takes no parameters, so they pass
 * through a setting. On a pool, or after a COMMIT or ROLLBACK, that setting is gone by then.
 */
export async function addAtOnce(
  session: Session,
  role: string,
  messages: readonly OutboxMessage[],
): Promise<void> {
  const block = `do $add$
    declare
      given text[] := nullif(current_setting('ackord.add', true), '');
      was text := current_setting('role');
      ignored text;
    begin
      if given is null then raise no_active_sql_transaction; end if;
      if was <> given[1] then ignored := set_config('role', given[1], true); end if;
      ignored := ${session.schema}.add_messages(${withAttachments(session, "given[2]::json", messages)}, given[3]::bigint[], ${session.now()});
      if was <> given[1] then ignored := set_config('role', was, true); end if;
      ignored := set_config('ackord.add', '', true);
    end $add$`;
  const give =
    "select set_config('ackord.add', array[$1::text, $2::text, $3::text]::text, true) is null as done";
  const outcomes = await Promise.allSettled([
    session.run(give, role, ...toValues(messages)),
    session.run(block),
  ]);
  const failure = outcomes.find((outcome) => outcome.status === "rejected");
  if (failure) throw sqlStateOf(failure.reason) === NO_TRANSACTION ? notInTransaction() : failure.reason;
}

function call(session: Session, name: string, messages: readonly OutboxMessage[]): string {
  const json = withAttachments(session, "$1::text::json", messages);
  return `${session.schema}.${name}(${json}, $2::text::bigint[], ${session.now()})`;
}

/** The SQL expression `json`, which holds these messages, made to store their attachments too. */
export function withAttachments(
  { schema, now }: Pick<Session, "schema" | "now">,
  json: string,
  messages: readonly (OutboxMessage | undefined)[],
): string {
  return messages.some((message) => message?.attachment)
    ? `${schema}.store_attachments(${json}::json, ${now()})`
    : json;
}

/** A message as the store's functions read it from JSON. */
export function toRow({
  broker,
  lane,
  envelope,
  body,
  attachment,
}: OutboxMessage): Record<string, string | undefined> {
  return {
    broker: hashOf(broker),
    lane: lane === undefined ? undefined : hashOf(lane),
    envelope,
    body: body.toString("base64"),
    attachment_key: attachment?.key,
    attachment: attachment?.bytes.toString("base64"),
  };
}

export function toValues(messages: readonly OutboxMessage[]): [messages: string, lanes: string] {
  const rows = messages.map(toRow);
  // In one order, so that two of these statements never wait for each other.
  const lanes = [...new Set(rows.flatMap(({ lane }) => lane ?? []))].sort();
  return [JSON.stringify(rows), arrayOf(lanes)];
}
