import type { Row } from "../database.js";

const TEXT = 25;

/** Takes the place of the application's conversions of text. */
const AS_IS: Record<"parsers" | "serializers", Record<number, (value: string) => string>> = {
  parsers: { [TEXT]: String },
  serializers: { [TEXT]: String },
};

/** PGlite, or one of its transactions. */
export interface PgliteQueryable {
  query(text: string, values: string[], options: typeof AS_IS): Promise<{ rows: unknown[] }>;
}

export async function queryPglite(target: PgliteQueryable, text: string, values: string[]): Promise<Row[]> {
  return (await target.query(text, values, AS_IS)).rows as Row[];
}
