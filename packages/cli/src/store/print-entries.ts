import { stringifyJson } from "@ackord/core/internal";
import { jsonArrayOf, type Listing } from "../terminal/listing.js";
import { countOf, note, print } from "../terminal/output.js";

/** The flags of a command that lists. */
export interface ListFlags {
  readonly limit?: number;
  readonly json?: boolean;
}

/** Prints a table and then the count, or else JSON. */
export async function printEntries<Entry>(
  entries: AsyncIterable<Entry>,
  noun: string,
  table: Listing<Entry>,
  { limit, json }: ListFlags,
): Promise<void> {
  const listing = json ? jsonArrayOf((entry: Entry) => stringifyJson(entry) ?? "null") : table;
  let count = 0;
  for await (const entry of entries) {
    await print(listing.add(entry));
    if (++count === limit) break;
  }
  await print(listing.end());
  if (!json) note(`${countOf(count, noun)}${count === limit ? ", which is the limit" : ""}`);
}
