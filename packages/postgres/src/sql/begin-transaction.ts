import { createHash } from "node:crypto";
import type { Row } from "../database.js";
import { askForRow } from "./answer.js";
import { FIRST_MARK } from "./marks.js";
import { arrayOf, interval, optionalText, type Session } from "./session.js";

const IDLE_LIMIT = "idle_in_transaction_session_timeout";

/** The first statement of a transaction, and how to read its answer. */
export interface Beginning {
  /** It holds only digests and numbers, and so needs no parameter. */
  readonly text: string;
  /** Gives `undefined` if the connection is read-only. */
  read(rows: readonly Row[]): Begun | undefined;
}

/** A transaction that has written its inbox rows. */
export interface Begun {
  readonly id: string;
  /** The server's process. */
  readonly pid: string;
  readonly duplicates: Set<string>;
  /** Whether the store has set the idle limit. A shorter one of the operator's stays as it is. */
  readonly needsHeartbeat: boolean;
}

/** `freezeTimeout` is how long the server is to wait for the transaction's next statement, if not for ever. */
export function beginTransaction(
  session: Session,
  keys: readonly string[],
  retention: number,
  freezeTimeout: number | undefined,
): Beginning {
  const digests = keys.map(digestOf);
  // In one order, so that two batches never wait for each other.
  const sorted = arrayOf(digests.toSorted());
  const expiry = `${session.now()} + ${interval(retention)}`;
  const ifWritable = (value: string): string =>
    `case current_setting('transaction_read_only') when 'off' then ${value} end`;
  return {
    text: askForRow({
      written: ifWritable(`${session.schema}.begin_transaction('${sorted}', ${expiry})`),
      id: ifWritable("pg_current_xact_id()::text"),
      pid: "pg_backend_pid()",
      mark: FIRST_MARK,
      limit: freezeTimeout === undefined ? "null" : limitIdleTime(Math.ceil(freezeTimeout)),
    }),
    read([row]) {
      const id = optionalText(row?.["id"]);
      if (!row || id === undefined) return undefined;
      const written = new Set(optionalText(row["written"])?.replaceAll("-", "").split(","));
      const duplicates = new Set(keys.filter((_, index) => !written.has(digests[index] as string)));
      return { id, pid: String(row["pid"]), duplicates, needsHeartbeat: row["limit"] !== null };
    },
  };
}

/** A key may be too long for an index, or hold a NUL. Stored rows depend on this form. */
export function digestOf(key: string): string {
  return createHash("sha256").update(key).digest("hex").slice(0, 32);
}

function limitIdleTime(milliseconds: number): string {
  return `case when current_setting('${IDLE_LIMIT}')::interval not between '1 ms' and '${milliseconds / 1000} s'
    then set_config('${IDLE_LIMIT}', '${milliseconds}', true) end`;
}
