import { hash } from "node:crypto";
import type { HoldCheck, HoldId } from "@ackord/core/adapter";
import type { Row } from "../database.js";
import { arrayOf, optionalText, type Session } from "./session.js";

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
  readonly turns: Map<string, string>;
  /** Whether the store has set the idle limit. A shorter one of the operator's stays as it is. */
  readonly needsHeartbeat: boolean;
}

/** `freezeTimeout` is how long the server is to wait for the transaction's next statement, if not for ever. */
export function beginTransaction(
  session: Session,
  keys: readonly string[],
  retention: number,
  freezeTimeout: number | undefined,
  holds: HoldCheck = { endpoint: "", keys: [] },
): Beginning {
  const held = [...new Set(holds.keys)];
  const digests = keys.map(digestOf);
  const holdIds = held.map((key) => holdDigest({ endpoint: holds.endpoint, key }));
  // Literals, since the server takes longer to resolve an operator than to write the row. The keys are in one order,
  // so that two batches never wait for each other.
  const values = `'${arrayOf(digests.toSorted())}', ${session.now()}, '${Math.ceil(retention)}', ${Math.ceil(freezeTimeout ?? 0)}, '${arrayOf(holdIds)}'`;
  return {
    text: `select ${session.schema}.open_transaction(${values}) as answer`,
    read([row]) {
      const id = optionalText(row?.["id"]);
      if (!row || id === undefined) return undefined;
      const written = new Set(optionalText(row["written"])?.replaceAll("-", "").split(","));
      const duplicates = new Set(keys.filter((_, index) => !written.has(digests[index] as string)));
      const turns = new Map<string, string>();
      held.forEach((key, index) => {
        const turn = optionalText((row["turns"] as unknown[])[index]);
        if (turn !== undefined) turns.set(key, turn);
      });
      return { id, pid: String(row["pid"]), duplicates, turns, needsHeartbeat: row["limited"] === true };
    },
  };
}

/** A key may be too long for an index, or hold a NUL. Stored rows depend on this form. */
export function digestOf(key: string): string {
  return hash("sha256", key).slice(0, 32);
}

/** Stored rows depend on this form. */
export function holdDigest({ endpoint, key }: HoldId): string {
  return digestOf(`${endpoint} ${key}`);
}
