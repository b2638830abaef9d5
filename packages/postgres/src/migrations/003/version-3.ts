import { outboxBrokers } from "./outbox-brokers.js";
import { outboxClaims } from "./outbox-claims.js";
import { outboxOutcomes } from "./outbox-outcomes.js";
import { outboxTables } from "./outbox-tables.js";

const PARTS: readonly ((schema: string) => string)[] = [
  outboxTables,
  outboxBrokers,
  outboxClaims,
  outboxOutcomes,
];

/** The schema of release 0.3, one part for each job. */
export function version3(schema: string): string {
  return PARTS.map((part) => part(schema)).join("");
}
