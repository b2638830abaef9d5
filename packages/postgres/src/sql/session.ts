import type { Row } from "../database.js";
import { ANSWER_PREFIX, askForRows, readAnswer, readText } from "./answer.js";

/** Where the store's statements run. Nothing in the application's library can change their results. */
export interface Session {
  /** The schema's name, quoted. */
  readonly schema: string;
  /** An SQL expression for the present time. */
  readonly now: () => string;
  /**
   * Runs a SELECT, or a change with RETURNING, and gives its rows as PostgreSQL writes them in JSON. So select a
   * bigint as text, and bytes through {@link hex}. Each value is text: write `$1::text::uuid`.
   */
  query(text: string, ...values: string[]): Promise<readonly Row[]>;
  /** Gives the one piece of text that a SELECT gives. For many large rows, that costs a third as much as JSON. */
  text(select: string, ...values: string[]): Promise<string>;
  /** Runs any statement, and ignores its result. */
  run(text: string, ...values: string[]): Promise<void>;
}

/** Sends one statement through the library, and gives whatever that returns. */
export type Send = (text: string, values: string[]) => Promise<unknown>;

/** `ask` sends the statements that have an answer, and `send` the others. */
export function createSession(schema: string, now: () => string, ask: Send, send: Send = ask): Session {
  return {
    schema,
    now,
    query: async (text, ...values) => readAnswer(await ask(askForRows(text), values)),
    text: async (select, ...values) =>
      readText(await ask(`select concat('${ANSWER_PREFIX}', (${select})) as answer`, values)),
    run: async (text, ...values) => {
      await send(text, values);
    },
  };
}

/** An SQL expression for this many milliseconds. Before version 15, a literal could hold only 24 days of them. */
export function interval(milliseconds: number): string {
  return `(${Math.ceil(milliseconds)} * interval '1 millisecond')`;
}

/** An SQL expression for the whole milliseconds from one time to a later one, as text. */
export function between(earlier: string, later: string): string {
  return `greatest(0, floor(extract(epoch from ${later} - ${earlier}) * 1000))::text`;
}

/** An SQL expression for a time in epoch milliseconds, as text. Before version 14, `extract` gave a float that could fall short. */
export function epoch(time: string): string {
  return `round(extract(epoch from date_trunc('milliseconds', ${time})) * 1000)::bigint::text`;
}

/** The text of an array of numbers or UUIDs. */
export function arrayOf(items: readonly string[]): string {
  return `{${items.join()}}`;
}

export function optionalText(value: unknown): string | undefined {
  return typeof value === "string" ? value : undefined;
}

/** Runs a statement that changes rows, and gives how many. */
export async function countChanged(session: Session, change: string, ...values: string[]): Promise<number> {
  const text = `with changed as (${change} returning 1) select count(*)::text as count from changed`;
  const [row] = await session.query(text, ...values);
  return Number(row?.["count"]);
}

/** An SQL expression for these bytes. Base64 means nothing to SQL, or to a library that looks for placeholders. */
export function bytes(value: Buffer): string {
  return `decode('${value.toString("base64")}', 'base64')`;
}

/** An SQL expression for this text, for a statement that can have no parameter. */
export function text(value: string): string {
  return `convert_from(${bytes(Buffer.from(value))}, 'utf8')`;
}

/** An SQL expression that selects bytes for {@link toBuffer}, whatever the server's `bytea_output`. */
export function hex(column: string): string {
  return `encode(${column}, 'hex')`;
}

export function toBuffer(value: unknown): Buffer {
  if (typeof value === "string" && !value.startsWith("\\")) return Buffer.from(value, "hex");
  throw new TypeError("A column of bytes was not selected as hex");
}
