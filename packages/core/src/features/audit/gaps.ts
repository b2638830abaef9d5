import { hideSecrets } from "../../base/secrets.js";
import type { AuditOutcome, Handling, TracedMessage, TraceGap } from "./trace.js";

/** The endpoints of a process, and the types that each handles. */
export type Coverage = readonly { readonly endpoint: string; readonly types: readonly string[] }[];

/** The text of a `GapNote`, as JSON. Notes outlive upgrades, so a field may be added but never changed. */
export interface GapRecord {
  /** Empty for a process that only replays and discards. */
  readonly coverage: Coverage;
  readonly from: number;
  /** For records that were dropped: the time of the last, and how many they were. */
  readonly to?: number;
  readonly count?: number;
  /** For a process that may fall silent: when it started. */
  readonly started?: number;
}

/** After these an endpoint has nothing more to record. */
const FINAL: ReadonlySet<AuditOutcome> = new Set(["handled", "discarded", "expired", "failed", "deleted"]);

/** The gaps that could hide an outcome of one of these messages. With no message, that is every gap. */
export function gapsAffecting(
  messages: readonly TracedMessage[],
  notes: readonly { readonly gap: GapRecord; readonly hasLapsed: boolean }[],
): TraceGap[] {
  const all = notes.map(({ gap }) => gap);
  const gaps = notes.flatMap(({ gap, hasLapsed }): TraceGap[] => {
    if (!hasLapsed) return [];
    const to = gap.to ?? restartAfter(gap, all);
    const earlier = messages.filter(({ at }) => at.getTime() <= (to ?? Infinity));
    const endpoints = gap.coverage
      .filter((each) => messages.length === 0 || earlier.some((message) => mayLack(message, each, gap.from)))
      .map(({ endpoint }) => endpoint);
    const mayHideRemoval =
      gap.coverage.length === 0 &&
      earlier.some(({ handlings }) => handlings.some(({ outcome }) => outcome === "parked"));
    return endpoints.length > 0 || mayHideRemoval ? [toGap(gap, endpoints, to)] : [];
  });
  return gaps.sort((a, b) => Number(a.from) - Number(b.from));
}

export function missingCause({ id, causationId }: TracedMessage): TraceGap {
  const message = `Message ${id} was sent by a handler of ${causationId}, which has no record. Its endpoint has no audit here, or the record is lost, past its retention or not written yet`;
  return { kind: "no-cause", endpoints: [], from: undefined, to: undefined, message };
}

export function unreadableStore(place: number, stores: number, error: Error): TraceGap {
  const message = `Audit ${place + 1} of ${stores} cannot be read, so its records are missing: ${hideSecrets(error.message)}`;
  return { kind: "unreadable", endpoints: [], from: undefined, to: undefined, message };
}

/** Nobody knows when a silent process died. It is taken to be gone once another has started with its endpoints. */
function restartAfter(silent: GapRecord, all: readonly GapRecord[]): number | undefined {
  const first = silent.coverage[0]?.endpoint;
  const starts = all.flatMap(({ started = -Infinity, coverage }) =>
    started > silent.from && coverage.some(({ endpoint }) => endpoint === first) ? started : [],
  );
  return starts.length > 0 ? Math.min(...starts) : undefined;
}

function mayLack(message: TracedMessage, { endpoint, types }: Coverage[number], from: number): boolean {
  const handling = message.handlings.find((each) => each.endpoint === endpoint);
  if (handling) return !isWhole(handling, from);
  if (message.cancelled || message.sentAs === "reply") return false;
  return message.to === undefined ? types.includes(message.type ?? "") : message.to === endpoint;
}

/** Whether it has ended, either before the gap or with a record for each of its attempts. */
function isWhole({ outcome, steps }: Handling, from: number): boolean {
  if (!FINAL.has(outcome)) return false;
  if (steps.every(({ at }) => at === undefined || at.getTime() < from)) return true;
  const attempts = new Set(steps.flatMap(({ attempt }) => attempt ?? []));
  return attempts.size >= Math.max(0, ...attempts);
}

function toGap({ from, count }: GapRecord, endpoints: string[], to: number | undefined): TraceGap {
  const who =
    endpoints.length > 0 ? `A process of ${endpoints.join(", ")}` : "A process that replays messages";
  const [start, end] = [new Date(from), to === undefined ? undefined : new Date(to)];
  const span = `from ${start.toISOString()} ${end ? `to ${end.toISOString()}` : "on"}`;
  const message =
    count === undefined
      ? `${who} crashed or cannot reach the store, so its records ${span} may be missing`
      : `${who} dropped ${count} record${count === 1 ? "" : "s"} ${span}, which the store could not take`;
  return { kind: count === undefined ? "silent" : "lost", endpoints, from: start, to: end, message };
}
