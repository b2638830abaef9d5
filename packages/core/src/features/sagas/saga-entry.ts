import { parseJson } from "../../message/parse-json.js";
import type { SagaRecord, SagaRow } from "../../seam/sagas.js";
import { readTimeouts } from "./saga-state.js";

/** An instance as it is stored. */
export interface SagaEntry {
  /** The saga's name. */
  readonly saga: string;
  /** The instance's key. */
  readonly key: string;
  /** Parsed from JSON, and neither upcast nor checked. An integer that a number would round is a `bigint`. */
  readonly state: unknown;
  /** The version of the schema that it was saved with. */
  readonly version: number;
  /** Whether it has called `ctx.complete()`. */
  readonly completed: boolean;
  /** When it took its first step. */
  readonly startedAt: Date;
  /** When it took its latest step. */
  readonly updatedAt: Date;
  /** The timeouts that are set. */
  readonly timeouts: readonly { readonly type: string; readonly due: Date }[];
}

/** What a step or a repair can change. */
export type SagaContent = Pick<SagaEntry, "state" | "version" | "completed" | "timeouts">;

export function contentOf(record: SagaRecord): SagaContent {
  const { state, version, completed } = record;
  const timeouts = [...readTimeouts(record)].map(([type, { due }]) => ({ type, due: new Date(due) }));
  return { state: parseJson(state), version, completed, timeouts };
}

export function toEntry(row: SagaRow): SagaEntry {
  const { saga, key, startedAt, updatedAt } = row;
  return { saga, key, ...contentOf(row), startedAt: new Date(startedAt), updatedAt: new Date(updatedAt) };
}
