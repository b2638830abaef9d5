import type { ClientName } from "../contender/protocol.js";
import type { CaseResult, Round } from "../run-case.js";

/** What a run has measured, by case name. */
export interface Results {
  readonly setting: string;
  readonly cases: Record<string, CaseResult>;
}

export const LABELS: Readonly<Record<ClientName, string>> = {
  amqplib: "amqplib",
  "amqplib-multiple-acks": "amqplib, multiple acks",
  "rabbitmq-client": "rabbitmq-client",
  "amqp-connection-manager": "amqp-connection-manager",
  cloudamqp: "@cloudamqp/amqp-client",
  rascal: "rascal",
  "service-bus-sdk": "@azure/service-bus",
  "service-bus-sessions": "Service Bus SDK, session receivers",
  "ackord-publisher": "ConfirmationPublisher",
  "ackord-pump": "ReceiveOnlyPump",
  "ackord-bus": "Ackord bus",
  "ackord-traced": "Ackord bus, under a tracer",
  "ackord-ordered": "Ackord bus, ordered",
  "ackord-defaults": "Ackord bus, defaults",
};

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)]! + sorted[Math.ceil(middle)]!) / 2;
}

/** Empty for a client that dropped out. */
export function roundsOf(result: CaseResult, client: ClientName): Round[] {
  const outcome = result[client];
  return Array.isArray(outcome) ? outcome : [];
}

export function medianOf(
  result: CaseResult,
  client: ClientName,
  field: Exclude<keyof Round, "heap">,
): number {
  return median(roundsOf(result, client).map((measurement) => measurement[field] ?? NaN));
}

/** The largest that a client's process has been, over all its rounds. */
export function peakMiB(result: CaseResult, client: ClientName): number {
  return (roundsOf(result, client).at(-1)?.peakMemory ?? NaN) / 2 ** 20;
}

/** Taken within each round, so that a machine whose speed drifts moves both sides. */
export function ratio(result: CaseResult, client: ClientName, baseline: ClientName): number {
  const theirs = roundsOf(result, baseline);
  return median(
    roundsOf(result, client).map(({ perSecond }, round) => perSecond / (theirs[round]?.perSecond ?? NaN)),
  );
}

export function times(value: number): string {
  return `${value.toFixed(value < 10 ? 2 : 1)}×`;
}

export function rounded(value: number): string {
  return Number.isNaN(value) ? "" : value.toLocaleString("en", { maximumSignificantDigits: 3 });
}
