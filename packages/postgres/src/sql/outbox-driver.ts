import type { OutboxDriver } from "@ackord/core/adapter";
import { claimRows } from "./claim-rows.js";
import { completeRows } from "./complete-rows.js";
import { countRows } from "./count-rows.js";
import { discardRows } from "./discard-rows.js";
import { listRows } from "./list-rows.js";
import { adoptRows, attend, enrolBroker, listBrokers } from "./outbox-brokers.js";
import { releaseRows } from "./release-rows.js";
import { renewLeases } from "./renew-leases.js";
import { retryRows } from "./retry-rows.js";
import type { Session } from "./session.js";

export function outboxDriver(pool: Session): OutboxDriver {
  return {
    claim: (request) => claimRows(pool, request),
    renew: (...call) => renewLeases(pool, ...call),
    complete: (...call) => completeRows(pool, ...call),
    release: (...call) => releaseRows(pool, ...call),
    brokers: () => listBrokers(pool),
    enrol: (...call) => enrolBroker(pool, ...call),
    attend: (...call) => attend(pool, ...call),
    adopt: (...call) => adoptRows(pool, ...call),
    status: () => countRows(pool),
    list: (...call) => listRows(pool, ...call),
    retry: (...call) => retryRows(pool, ...call),
    discard: (...call) => discardRows(pool, ...call),
  };
}
