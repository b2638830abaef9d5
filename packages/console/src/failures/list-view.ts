import type { Failures, Group, Row, Search } from "../api.js";
import type { Entry, ParkedList } from "./parked-list.js";
import { searchFor } from "./search.js";

/** The part of a list that a screen shows. */
export interface ListQuery extends Search {
  readonly offset: number;
  /** How many groups. */
  readonly groups: number;
}

type Tally = { -readonly [Key in "count" | "newCount" | "first" | "last"]: Group[Key] };

const PAGE = 50;

export function listView(
  list: ParkedList,
  query: ListQuery,
): Omit<Failures, "reading" | "problem" | "drift" | "isQuickToRead"> {
  const { seen, readAt, isPartial, size: total } = list;
  const found = list.matching({ ...query, group: undefined });
  const matches = query.group === undefined ? found : found.filter(({ group }) => group === query.group);
  const text = query.text?.trim() ?? "";
  const isExact = searchFor(`"${text}"`);
  const tallies = talliesOf(found);
  const groups = list.groups.list().flatMap(({ group, type, error, rootCause }) => {
    const tally = tallies.get(group);
    return tally ? [{ group, type, error, rootCause, ...tally }] : [];
  });
  groups.sort((a, b) => b.count - a.count);
  // The page that was asked for may have gone with its messages.
  const offset = Math.max(0, Math.min(query.offset, PAGE * (Math.ceil(matches.length / PAGE) - 1)));
  return {
    seen,
    readAt,
    isPartial,
    total,
    matching: matches.length,
    matchingExactly: /^[^"“”]+$/.test(text)
      ? matches.filter(({ words }) => isExact(words)).length
      : matches.length,
    groups: groups.filter(({ group }, rank) => rank < query.groups || group === query.group),
    groupCount: groups.length,
    rows: matches.slice(offset, offset + PAGE).map(toRow),
    offset,
  };
}

function toRow({ ref, failure, id, correlationId, type, error, failedAt, isNew }: Entry): Row {
  return { ref, failure, id, correlationId, type, error, failedAt, isNew };
}

function talliesOf(entries: readonly Entry[]): Map<string, Tally> {
  const tallies = new Map<string, Tally>();
  for (const { group, isNew, failedAt } of entries) {
    const tally = tallies.get(group) ?? { count: 0, newCount: 0, first: undefined, last: undefined };
    tallies.set(group, tally);
    tally.count++;
    if (isNew) tally.newCount++;
    if (failedAt === undefined) continue;
    tally.first = Math.min(tally.first ?? failedAt, failedAt);
    tally.last = Math.max(tally.last ?? failedAt, failedAt);
  }
  return tallies;
}
