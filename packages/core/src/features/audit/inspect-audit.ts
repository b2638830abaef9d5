import { z } from "zod";
import { toError } from "../../base/errors.js";
import { parseOptions } from "../../base/options.js";
import type { AuditDriver } from "../../seam/audit.js";
import type { Store } from "../../seam/store.js";
import { type InspectOptions, storeReader } from "../transactions/store-reader.js";
import { buildTree } from "./build-tree.js";
import { type GapRecord, gapsAffecting, missingCause, unreadableStore } from "./gaps.js";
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
  return {
    async trace(given) {
      const wanted = parseOptions("id to trace", term, given);
      // A store that fails is asked no more. The others still tell their part, until none is left.
      const failures = new Map<number, Error>();
      const askAll = async <Item>(request: (audit: AuditDriver) => Promise<Item[]>): Promise<Item[]> => {
        const answers = readers.map(async (ask, place): Promise<Item[]> => {
          try {
            return failures.has(place) ? [] : await ask(({ audit }) => request(audit));
          } catch (error) {
            if (failures.set(place, toError(error)).size === readers.length) throw error;
            return [];
          }
        });
        return (await Promise.all(answers)).flat();
      };
      // First, since a process that catches up in between must not hide a gap in the records that were read.
      const notes = await askAll((audit) => audit.notes(MAX_NOTES));
      const { records, truncated } = await gatherRecords(
        (...call) => askAll((audit) => audit.find(...call)),
        wanted,
      );
      const { roots, all, orphans } = buildTree(records);
      const gaps = [
        ...[...failures].map(([place, error]) => unreadableStore(place, readers.length, error)),
        ...gapsAffecting(
          all,
          notes.map(({ text, hasLapsed }) => ({ gap: JSON.parse(text) as GapRecord, hasLapsed })),
        ).slice(-MAX_GAPS),
        ...orphans.slice(0, truncated ? 0 : MAX_GAPS).map(missingCause),
      ];
      // A store may have been given twice.
      const distinct = new Map(gaps.map((gap) => [gap.message, gap]));
      return { messages: roots, gaps: [...distinct.values()], truncated };
    },
  };
}
