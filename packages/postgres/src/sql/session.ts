import type { Row } from "../database.js";

/** Where a statement runs. Values are text both ways, bodies apart, since libraries disagree about all else. */
export interface Session {
  /** The schema's name, quoted. */
  readonly schema: string;
  /** An SQL expression for the present time. */
  readonly now: () => string;
  query(text: string, ...values: string[]): Promise<readonly Row[]>;
}

/** An SQL expression for this many milliseconds. Before version 15, a literal could hold only 24 days of them. */
export function interval(milliseconds: number): string {
  return `(${Math.ceil(milliseconds)} * interval '1 millisecond')`;
}

/** An SQL expression for the whole milliseconds from one time to a later one, as text. */
export function between(earlier: string, later: string): string {
  return `greatest(0, floor(extract(epoch from ${later} - ${earlier}) * 1000))::text`;
}

/** The text of an array of numbers or UUIDs. */
export function arrayOf(items: readonly string[]): string {
  return `{${items.join()}}`;
}

export function optionalText(value: unknown): string | undefined {
  return typeof value === "string" ? value : undefined;
}

/** Runs a statement that changes rows, and gives how many. Some libraries return rows only for a SELECT. */
export async function countChanged(session: Session, change: string, ...values: string[]): Promise<number> {
  const text = `with changed as (${change} returning 1) select count(*)::text as count from changed`;
  const [row] = await session.query(text, ...values);
  return Number(row?.["count"]);
}

/** An SQL expression for these bytes. Base64 means nothing to SQL, or to a library that looks for placeholders. */
export function bytes(value: Buffer): string {
  return `decode('${value.toString("base64")}', 'base64')`;
}

/** Some libraries give a `Uint8Array`. */
export function toBuffer(value: unknown): Buffer {
  return Buffer.isBuffer(value) ? value : Buffer.from(value as Uint8Array);
}
