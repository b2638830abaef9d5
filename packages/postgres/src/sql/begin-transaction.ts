import { createHash } from "node:crypto";
import type { Row } from "../database.js";
import { askForRow } from "./answer.js";
import { arrayOf, interval, optionalText, type Session } from "./session.js";

/** The first statement of a transaction, and how to read its result. */
export interface Beginning {
  /** It holds only digests and numbers, and so needs no parameter. Its row has the transaction's `id`. */
  readonly text: string;
  duplicates(rows: readonly Row[]): Set<string>;
}

export function beginTransaction(session: Session, keys: readonly string[], retention: number): Beginning {
  const digests = keys.map(digestOf);
  // In one order, so that two batches never wait for each other.
  const sorted = arrayOf(digests.toSorted());
  const expiry = `${session.now()} + ${interval(retention)}`;
  return {
    text: askForRow({
      written: `${session.schema}.begin_transaction('${sorted}', ${expiry})`,
      id: "pg_current_xact_id()::text",
    }),
    duplicates([row]) {
      const written = new Set(optionalText(row?.["written"])?.replaceAll("-", "").split(","));
      return new Set(keys.filter((_, index) => !written.has(digests[index] as string)));
    },
  };
}

/** A key may be too long for an index, or hold a NUL. Stored rows depend on this form. */
export function digestOf(key: string): string {
  return createHash("sha256").update(key).digest("hex").slice(0, 32);
}
