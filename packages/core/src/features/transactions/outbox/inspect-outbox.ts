import { z } from "zod";
import { parseOptions } from "../../../base/options.js";
import type { ListedRow, OutboxStatus, RowQuery } from "../../../seam/outbox.js";
import type { Store } from "../../../seam/store.js";
import type { Transport } from "../../../seam/transport.js";
import { type InspectOptions, storeReader } from "../store-reader.js";
import { adopt, type AdoptOptions } from "./adopt.js";
import { strandedOf, type StrandedRows, sumOf } from "./census.js";
import { readEnvelope } from "./stored-message.js";

/** A message that waits in an outbox, or is set aside. The fields about the message are missing if its row is damaged. */
export interface OutboxEntry {
  /** Names it to `retry` and `discard`. */
  readonly row: string;
  /** The message's identity. */
  readonly sendId: string | undefined;
  /** The name of its type. */
  readonly type: string | undefined;
  /** The endpoint of a send. Missing for a publish. */
  readonly endpoint: string | undefined;
  /** Milliseconds since it was written. */
  readonly age: number;
  /** How often the broker has refused it. */
  readonly refusals: number;
  /** Why it last failed. */
  readonly error: string | undefined;
  /** Whether the relays have given up on it. */
  readonly setAside: boolean;
  /** Differs each time that it is set aside. */
  readonly version: string;
}

/** Which rows to list. By default all, oldest first. */
export interface OutboxFilter {
  /** Only those that are set aside. */
  readonly setAside?: boolean | undefined;
  /** Only those that have failed, whether they are set aside or still being tried. */
  readonly failing?: boolean | undefined;
  /** Only these. */
  readonly rows?: readonly string[] | undefined;
  /** Reverses the order. */
  readonly newestFirst?: boolean | undefined;
  /** Goes on behind this row. */
  readonly after?: string | undefined;
}

/** Rows by number, or as they were listed. A row given in that way is left if it has failed again since. */
export type OutboxSelection = readonly (string | Pick<OutboxEntry, "row" | "version">)[] | "all";

/** An operator's view of an outbox. Only `adopt` needs a broker. */
export interface OutboxInspector {
  /** Counts the rows. */
  status(): Promise<OutboxStatus>;
  /** Lists rows, in bounded memory. */
  browse(filter?: OutboxFilter): AsyncIterable<OutboxEntry>;
  /** Gives rows that are set aside back to the relays, and says how many. They keep their send ids. */
  retry(rows: OutboxSelection): Promise<number>;
  /** Deletes rows that are set aside, and says how many. A row that still waits is never deleted. */
  discard(rows: OutboxSelection): Promise<number>;
  /** The brokers that rows wait for, and on which no bus is connected. */
  stranded(): Promise<StrandedRows[]>;
  /** Gives another broker's rows and timers to this transport's, and says how many. Those that are set aside stay so. */
  adopt(transport: Transport, options?: AdoptOptions): Promise<number>;
}

const PAGE = 200;

const rowNumber = z.string().regex(/^\d{1,18}$/, "must be a row's number");
const browseFilter = z.strictObject({
  setAside: z.boolean().optional(),
  failing: z.boolean().optional(),
  rows: z.array(rowNumber).optional(),
  newestFirst: z.boolean().optional(),
  after: rowNumber.optional(),
});
const listedRow = z.object({ row: rowNumber, version: z.string() });
const selection = z.union([z.literal("all"), z.array(z.union([rowNumber, listedRow]))]);

/** Lists, retries and discards what is in a store's outbox. */
export function inspectOutbox(store: Store, options: InspectOptions = {}): OutboxInspector {
  const ask = storeReader(store, options);

  async function* pages(query: RowQuery, after?: string): AsyncGenerator<ListedRow[]> {
    do {
      const page = await ask(({ outbox }) => outbox.list(query, after, PAGE));
      yield page;
      after = page[PAGE - 1]?.id;
    } while (after !== undefined);
  }

  async function change(action: "retry" | "discard", given: unknown): Promise<number> {
    const rows = parseOptions(`rows to ${action}`, selection, given);
    if (rows !== "all") {
      const ids = rows.map((each) => (typeof each === "string" ? each : each.row));
      const versions = rows
        .filter((each) => typeof each !== "string")
        .map(({ row, version }) => [row, version] as const);
      return ask(({ outbox }) => outbox[action](ids, Object.fromEntries(versions)));
    }
    let count = 0;
    for await (const page of pages({ setAside: true }))
      count += await ask(({ outbox }) => outbox[action](page.map(({ id }) => id)));
    return count;
  }

  return {
    status: async () => sumOf((await ask(({ outbox }) => outbox.status())).brokers),
    stranded: async () => strandedOf((await ask(({ outbox }) => outbox.status())).brokers),
    adopt: (transport, given = {}) => adopt(ask, transport, given),
    async *browse(filter = {}) {
      const { after, ...query } = parseOptions("filter", browseFilter, filter);
      for await (const page of pages(query, after)) yield* page.map(toEntry);
    },
    retry: (rows) => change("retry", rows),
    discard: (rows) => change("discard", rows),
  };
}

function toEntry(row: ListedRow): OutboxEntry {
  const { id, age, refusals, error, setAside, version } = row;
  const entry = {
    row: id,
    sendId: undefined,
    type: undefined,
    endpoint: undefined,
    age,
    refusals,
    error,
    setAside,
    version,
  };
  try {
    const { sendId, type, route, destination } = readEnvelope(row);
    return { ...entry, sendId, type, endpoint: route === "send" ? destination : undefined };
  } catch {
    // The relay records why it cannot be read.
    return entry;
  }
}
