import type { ReceiveSettings } from "../endpoint-definition.js";
import type { Progress } from "../job.js";
import type { Outcome } from "../outcomes.js";
import { InterruptedError } from "../attempt/unit-of-work.js";
import { PermanentError, type PublishError } from "../../base/errors.js";
import type { Delivery } from "../../seam/receiver.js";
import {
  DeferralError,
  EarlyMessageError,
  LateMessageError,
  StuckHandlerError,
  UnknownTypeError,
  UnreadableMessageError,
} from "./attempt-errors.js";
import { MAX_IMMEDIATE_RETRIES, type Recovery } from "./recovery-policy.js";

/** What a message is retried, parked or discarded for. With `"admission"`, an extension refused it an attempt. */
export interface Setback {
  readonly of: "attempt" | "admission" | "held-sends";
  readonly error: Error;
  /** How many attempts the message has had, this one included. */
  readonly attempt: number;
}

/** What has just gone wrong with a delivery, or what `onError` said about it. */
export type Failure =
  | Setback
  | { readonly of: "policy-answer"; readonly answer: Recovery }
  | { readonly of: "policy"; readonly error: Error }
  | { readonly of: "retry-copy"; readonly error: PublishError }
  | { readonly of: "parking"; readonly error: Error; readonly mustHold: boolean };

/** Everything else that the decision depends on. */
export interface Situation extends Progress {
  readonly settings: Pick<ReceiveSettings, "retry" | "onError" | "onUnknown" | "maxDeliveries">;
  readonly delivery: Pick<Delivery, "custody" | "deliveryCount">;
  readonly isLeaseLost: boolean;
}

/** What to do next. A step that fails comes back as another {@link Failure}. */
export type Step =
  | { readonly action: "retry" | "discard" }
  /** The same attempt again, once its obstacle has gone. */
  | { readonly action: "resume"; readonly after: InterruptedError }
  | { readonly action: "ask-policy"; readonly suggestion: Recovery }
  /** As a copy, unless `inPlace` gives another way to wait. A deferral spends no attempt. */
  | {
      readonly action: "retry-later";
      readonly delay: number;
      readonly inPlace?: () => Outcome;
      readonly isDeferral: boolean;
    }
  /** With `mustHold` the message is never given back, since its work is finished or is left to a copy. */
  | { readonly action: "park"; readonly mustHold: boolean }
  | { readonly action: "park-again"; readonly mustHold: boolean; readonly error: Error }
  /** The pump raises a critical event, and gives the message back after a back-off. */
  | { readonly action: "give-up"; readonly error: Error }
  /** A step of an extension's own. */
  | { readonly action: "extension"; readonly take: () => Promise<Failure | Outcome> };

export const PARK: Step = { action: "park", mustHold: false };
const PARK_OR_HOLD: Step = { action: "park", mustHold: true };

/** Says what follows a failure, before the extensions amend it. It is pure. */
export function decide(failure: Failure, situation: Situation): Step {
  switch (failure.of) {
    case "attempt":
      return afterAttempt(failure.error, situation);
    case "policy-answer":
      return toStep(failure.answer, situation);
    case "policy":
      return canGiveBack(situation) ? { action: "give-up", error: failure.error } : PARK;
    case "admission":
      return PARK;
    case "held-sends":
      return PARK_OR_HOLD;
    case "retry-copy": {
      const { error } = failure;
      // The copy may be stored and will then run, so an original that came back would do the work a second time.
      if (error.outcome === "unknown") return PARK_OR_HOLD;
      return doesNotFit(error) || !canGiveBack(situation) ? PARK : { action: "give-up", error };
    }
    case "parking": {
      const { error, mustHold } = failure;
      const mayLetGo = !mustHold && (canGiveBack(situation) || situation.isLeaseLost);
      return mayLetGo ? { action: "give-up", error } : { action: "park-again", mustHold, error };
    }
  }
}

/** The broker is there, and so is the queue, but it will never take this copy. */
export function doesNotFit({ retryable, outcome }: PublishError): boolean {
  return !retryable && outcome !== "unroutable";
}

function afterAttempt(error: Error, situation: Situation): Step {
  const { retry, onError, onUnknown } = situation.settings;
  if (error instanceof InterruptedError) return { action: "resume", after: error };
  if (error instanceof DeferralError) return { action: "retry-later", delay: error.delay, isDeferral: true };
  const isUnknown = error instanceof UnknownTypeError;
  if (error instanceof LateMessageError || (isUnknown && onUnknown === "discard"))
    return { action: "discard" };
  if (error instanceof EarlyMessageError || (isUnknown && onUnknown === "retry")) {
    const delay = retry.delayed[situation.deferrals];
    return delay === undefined ? PARK : { action: "retry-later", delay, isDeferral: true };
  }
  if ([PermanentError, UnreadableMessageError, StuckHandlerError].some((kind) => error instanceof kind)) {
    return PARK;
  }
  const delay = retry.delayed[situation.attempt - retry.immediate - 1];
  const suggestion =
    situation.attempt <= retry.immediate ? "retry" : delay === undefined ? "park" : { delay };
  return onError ? { action: "ask-policy", suggestion } : toStep(suggestion, situation);
}

function toStep(recovery: Recovery, { retriesHere }: Situation): Step {
  if (recovery === "park") return PARK;
  if (recovery === "discard") return { action: "discard" };
  if (recovery === "retry") return retriesHere < MAX_IMMEDIATE_RETRIES ? { action: "retry" } : PARK;
  return { action: "retry-later", delay: recovery.delay, isDeferral: false };
}

/** Near its delivery limit, a queue that Ackord did not create may discard a message that is released. */
function canGiveBack({ delivery, settings }: Situation): boolean {
  return delivery.custody !== "deleted" && delivery.deliveryCount <= settings.maxDeliveries;
}
