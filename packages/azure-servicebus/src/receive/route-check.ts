import { TransportError } from "@ackord/core";
import { answerWithin, sleep } from "@ackord/core/internal";
import { isServiceBusError } from "@azure/service-bus";
import type { RuleProperties } from "@azure/service-bus";
import { letsThrough, pathOf, phraseFor } from "../entity.js";
import type { Subscription } from "../entity.js";
import { faultOf, toTransportError } from "../faults.js";
import type { Route } from "../layout.js";
import type { Lease } from "../sdk/connection-pool.js";
import { SendLink } from "../send/send-link.js";
import { retryThrottled } from "../throttling.js";
import { NoAnswerError } from "../time-limit.js";

/** What a bus that creates nothing expects to find for one endpoint. */
export interface Expected {
  readonly endpoint: string;
  readonly routes: readonly Route[];
  /** The endpoint reads entities of the user's own, by which a type may come that has no topic of ours. */
  readonly isMapped: boolean;
}

const LOOK_AGAIN_AFTER = 30_000;

/** A missing error queue would otherwise show only at the first failure. A key without Send learns nothing. */
export async function requireQueues(lease: Lease, queues: readonly string[]): Promise<void> {
  for (const queue of queues) {
    if (await isMissing(lease, queue)) {
      throw new TransportError(`Cannot receive: ${phraseFor(queue)} does not exist`, { permanent: true });
    }
  }
}

/**
 * Rejects unless each handled type has a subscription that lets it through. A topic confirms a publish that no
 * subscription takes, so nothing else would show the loss. Reading rules over AMQP needs only the Listen right.
 *
 * An endpoint that has no subscription of ours, or reads the user's entities, may get its messages another way. It
 * can do without a subscription whose topic is missing too, and the answer is then `"so-far"`.
 */
export async function requireRoutes(
  lease: Lease,
  { endpoint, routes, isMapped }: Expected,
  progress?: () => void,
): Promise<"for-good" | "so-far"> {
  const asked = new Map<string, ReturnType<typeof rulesOf>>();
  const found = await Promise.all(
    routes.map(async ({ type, at }) => {
      if (!asked.has(pathOf(at))) asked.set(pathOf(at), rulesOf(lease, at).finally(progress));
      return { type, at, rules: await asked.get(pathOf(at)) };
    }),
  );
  const mayLackTopics = isMapped || found.every(({ rules }) => rules === "missing");
  const gaps: string[] = [];
  for (const { type, at, rules } of found) {
    if (Array.isArray(rules) && !rules.some((rule) => letsThrough(rule, type))) {
      gaps.push(`"${type}", since ${phraseFor(at)} has no rule for it`);
    } else if (rules === "missing" && !(mayLackTopics && (await isMissing(lease, at.topic)))) {
      gaps.push(`"${type}", since ${phraseFor(at)} does not exist`);
    }
    progress?.();
  }
  if (gaps.length === 0) return found.some(({ rules }) => rules === "missing") ? "so-far" : "for-good";
  throw new TransportError(
    `The endpoint "${endpoint}" would get no publish of ${gaps.join(", nor of ")}. Apply the topology first`,
    { permanent: true },
  );
}

/** Repeats a check that passed `"so-far"` until the lease ends, since a publisher may create the topic at any time. */
export async function watchRoutes(
  lease: Lease,
  expected: Expected,
  onGap: (error: Error) => void,
): Promise<void> {
  for (;;) {
    await sleep(lease.connection.limit.clock, LOOK_AGAIN_AFTER, lease.ended);
    if (lease.ended.aborted) return;
    try {
      if ((await requireRoutes(lease, expected)) === "for-good") return;
    } catch (error) {
      if (error instanceof TransportError && error.permanent && !lease.ended.aborted) return onGap(error);
    }
  }
}

/** `"hidden"` is the answer for a key that is for another entity, or rules that the SDK cannot read. */
async function rulesOf(lease: Lease, at: Subscription): Promise<RuleProperties[] | "missing" | "hidden"> {
  const { connection, ended: signal } = lease;
  const list = async (abortSignal: AbortSignal): Promise<RuleProperties[]> => {
    const rules: RuleProperties[] = [];
    const manager = connection.client.createRuleManager(at.topic, at.subscription);
    for await (const rule of manager.listRules({ abortSignal })) rules.push(rule);
    return rules;
  };
  try {
    return await connection.inTurn(() =>
      retryThrottled({ clock: connection.limit.clock, signal }, () =>
        answerWithin(connection.limit, list, { signal }),
      ),
    );
  } catch (error) {
    const fault = faultOf(error);
    if (fault === "missing") return "missing";
    const isFromBroker = isServiceBusError(error) || error instanceof TransportError;
    if (!isFromBroker || fault === "unauthorized" || fault === "refused") return "hidden";
    if (error instanceof NoAnswerError) lease.retire();
    throw toTransportError(error, "read a subscription's rules", phraseFor(at));
  }
}

async function isMissing({ connection, ended, retire }: Lease, entity: string): Promise<boolean> {
  try {
    (await SendLink.open(connection, entity, ended)).close();
    return false;
  } catch (error) {
    if (error instanceof NoAnswerError) retire();
    if (faultOf(error) === "other") throw toTransportError(error, "receive", `"${entity}"`);
    return faultOf(error) === "missing";
  }
}
