import { createHash } from "node:crypto";
import type { FailedError } from "../../message/causes.js";
import { type ErrorPattern, errorPattern } from "./error-pattern.js";
import type { FailedMessage } from "./failed-message.js";

/** Parked messages of one type, whose errors differ only in ids, numbers or times. */
export interface FailureGroup {
  /** Picks out its messages in a filter. It is the same in every process. */
  readonly group: string;
  /** The type of its messages. */
  readonly type: string | undefined;
  /** Their error. `*` stands for each value in which they differ. */
  readonly error: GroupError;
  /** The last in the error's chain of causes, if it has any. */
  readonly rootCause: GroupError | undefined;
  /** How many messages it has. */
  readonly count: number;
  /** When the earliest of them failed. */
  readonly firstFailedAt: Date | undefined;
  /** When the latest of them failed. */
  readonly lastFailedAt: Date | undefined;
}

/** What the errors of a group have in common. */
export interface GroupError {
  /** Such as `"TypeError"`. */
  readonly name: string;
  /** The start of the message. */
  readonly message: string;
}

type Failure = Pick<FailedMessage, "type" | "error" | "failedAt">;

interface Cause extends ErrorPattern {
  readonly name: string;
}

interface Tally {
  readonly type: string | undefined;
  causes: readonly Cause[];
  count: number;
  first: number;
  last: number;
}

/** Sorts parked messages into groups as they are read. It keeps one short entry for each group, and no message. */
export class FailureGroups {
  readonly #tallies = new Map<string, Tally>();

  /** Counts a message, and gives its `group`. */
  add({ type, error, failedAt }: Pick<FailedMessage, "type" | "error" | "failedAt">): string {
    const causes = causesOf(error);
    const group = keyOf(type, causes);
    const tally = this.#tallies.get(group) ?? { type, causes, count: 0, first: Infinity, last: -Infinity };
    this.#tallies.set(group, tally);
    tally.count++;
    tally.causes = tally.causes.map((cause, index) => common(cause, causes[index] as Cause));
    tally.first = Math.min(tally.first, failedAt?.getTime() ?? Infinity);
    tally.last = Math.max(tally.last, failedAt?.getTime() ?? -Infinity);
    return group;
  }

  /** The largest first. */
  list(): FailureGroup[] {
    const groups = [...this.#tallies].map(([group, { type, causes, count, first, last }]) => {
      const [error, rootCause] = causes.map(describe) as [GroupError, GroupError?];
      return {
        group,
        type,
        error,
        rootCause,
        count,
        firstFailedAt: dateOf(first),
        lastFailedAt: dateOf(last),
      };
    });
    return groups.sort((a, b) => b.count - a.count || a.group.localeCompare(b.group));
  }
}

export function groupOf({ type, error }: Failure): string {
  return keyOf(type, causesOf(error));
}

/** "fetch failed" says little, so the root cause counts too. */
function causesOf(error: FailedError): Cause[] {
  let root = error;
  while (root.cause) root = root.cause;
  return [...new Set([error, root])].map(({ name, message }) => ({ name, ...errorPattern(message) }));
}

function keyOf(type: string | undefined, causes: readonly Cause[]): string {
  const json = JSON.stringify([type, causes.map(({ name, fixed }) => [name, fixed])]);
  return createHash("sha256").update(json).digest().toString("hex", 0, 6);
}

function common(cause: Cause, { values }: Cause): Cause {
  return { ...cause, values: cause.values.map((value, index) => (value === values[index] ? value : "*")) };
}

function describe({ name, fixed, values }: Cause): GroupError {
  return { name, message: fixed.map((text, index) => text + (values[index] ?? "")).join("") };
}

function dateOf(time: number): Date | undefined {
  return Number.isFinite(time) ? new Date(time) : undefined;
}
