import { StoreError } from "@ackord/core";
import { StoreFullError } from "@ackord/core/adapter";
import { causeOf, isClientTimeout, isConnectionFault, sqlStateOf, storeError } from "../faults.js";
import type { StopSignal } from "@ackord/core/adapter";

export const TRANSACTION_ABORTED = "25P02";
const NO_SUCH_CURSOR = "34000";
/** A serialization failure, a deadlock, and the end of `lock_timeout`. */
const CONFLICTS = new Set<string | undefined>(["40001", "40P01", "55P03"]);
/** The end of `statement_timeout`, or an operator's cancellation. */
const CANCELLED = "57014";
/** A full disk, and one that fails. */
const NO_ROOM = new Set<string | undefined>(["53000", "53100", "58030"]);
/** These do not say that a commit was refused. A pooler gives the first for whatever goes wrong behind it. */
const IN_DOUBT = new Set<string | undefined>(["XX000", "40003", undefined]);

/** How far a transaction had come when one of the store's own statements, or the commit, failed. */
export interface Progress {
  readonly stage: "beginning" | "working" | "committing";
  readonly signal: StopSignal;
  /** Whether the store's last statements wait for the lock of a message's key. */
  readonly locksKeys: boolean;
  /** Whether the store has statements that may travel with the commit. */
  readonly writesAtCommit: boolean;
}

/** Whether a wait for one of the store's own locks was cut short, by whichever limit came first. */
export function isLockWaitOver(error: unknown): boolean {
  return CONFLICTS.has(sqlStateOf(error)) || isTimeout(error);
}

/** A full disk is never a message's fault, whoever's statement has met it. */
export function asFullDisk(error: unknown): StoreError | undefined {
  return NO_ROOM.has(sqlStateOf(error)) ? new StoreFullError(causeOf(error)) : undefined;
}

export function connectionLost(error: unknown): StoreError {
  return storeError("unavailable", "The connection to the database was lost", error);
}

export function endedByApplication(): StoreError {
  return new StoreError("broken", "The application ended the transaction. To roll it back, throw an error");
}

/** What a failure means. The work's own errors never come here. */
export function explainFailure(
  error: unknown,
  { stage, signal, locksKeys, writesAtCommit }: Progress,
): unknown {
  const state = sqlStateOf(error);
  const isLost = isConnectionFault(error);
  if (stage === "committing" && (isLost || IN_DOUBT.has(state)))
    return storeError("unknown", "The commit got no answer, and may have happened", error);
  if (signal.aborted) return signal.reason;
  if (error instanceof StoreError) return error;
  const full = asFullDisk(error);
  if (full) return full;
  if (stage === "beginning")
    return storeError(
      isLockWaitOver(error) ? "conflict" : "unavailable",
      "A transaction could not begin",
      error,
    );
  if (isLost) return connectionLost(error);
  if (state === TRANSACTION_ABORTED) {
    const advice = "Let the error through, or put a savepoint around the statement";
    return new StoreError(
      "broken",
      `An SQL error was swallowed, so the transaction cannot commit. ${advice}`,
    );
  }
  const isOurs = stage === "working";
  // Above read committed, a lock does not show an instance that was started while it waited.
  if ((isOurs || writesAtCommit) && CONFLICTS.has(state))
    return storeError("conflict", "Another transaction was in the way of the commit", error);
  if (isOurs && isTimeout(error))
    return storeError(
      locksKeys ? "conflict" : "unavailable",
      "The store could not write its rows in time",
      error,
    );
  if (state === NO_SUCH_CURSOR) return endedByApplication();
  if (state === undefined) return storeError("broken", "The transaction had ended before its commit", error);
  // The commit's own refusal, such as a deferred constraint's, is for the application to recognise.
  return isOurs ? storeError("broken", "The store could not write its rows", error) : error;
}

function isTimeout(error: unknown): boolean {
  return sqlStateOf(error) === CANCELLED || isClientTimeout(error);
}
