import { cut, shorten } from "../../base/cut.js";
import { hideSecrets } from "../../base/secrets.js";
import { CAUSATION_ID_HEADER } from "../../message/causation.js";
import { type CopySource, storableError } from "../../message/copies.js";
import { HEADER, textHeader } from "../../message/wire-headers.js";
import type { AuditRow } from "../../seam/audit.js";
import { asciiJson } from "../transactions/ascii-json.js";
import type { AuditOutcome, SagaMove, TracedMessage, TraceStep } from "./trace.js";

/** A foreign producer's labels may be of any length. */
const MAX_TERM_LENGTH = 256;
const MAX_ERROR_BYTES = 500;

/** What a record says besides which message it is about. */
export interface Finding {
  readonly outcome: AuditOutcome;
  readonly attempt?: number | undefined;
  readonly duration?: number | undefined;
  readonly delay?: number | undefined;
  readonly error?: TraceStep["error"];
  readonly saga?: SagaMove | undefined;
  readonly batch?: number | undefined;
  readonly sent?: readonly SentMessage[] | undefined;
  readonly unlisted?: number | undefined;
  /** The names of the timers that it cancelled. */
  readonly cancelled?: readonly string[] | undefined;
}

/** One outcome of one message. Times are in epoch milliseconds. */
export interface AuditRecord extends Finding {
  readonly at: number;
  /** Counts a process's records, which orders those of one millisecond, and keeps them distinct. */
  readonly serial: number;
  readonly endpoint: string;
  readonly id: string;
  /** The identity that the message's copies share. Missing if it equals `id`. */
  readonly origin?: string | undefined;
  readonly type?: string | undefined;
  /** The type that is on the message, if the endpoint knows it by another, as after a rename. */
  readonly sentType?: string | undefined;
  readonly key?: string | undefined;
  readonly correlationId?: string | undefined;
  readonly causationId?: string | undefined;
}

/** One of a handler's sends. */
export interface SentMessage {
  readonly as: NonNullable<TracedMessage["sentAs"]>;
  readonly id: string;
  /** Its send id. Missing if it equals `id`. */
  readonly origin?: string | undefined;
  readonly type?: string | undefined;
  readonly to?: string | undefined;
  readonly timer?: string | undefined;
  readonly due?: number | undefined;
}

/** The message that a record is about. */
export type Subject = Pick<CopySource, "endpoint" | "id" | "origin" | "key" | "message"> & {
  readonly type: string | undefined;
};

/**
 * A record is stored as a JSON list of these, as far as the last that it has. Names would double its size and cost.
 * Records outlive upgrades, so a field may be added at the end, and none may change.
 */
const FIELDS = [
  "at",
  "serial",
  "endpoint",
  "id",
  "type",
  "outcome",
  "attempt",
  "duration",
  "key",
  "correlationId",
  "causationId",
  "sent",
  "saga",
  "origin",
  "batch",
  "error",
  "delay",
  "unlisted",
  "cancelled",
  "sentType",
] as const;

type ValuesOf<Names> = { [At in keyof Names]: AuditRecord[Names[At] & keyof AuditRecord] };
/** `never` if a record has a member that is not in `FIELDS`, so that it does not compile until that is stored. */
type Fields = keyof AuditRecord extends (typeof FIELDS)[number] ? ValuesOf<typeof FIELDS> : never;

let serial = 0;

export function toAuditRow(subject: Subject, at: number, finding: Finding): AuditRow {
  const { endpoint, message } = subject;
  const id = clip(subject.id);
  const key = clip(subject.key);
  const correlationId = clip(textHeader(message, HEADER.correlationId));
  const fields: Fields = [
    at,
    ++serial,
    endpoint,
    id,
    clip(subject.type),
    finding.outcome,
    finding.attempt,
    finding.duration,
    key,
    correlationId,
    clip(textHeader(message, CAUSATION_ID_HEADER)),
    finding.sent,
    finding.saga,
    subject.origin === subject.id ? undefined : clip(subject.origin),
    finding.batch,
    finding.error,
    finding.delay,
    finding.unlisted,
    finding.cancelled,
    message.type === subject.type ? undefined : clip(message.type),
  ];
  const last = fields.findLastIndex((field) => field !== undefined);
  const flow = correlationId ?? id;
  const sagaKey = finding.saga?.key;
  return {
    flow,
    id: id === flow ? undefined : id,
    key: key === flow || key === id ? undefined : key,
    sagaKey: sagaKey === flow || sagaKey === id || sagaKey === key ? undefined : sagaKey,
    record: asciiJson(fields.slice(0, last + 1)),
  };
}

export function readRecord(text: string): AuditRecord {
  const fields = JSON.parse(text) as unknown[];
  const entries = FIELDS.map((name, at) => [name, fields[at] ?? undefined]);
  return Object.fromEntries(entries) as AuditRecord;
}

export function briefError(source: CopySource, error: Error): TraceStep["error"] {
  const { name, message } = storableError(source, error);
  return { name: cut(name, 100), message: shorten(hideSecrets(message), MAX_ERROR_BYTES) };
}

export function clip<Text extends string | undefined>(term: Text): Text {
  return term?.slice(0, MAX_TERM_LENGTH) as Text;
}

export function flowOf({ correlationId, id }: AuditRecord): string {
  return correlationId ?? id;
}

/** Equal for a send and for the records of the message that it became. A caller may give one send id to several types. */
export function identityOf(message: AuditRecord | SentMessage): string {
  const { type, sentType = type, origin, id }: Partial<AuditRecord> = message;
  return JSON.stringify([sentType, origin ?? id]);
}
