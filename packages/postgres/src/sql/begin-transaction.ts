import { createHash } from "node:crypto";
import type { HoldCheck, HoldId } from "@ackord/core/adapter";
import type { Row } from "../database.js";
import { arrayOf, interval, optionalText, type Session } from "./session.js";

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
  const turnOf = (key: string): string =>
    `${session.schema}.held_turn('${holdDigest({ endpoint: holds.endpoint, key })}')`;
  const digests = keys.map(digestOf);
  // In one order, so that two batches never wait for each other.
  const sorted = arrayOf(digests.toSorted());
  const expiry = `${session.now()} + ${interval(retention)}`;
  const open = `${session.schema}.open_transaction('${sorted}', ${expiry}, ${Math.ceil(freezeTimeout ?? 0)})`;
  // The turns are a last row of the answer, and are read once the inbox is written.
  const withTurns = (): string =>
    `select left(opened, -1) || case when right(opened, 2) = '[]' then '' else ',' end
       || json_build_object('turns', array[${held.map(turnOf).join()}])::text || ']' as answer from ${open} as opened`;
  return {
    text: held.length === 0 ? `select ${open} as answer` : withTurns(),
    read([row, last]) {
      const id = optionalText(row?.["id"]);
      if (!row || id === undefined) return undefined;
      const written = new Set(optionalText(row["written"])?.replaceAll("-", "").split(","));
      const duplicates = new Set(keys.filter((_, index) => !written.has(digests[index] as string)));
      const turns = new Map<string, string>();
      held.forEach((key, index) => {
        const turn = optionalText((last as { turns: unknown[] }).turns[index]);
        if (turn !== undefined) turns.set(key, turn);
      });
      return { id, pid: String(row["pid"]), duplicates, turns, needsHeartbeat: row["limited"] === true };
    },
  };
}

/** A key may be too long for an index, or hold a NUL. Stored rows depend on this form. */
export function digestOf(key: string): string {
  return createHash("sha256").update(key).digest("hex").slice(0, 32);
}

/** Stored rows depend on this form. */
export function holdDigest({ endpoint, key }: HoldId): string {
  return digestOf(`${endpoint} ${key}`);
}
