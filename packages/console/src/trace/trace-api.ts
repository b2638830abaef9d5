import type { ErrorLine } from "../api.js";

/** `GET api/trace`. Times are milliseconds since the Unix epoch. */
export interface TraceView {
  /** What was asked for. */
  readonly id: string;
  readonly flows: readonly Flow[];
  /** A sentence for each reason why records may be missing. */
  readonly gaps: readonly string[];
  readonly truncated: boolean;
}

export interface Flow {
  readonly root: FlowMessage;
  /** The first and the last time in it that has passed. */
  readonly from: number;
  readonly to: number;
  /** How many messages it has, and how many of them are parked or have no end yet. */
  readonly messages: number;
  readonly parked: number;
  readonly open: number;
}

/** A line of the tree. */
export interface FlowLine {
  readonly at: number | undefined;
  /** The time since the flow's start, in words. */
  readonly offset: string;
  readonly details: readonly string[];
}

export interface FlowMessage extends FlowLine {
  readonly id: string;
  readonly type: string | undefined;
  readonly handlings: readonly FlowHandling[];
}

export interface FlowHandling {
  readonly endpoint: string;
  readonly isParked: boolean;
  readonly steps: readonly FlowStep[];
  readonly sent: readonly FlowMessage[];
  readonly unlisted: number;
}

export interface FlowStep extends FlowLine {
  readonly outcome: string;
  readonly duration: number;
  readonly error: ErrorLine | undefined;
  /** The key of the saga's instance that it changed. */
  readonly instance: string | undefined;
}
