import { z } from "zod";
import { parseOptions } from "../../base/options.js";
import type { AuditDriver } from "../../seam/audit.js";
import type { Store } from "../../seam/store.js";
import { type InspectOptions, storeReader } from "../transactions/store-reader.js";
import { buildTree } from "./build-tree.js";
import { type GapRecord, gapsAffecting, missingCause } from "./gaps.js";
import { gatherRecords } from "./gather-records.js";
import type { Trace } from "./trace.js";

const MAX_NOTES = 1_000;
const MAX_GAPS = 20;

const term = z.string().min(1);

/** An operator's view of the audit. It needs no broker. */
export interface AuditInspector {
  /** Finds the flows that have a message with this id, correlation id, key or saga key, exactly as it is written. */
  trace(term: string): Promise<Trace>;
}

/** Reads what `connect({ audit })` has recorded. Give several stores if the services do not share one. */
export function inspectAudit(stores: Store | readonly Store[], options: InspectOptions = {}): AuditInspector {
  const readers = [stores].flat().map((store) => storeReader(store, options));
  const askAll = async <Item>(request: (audit: AuditDriver) => Promise<Item[]>): Promise<Item[]> =>
    (await Promise.all(readers.map((ask) => ask(({ audit }) => request(audit))))).flat();
  return {
    async trace(given) {
      const wanted = parseOptions("id to trace", term, given);
      // First, since a process that catches up in between must not hide a gap in the records that were read.
      const notes = await askAll((audit) => audit.notes(MAX_NOTES));
      const { records, truncated } = await gatherRecords(
        (...call) => askAll((audit) => audit.find(...call)),
        wanted,
      );
      const { roots, all, orphans } = buildTree(records);
      const gaps = [
        ...gapsAffecting(
          all,
          notes.map(({ text, hasLapsed }) => ({ gap: JSON.parse(text) as GapRecord, hasLapsed })),
        ).slice(-MAX_GAPS),
        ...orphans.slice(0, truncated ? 0 : MAX_GAPS).map(missingCause),
      ];
      return { messages: roots, gaps, truncated };
    },
  };
}
