import { endpointPauses } from "./endpoint-pauses.js";
import { holds } from "./holds.js";
import { outboxBrokers } from "./outbox-brokers.js";
import { outboxClaims } from "./outbox-claims.js";
import { outboxOutcomes } from "./outbox-outcomes.js";
import { outboxTables } from "./outbox-tables.js";
import { rateLimits } from "./rate-limits.js";
import { schedules } from "./schedules.js";
import { timers } from "./timers.js";
import { bodies } from "./bodies.js";
import { openTransaction } from "./open-transaction.js";
import { readCommitted } from "./read-committed.js";
import { audit } from "./audit.js";

const PARTS: readonly ((schema: string) => string)[] = [
  outboxTables,
  outboxBrokers,
  outboxClaims,
  outboxOutcomes,
  holds,
  openTransaction,
  readCommitted,
  rateLimits,
  endpointPauses,
  timers,
  schedules,
  bodies,
  audit,
];

/** The schema of release 0.3, one part for each job. */
export function version3(schema: string): string {
  return PARTS.map((part) => part(schema)).join("");
}
