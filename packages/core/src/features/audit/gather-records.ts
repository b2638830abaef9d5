import { type AuditRecord, clip, flowOf, identityOf, readRecord } from "./audit-record.js";

/** A key or a correlation id may have millions of records, and a trace must stay quick and readable. */
const MAX_MATCHES = 1_000;
const MAX_FLOWS = 20;
const MAX_RECORDS = 2_000;
/** How many hops are followed outside the flows that matched, and how many ids in each. */
const MAX_HOPS = 10;
const MAX_IDS = 200;

/** Gives the newest `limit` records that have one of the terms, or more if there are several stores. */
export type FindRecords = (terms: readonly string[], limit: number) => Promise<readonly string[]>;

/** Collects the flows that a term belongs to, what led to them, and what they led to under other correlation ids. */
export async function gatherRecords(
  find: FindRecords,
  given: string,
): Promise<{ records: AuditRecord[]; truncated: boolean }> {
  // Records are kept by their text to drop repeats, since a batch whose answer was lost is written twice.
  const kept = new Map<string, AuditRecord>();
  let truncated = false;
  const fetch = async (
    terms: readonly string[],
    limit: number,
    isWanted: (record: AuditRecord) => boolean,
  ): Promise<[string, AuditRecord][]> => {
    const texts = terms.length > 0 ? await find(terms, limit) : [];
    truncated ||= texts.length >= limit;
    return texts
      .map((text): [string, AuditRecord] => [text, readRecord(text)])
      .filter(([, record]) => isWanted(record));
  };
  const keep = (found: readonly [string, AuditRecord][]): AuditRecord[] =>
    found.flatMap(([text, record]) => (kept.has(text) ? [] : (kept.set(text, record), record)));
  const some = (terms: Iterable<string>, most: number): string[] => {
    const distinct = [...new Set(terms)];
    truncated ||= distinct.length > most;
    return distinct.slice(0, most);
  };

  const term = clip(given);
  const matches = await fetch([term], MAX_MATCHES, ({ id, correlationId, key, saga }) =>
    [id, correlationId, key, saga?.key].includes(term),
  );
  matches.sort(([, a], [, b]) => b.at - a.at);
  const flows = some(
    matches.map(([, record]) => flowOf(record)),
    MAX_FLOWS,
  );
  const isInFlows = (record: AuditRecord): boolean => flows.includes(flowOf(record));
  keep(matches.filter(([, record]) => isInFlows(record)));
  keep(await fetch(flows, MAX_RECORDS, isInFlows));

  // A cause's other sends are not followed, since one job may have started thousands of flows.
  let [descendants, ancestors] = [[...kept.values()], [...kept.values()]];
  const outsiders = new Set<AuditRecord>();
  for (let hop = 0; descendants.length + ancestors.length > 0; hop++) {
    const all = [...kept.values()];
    const recorded = new Set(all.map(identityOf));
    const listed = new Set(all.flatMap(({ sent = [] }) => sent.map(identityOf)));
    const ids = new Set(all.map(({ id }) => id));
    const sends = descendants.flatMap(({ sent = [] }) =>
      sent.filter((each) => each.as !== "reply" && !recorded.has(identityOf(each))),
    );
    const causes = new Set(
      ancestors.flatMap((each) =>
        each.causationId === undefined || ids.has(each.causationId) || listed.has(identityOf(each))
          ? []
          : each.causationId,
      ),
    );
    if (sends.length + causes.size === 0) break;
    if (hop === MAX_HOPS || kept.size >= MAX_RECORDS) {
      truncated = true;
      break;
    }
    const wanted = new Set(sends.map(identityOf));
    const terms = some([...causes, ...sends.map(({ id }) => id)], MAX_IDS);
    const found = keep(
      await fetch(terms, MAX_RECORDS, (each) => wanted.has(identityOf(each)) || causes.has(each.id)),
    );
    descendants = found.filter((each) => wanted.has(identityOf(each)));
    ancestors = found.filter((each) => !wanted.has(identityOf(each)));
    for (const ancestor of ancestors) outsiders.add(ancestor);
  }
  const recorded = new Set([...kept.values()].map(identityOf));
  return {
    records: [...kept.values()].map((each) => (outsiders.has(each) ? withOnly(recorded, each) : each)),
    truncated,
  };
}

/** The sends that were not followed must not look as if they had no outcome. */
function withOnly(followed: ReadonlySet<string>, record: AuditRecord): AuditRecord {
  const { sent: all = [], unlisted = 0 } = record;
  const sent = all.filter((each) => followed.has(identityOf(each)));
  return { ...record, sent, unlisted: unlisted + all.length - sent.length };
}
