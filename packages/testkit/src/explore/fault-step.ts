import type { FaultName } from "../test-bus/test-bus.js";

/** One fault at one place in a scenario. */
export interface FaultStep {
  /** The method of `t.faults` to call there. */
  readonly fault: FaultName;
  /** The place, such as `"before billing acks orders.placed#1"`. Copy it from a report. */
  readonly at: string;
  /** Which arrival at that place is struck. Default 1. */
  readonly visit?: number;
}

/** The step as source code, which is also its identity. */
export function toSource({ fault, at, visit = 1 }: FaultStep): string {
  return `{ fault: "${fault}", at: ${JSON.stringify(at)}${visit > 1 ? `, visit: ${visit}` : ""} }`;
}

export function toWords({ fault, at, visit = 1 }: FaultStep): string {
  return `${fault} ${at}${visit > 1 ? ` (visit ${visit})` : ""}`;
}
