import { type AuditRecord, identityOf, type SentMessage } from "./audit-record.js";
import type { Handling, TracedMessage, TraceStep } from "./trace.js";

/** A longer chain goes on as a tree of its own, so that nothing which walks a trace runs out of stack. */
const MAX_DEPTH = 200;

/** A message while the tree is being built. */
interface Node {
  /** Oldest first. */
  readonly records: AuditRecord[];
  /** The first record that lists it among its sends. */
  sending?: { readonly sent: SentMessage; readonly by: AuditRecord };
  /** The record of the handler that sent it, also where that does not list it. */
  cause?: AuditRecord | undefined;
}

/** A forest of messages, and some lists of what is in it. */
export interface Forest {
  readonly roots: TracedMessage[];
  readonly all: TracedMessage[];
  /** The roots that name a cause of which there is no record. */
  readonly orphans: TracedMessage[];
}

/** Puts each message under the handling that sent it. Each appears once, whatever the records claim. */
export function buildTree(unsorted: readonly AuditRecord[]): Forest {
  const records = unsorted.toSorted((a, b) => a.at - b.at || a.serial - b.serial);
  const nodes = link(records);
  const children = groupBy(nodes, ({ cause }) => cause);
  const forest: Forest = { roots: [], all: [], orphans: [] };
  const placed = new Set<Node>();

  const toMessage = (node: Node, depth: number): TracedMessage => {
    placed.add(node);
    const toHandling = ([endpoint, own]: [string, AuditRecord[]]): Handling => {
      const below = depth < MAX_DEPTH ? own.flatMap((record) => children.get(record) ?? []) : [];
      const unlisted = own.reduce((most, record) => Math.max(most, record.unlisted ?? 0), 0);
      return {
        endpoint,
        outcome: standingOf(own),
        steps: own.flatMap((record, at) => stepsOf(record, own[at - 1])),
        sent: below.flatMap((child) => (placed.has(child) ? [] : toMessage(child, depth + 1))),
        unlisted: Math.max(0, unlisted - below.filter(({ sending }) => !sending).length),
      };
    };
    const handlings = [...groupBy(node.records, ({ endpoint }) => endpoint)].map(toHandling);
    const message = { ...describe(node, records), handlings };
    forest.all.push(message);
    return message;
  };

  // What is left after the true roots is too deep, or is a cycle of ids.
  for (const node of [...nodes.filter(({ cause }) => !cause), ...nodes]) {
    if (placed.has(node)) continue;
    const root = toMessage(node, 0);
    forest.roots.push(root);
    if (!node.cause && root.causationId !== undefined) forest.orphans.push(root);
  }
  forest.roots.sort((a, b) => a.at.getTime() - b.at.getTime());
  return forest;
}

/** Gives the messages that were listed as sends, in that order, and then the others. */
function link(records: readonly AuditRecord[]): Node[] {
  const recorded = groupBy(records, identityOf);
  const nodes = new Map<string, Node>();
  for (const by of records) {
    for (const sent of by.sent ?? []) {
      const identity = identityOf(sent);
      if (!nodes.has(identity))
        nodes.set(identity, { records: recorded.get(identity) ?? [], sending: { sent, by }, cause: by });
    }
  }
  const byId = groupBy(records, ({ id }) => id);
  for (const [identity, own] of recorded) {
    if (nodes.has(identity)) continue;
    const { causationId, type, sentType } = own[0] as AuditRecord;
    const named = (causationId === undefined ? [] : (byId.get(causationId) ?? [])).filter(
      (each) => !own.includes(each),
    );
    // Several endpoints may have handled the cause. A timeout that an operator fired has a new id, and the same type.
    const cause =
      named.find(({ sent }) => sent?.some((each) => each.type === (sentType ?? type))) ??
      named.find(({ unlisted }) => unlisted) ??
      named.findLast(({ outcome }) => outcome !== "handled");
    nodes.set(identity, { records: own, cause });
  }
  return [...nodes.values()];
}

function describe({ records, sending }: Node, all: readonly AuditRecord[]): Omit<TracedMessage, "handlings"> {
  const [first] = records;
  const { sent, by } = sending ?? {};
  const { id, type } = (first ?? sent) as AuditRecord | SentMessage;
  return {
    id,
    type,
    key: first?.key,
    correlationId: first?.correlationId,
    causationId: by?.id ?? first?.causationId,
    at: new Date(by?.at ?? (first as AuditRecord).at - (first?.duration ?? 0)),
    sentAs: sent?.as,
    to: sent?.to,
    timer: sent?.as === "timer" ? sent.timer : undefined,
    due: sent?.due === undefined ? undefined : new Date(sent.due),
    cancelled: !first && sending !== undefined && wasCancelled(sending, all),
  };
}

function wasCancelled({ sent, by }: NonNullable<Node["sending"]>, all: readonly AuditRecord[]): boolean {
  const { timer, due = Infinity } = sent;
  if (timer === undefined) return false;
  const ends = ({ at, cancelled, sent: later }: AuditRecord): boolean =>
    at < due &&
    (cancelled?.includes(timer) || later?.some((each) => each.timer === timer && each.id !== sent.id)) ===
      true;
  return all.slice(all.indexOf(by) + 1).some(ends);
}

/** A duplicate changes nothing, and a replay's record may be dated after the run that it caused. */
function standingOf(records: readonly AuditRecord[]): Handling["outcome"] {
  const telling = records.filter(({ outcome }) => outcome !== "skipped");
  const last = telling.at(-1)?.outcome ?? "skipped";
  return last !== "parked" && telling.some(({ outcome }) => outcome === "handled") ? "handled" : last;
}

/** A replay by a tool that has no audit shows only in what follows it. */
function stepsOf(record: AuditRecord, before: AuditRecord | undefined): TraceStep[] {
  const wasReplayed = before?.outcome === "parked" && record.attempt !== undefined;
  return [...(wasReplayed ? [toStep({ outcome: "replayed" })] : []), toStep(record)];
}

function toStep(record: Partial<AuditRecord> & Pick<AuditRecord, "outcome">): TraceStep {
  const { outcome, at, attempt, duration, delay, error, saga, batch } = record;
  return {
    outcome,
    at: at === undefined ? undefined : new Date(at),
    attempt,
    duration,
    delay,
    error,
    saga,
    batch,
  };
}

/** `Map.groupBy` needs Node 21. */
function groupBy<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}
