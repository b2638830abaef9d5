import type { BrokerRows, OutboxStatus } from "../../../seam/outbox.js";

/** Relays of release 0.2 do not say that they are there, so their rows are stranded only once they stay. */
const UNNAMED_GRACE = 10_000;

/** Rows that wait for a broker on which no bus is connected. */
export interface StrandedRows {
  /** The broker's name, as `adopt` takes it. */
  readonly broker: string;
  /** How many wait. */
  readonly rows: number;
}

export function nameOf({ name = "unknown (written by Ackord 0.2)" }: Pick<BrokerRows, "name">): string {
  return name;
}

export function sumOf(parts: readonly OutboxStatus[]): OutboxStatus {
  return parts.reduce(
    (sum, each) => ({
      depth: sum.depth + each.depth,
      oldestAge: Math.max(sum.oldestAge, each.oldestAge),
      setAside: sum.setAside + each.setAside,
    }),
    { depth: 0, oldestAge: 0, setAside: 0 },
  );
}

export function strandedOf(brokers: readonly BrokerRows[]): StrandedRows[] {
  return brokers
    .filter(({ attended, depth }) => !attended && depth > 0)
    .filter(({ name, oldestAge }) => name !== undefined || oldestAge >= UNNAMED_GRACE)
    .map((each) => ({ broker: nameOf(each), rows: each.depth }));
}

export function explainStranded(stranded: readonly StrandedRows[]): string {
  const shown = stranded.slice(0, 3).map(({ broker, rows }) => `${rows} for "${broker}"`);
  if (stranded.length > shown.length) shown.push("and others");
  return `Outbox rows wait for a broker that no bus relays to: ${shown.join(", ")}. Connect a bus to that broker, or give them to another with "ackord outbox adopt"`;
}
