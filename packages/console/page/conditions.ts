import type { DatabaseCounts, EndpointState, State } from "../src/api.js";
import type { Tone } from "./parts/basics.js";
import { counted, span } from "./words.js";

/** Something that needs a look. */
export interface Condition {
  readonly tone: Tone;
  readonly label: string;
  readonly detail?: string | undefined;
}

const SEVERITY: readonly Tone[] = ["bad", "warn", "plain", "good"];

/** So many waiting messages are worth a look, even while they move. */
const BACKLOG = 100;
/** How long a queue may go without shrinking, and an outbox row may wait, before it is amber and before it is red. */
const [SLOW, STUCK] = [10_000, 60_000];
/** A handler may take minutes, so one message is red only when its own process would call it critical. */
const HUNG = 600_000;

const STUCK_PROCESS: Condition = {
  tone: "bad",
  label: "Stuck",
  detail:
    "In one of its processes a handler hangs, a key is held, or the endpoint is paused or down. That process's health and critical events say why",
};

/** Stands for "In order" where a hung consumer would not show. */
const UNVERIFIED: Condition = {
  tone: "plain",
  label: "No fault seen",
  detail: "The console cannot tell whether its consumers finish the messages that they hold",
};

export function worstFirst(one: { readonly tone: Tone }, other: { readonly tone: Tone }): number {
  return SEVERITY.indexOf(one.tone) - SEVERITY.indexOf(other.tone);
}

/** The worst first. With none, the endpoint is in order. */
export function conditionsOf(endpoint: EndpointState, { broker, database }: State): Condition[] {
  const { name, waiting = 0, stalledFor, heldUp, parked, isParkedAtLeast, consumers, problem } = endpoint;
  const heldFor = Math.max(endpoint.heldFor, heldUp === "slow" ? STUCK : 0);
  if (parked === undefined) return [{ tone: "plain", label: "Unknown", detail: problem }];
  const found: Condition[] = [];
  const pause = database?.counts?.pauses.find((each) => each.endpoint === name);
  if (pause) found.push({ tone: "bad", label: "Paused", detail: pause.reason });
  else if (heldUp === "stuck") found.push(STUCK_PROCESS);
  else if (consumers === 0) found.push({ tone: waiting > 0 ? "bad" : "warn", label: "No consumer" });
  else if (waiting > 0 && stalledFor >= SLOW) {
    // A handler that takes a few times as long as `SLOW` is no fault.
    const tone = stalledFor >= STUCK ? "bad" : "warn";
    found.push({ tone, label: "Not draining", detail: `Its queue has not shrunk for ${span(stalledFor)}` });
  } else if (heldFor >= STUCK) {
    const detail = `A consumer has had one message for ${span(heldFor)} or more`;
    found.push({ tone: heldFor >= HUNG ? "bad" : "warn", label: "Not finishing", detail });
  } else if (waiting >= BACKLOG) found.push({ tone: "warn", label: "Backlog" });
  if (parked > 0)
    found.push({
      tone: "bad",
      label: isParkedAtLeast ? counted(parked, "failure").replace(" ", "+ ") : counted(parked, "failure"),
    });
  if (found.length > 0) return found.sort(worstFirst);
  if (broker.problem || broker.isLate) return [{ tone: "plain", label: "Unknown" }];
  if (broker.sendingProblem) return [{ tone: "warn", label: "Sending blocked" }];
  return heldUp === "unknown" ? [UNVERIFIED] : [];
}

/** Sums up the endpoints by the worst condition of each. */
export function summaryOf(worst: readonly Condition[], { database }: State): string {
  const troubled = worst.filter((each) => each.tone !== "good" && each !== UNVERIFIED).length;
  if (troubled > 0) return `${troubled} of ${worst.length} to look at`;
  // A database that is not read may know of a pause or a held key.
  return worst.includes(UNVERIFIED) || database?.unread ? "no fault seen" : "all in order";
}

/** Why the rows that wait in the outbox are not leaving, if they are not. */
export function outboxDelay({ depth, oldestAge, stranded, refusal }: DatabaseCounts): Condition | undefined {
  if (depth === 0) return undefined;
  const tone = oldestAge >= STUCK ? "bad" : "warn";
  if (refusal) return { tone, label: "Outbox rows are failing, and being tried again", detail: refusal };
  if (stranded.length > 0)
    return {
      tone,
      label: "No bus relays some outbox rows",
      detail: `They are for ${stranded.join(", ")}. Connect a bus there, or run "ackord outbox adopt"`,
    };
  if (oldestAge < SLOW) return undefined;
  return { tone, label: "The outbox is behind", detail: `Its oldest row has waited ${span(oldestAge)}` };
}

/** Whether the database's counts may no longer be true. */
export function isDatabaseStale({ database }: State): boolean {
  return database?.problem !== undefined || database?.isLate === true;
}
