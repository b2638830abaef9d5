import { z } from "zod";
import type { Page } from "../api.js";

/** Which page is wanted. `after` is a place, which a route has parsed with {@link place}. */
export interface Paging<Place> {
  readonly limit: number;
  readonly after?: Place | undefined;
}

/** Reads what a page gave as `next`. */
export function place<Place>(shape: z.ZodType<Place>): z.ZodType<Place | undefined> {
  const json = z.string().transform((text, context): unknown => {
    try {
      return JSON.parse(text);
    } catch {
      context.addIssue("names no page");
      return z.NEVER;
    }
  });
  return json.pipe(shape).optional();
}

export async function pageOf<Entry, Row>(
  entries: AsyncIterable<Entry>,
  limit: number,
  toRow: (entry: Entry) => Row,
  placeOf: (row: Row) => unknown,
): Promise<Page<Row>> {
  const rows: Row[] = [];
  for await (const entry of entries) {
    if (rows.length === limit) return { rows, next: JSON.stringify(placeOf(rows.at(-1) as Row)) };
    rows.push(toRow(entry));
  }
  return { rows, next: undefined };
}
