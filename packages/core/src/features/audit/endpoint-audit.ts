import type { Clock } from "../../base/clock.js";
import type { Attempt } from "../../receive/attempt/attempt.js";
import type { Incoming } from "../../receive/attempt/incoming.js";
import type { Work } from "../../receive/attempt/unit-of-work.js";
import type { EndpointJob, Extension } from "../../receive/extension.js";
import type { Outcome } from "../../receive/outcomes.js";
import { DeferralError } from "../../receive/recovery/attempt-errors.js";
import type { Setback, Step } from "../../receive/recovery/decide.js";
import type { AuditRow } from "../../seam/audit.js";
import type { OutgoingMessage } from "../../seam/messages.js";
import type { StoreTransaction } from "../../seam/store.js";
import type { TimerChange } from "../../seam/timers.js";
import type { Witness } from "../transactions/transactional-unit.js";
import { briefError, clip, type Finding, toAuditRow } from "./audit-record.js";
import type { AuditWriter } from "./audit-writer.js";
import { type Effects, listSends } from "./sent-messages.js";
import type { AuditOutcome, SagaMove } from "./trace.js";

/** What is known of a message's latest attempt. The members of a batch share one. */
interface Latest {
  readonly started: number;
  saga: SagaMove | undefined;
  /** Set just before a commit: the records that are to be written once it has succeeded. */
  afterCommit: readonly AuditRow[] | undefined;
}

/** On the message itself, since a WeakMap would cost as much as writing the record. */
const LATEST = Symbol("latest attempt");
type Watched = Incoming & { [LATEST]?: Latest | undefined };

/** Records each outcome of one endpoint. */
export class EndpointAudit implements Extension, Witness {
  readonly #writer: AuditWriter;
  readonly #clock: Clock;
  readonly #sharesStore: boolean;

  /** With `sharesStore`, the endpoint's transactions are on the audit's store, and so take their records with them. */
  constructor(writer: AuditWriter, clock: Clock, sharesStore: boolean) {
    this.#writer = writer;
    this.#clock = clock;
    this.#sharesStore = sharesStore;
  }

  expired(incoming: Incoming): void {
    this.#record(incoming, { outcome: "expired" });
  }

  readonly aroundAttempt = <Result>({ members }: Attempt, next: () => Promise<Result>): Promise<Result> => {
    const latest: Latest = { started: this.#clock.monotonic(), saga: undefined, afterCommit: undefined };
    for (const member of members) (member as Watched)[LATEST] = latest;
    return next();
  };

  sagaStep(incoming: Watched, { key, started, completed }: SagaMove): void {
    const latest = incoming[LATEST];
    // A saga's key comes from the payload, and is therefore not recorded for an encrypted message.
    if (latest) latest.saga = { key: incoming.secrecy ? undefined : clip(key), started, completed };
  }

  committing(
    work: Work,
    transaction: StoreTransaction,
    sends: readonly OutgoingMessage[],
    timers: readonly TimerChange[],
  ): void {
    const rows = this.#rowsOfSuccess(work, { sends, timers });
    if (this.#sharesStore && rows.length > 0) transaction.audit(rows);
    this.#latestOf(work).afterCommit = this.#sharesStore ? [] : rows;
  }

  finished(incoming: Incoming, sends: readonly OutgoingMessage[], attempt?: Attempt): void {
    if (!attempt) return this.#record(incoming, { outcome: "skipped" });
    for (const row of this.#latestOf(attempt).afterCommit ?? this.#rowsOfSuccess(attempt, { sends }))
      this.#writer.add(row);
    const { members, performed } = attempt;
    if (performed.length === members.length) return;
    const ran = new Set(performed);
    for (const member of members) if (!ran.has(member)) this.#record(member, { outcome: "skipped" });
  }

  recovered({ label }: EndpointJob, { of, error, attempt }: Setback, step: Step, ending: Outcome): void {
    const isDeferral = error instanceof DeferralError;
    const outcome = outcomeOf(step, ending, isDeferral);
    if (!outcome) return;
    const latest = of === "admission" ? undefined : (label as Watched)[LATEST];
    // A deferral may come in place of an attempt, and must not get the time of the one before.
    (label as Watched)[LATEST] = undefined;
    this.#record(label, {
      outcome,
      attempt,
      duration: latest && this.#durationOf(latest),
      delay: step.action === "retry-later" ? Math.round(step.delay) : undefined,
      error: isDeferral && outcome === "deferred" ? undefined : briefError(label, error),
      saga: latest?.saga && { key: latest.saga.key },
    });
  }

  #rowsOfSuccess(work: Work, effects: Effects): AuditRow[] {
    const { performed, number: attempt } = work;
    const latest = this.#latestOf(work);
    const now = this.#clock.now();
    const duration = this.#durationOf(latest);
    const batch = performed.length > 1 ? performed.length : undefined;
    const sendsOf = listSends(performed, effects, now);
    return performed.map((member) => {
      const { sent, unlisted, cancelled } = sendsOf(member);
      return toAuditRow(member, now, {
        outcome: "handled",
        attempt,
        duration,
        saga: latest.saga,
        batch,
        sent,
        unlisted,
        cancelled,
      });
    });
  }

  #latestOf({ members }: Work): Latest {
    return (members[0] as Watched)[LATEST] as Latest;
  }

  #durationOf({ started }: Latest): number {
    return Math.round(this.#clock.monotonic() - started);
  }

  #record(incoming: Incoming, finding: Finding): void {
    this.#writer.add(toAuditRow(incoming, this.#clock.now(), finding));
  }
}

/** Gives `undefined` for an attempt that was interrupted, which does not count. */
function outcomeOf(step: Step, ending: Outcome, isDeferral: boolean): AuditOutcome | undefined {
  if (step.action === "resume") return undefined;
  if (ending.kind === "give-up") return "retried";
  switch (step.action) {
    case "park":
    case "park-again":
      return "parked";
    case "discard":
      return "discarded";
    case "retry-later":
      return step.isDeferral ? "deferred" : "retried";
    case "extension":
      // Only a request is completed by such a step.
      return ending.kind === "complete" ? "failed" : isDeferral ? "deferred" : "retried";
    default:
      return "retried";
  }
}
