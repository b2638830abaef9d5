import type { EndpointSettings } from "../../features/endpoints/endpoint-options.js";
import { InterruptedError } from "../attempt/unit-of-work.js";
import { PermanentError, type PublishError } from "../../base/errors.js";
import type { Delivery } from "../../seam/receiver.js";
import {
  EarlyMessageError,
  LateMessageError,
  StuckHandlerError,
  UnknownTypeError,
  UnreadableMessageError,
} from "./attempt-errors.js";
import { MAX_IMMEDIATE_RETRIES, type Recovery } from "./recovery-policy.js";

/** What has just gone wrong with a delivery, or what `onError` said about it. */
export type Failure =
  | { readonly of: "attempt"; readonly error: Error }
  | { readonly of: "policy-answer"; readonly answer: Recovery }
  | { readonly of: "policy"; readonly error: Error }
  | { readonly of: "deliveries" | "held-sends" }
  | { readonly of: "retry-copy"; readonly error: PublishError }
  | { readonly of: "parking"; readonly error: Error; readonly mustHold: boolean };

/** Everything else that the decision depends on. */
export interface Situation {
  readonly settings: Pick<EndpointSettings, "retry" | "onError" | "onUnknown" | "maxDeliveries" | "ordered">;
  readonly delivery: Pick<Delivery, "custody" | "deliveryCount">;
  /** The attempt that failed, from 1. */
  readonly attempt: number;
  /** The retries that this delivery has had in this process. */
  readonly retriesHere: number;
  /** How often the message has been put off because it came early. */
  readonly deferrals: number;
  /** Someone waits for the answer. */
  readonly isRequest: boolean;
  readonly isLeaseLost: boolean;
  readonly isShutDown: boolean;
}

/** What to do next. A step that fails comes back as another {@link Failure}. */
export type Step =
  | { readonly action: "retry" | "discard" | "release" | "tell-caller" }
  /** The same attempt again, once its obstacle has gone. */
  | { readonly action: "resume"; readonly after: InterruptedError }
  | { readonly action: "ask-policy"; readonly suggestion: Recovery }
  /** As a copy, or in place, where it keeps its key. A deferral spends no attempt. */
  | {
      readonly action: "retry-later";
      readonly delay: number;
      readonly inPlace: boolean;
      readonly isDeferral: boolean;
    }
  /** With `mustHold` the message is never given back, since its work is finished or is left to a copy. */
  | { readonly action: "park"; readonly mustHold: boolean }
  | { readonly action: "park-again"; readonly mustHold: boolean; readonly error: Error }
  /** The pump raises a critical event, and gives the message back after a back-off. */
  | { readonly action: "give-up"; readonly error: Error };

const PARK: Step = { action: "park", mustHold: false };
const PARK_OR_HOLD: Step = { action: "park", mustHold: true };
const KEEPS_CALLER_WAITING: ReadonlySet<Step["action"]> = new Set(["retry", "resume", "ask-policy"]);

/** The one place that says what follows a failure. It is pure. */
export function decide(failure: Failure, situation: Situation): Step {
  if (situation.isShutDown) return { action: "release" };
  const step = stepAfter(failure, situation);
  const endsRequest = situation.isRequest && !KEEPS_CALLER_WAITING.has(step.action);
  return endsRequest ? { action: "tell-caller" } : step;
}

function stepAfter(failure: Failure, situation: Situation): Step {
  switch (failure.of) {
    case "attempt":
      return afterAttempt(failure.error, situation);
    case "policy-answer":
      return toStep(failure.answer, situation);
    case "policy":
      return canGiveBack(situation) ? { action: "give-up", error: failure.error } : PARK;
    case "deliveries":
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
  const { retry, onError, onUnknown, ordered } = situation.settings;
  if (error instanceof InterruptedError) return { action: "resume", after: error };
  const isUnknown = error instanceof UnknownTypeError;
  if (error instanceof LateMessageError || (isUnknown && onUnknown === "discard"))
    return { action: "discard" };
  if (error instanceof EarlyMessageError || (isUnknown && onUnknown === "retry")) {
    const delay = retry.delayed[situation.deferrals];
    return delay === undefined ? PARK : { action: "retry-later", delay, inPlace: ordered, isDeferral: true };
  }
  if ([PermanentError, UnreadableMessageError, StuckHandlerError].some((kind) => error instanceof kind)) {
    return PARK;
  }
  const delay = retry.delayed[situation.attempt - retry.immediate - 1];
  const suggestion =
    situation.attempt <= retry.immediate ? "retry" : delay === undefined ? "park" : { delay };
  return onError ? { action: "ask-policy", suggestion } : toStep(suggestion, situation);
}

function toStep(recovery: Recovery, { retriesHere, settings }: Situation): Step {
  if (recovery === "park") return PARK;
  if (recovery === "discard") return { action: "discard" };
  if (recovery === "retry") return retriesHere < MAX_IMMEDIATE_RETRIES ? { action: "retry" } : PARK;
  return { action: "retry-later", delay: recovery.delay, inPlace: settings.ordered, isDeferral: false };
}

/**
 * Near its delivery limit, a queue that we did not create may discard a message that is released. On an ordered
 * endpoint, the rest of its key would overtake it.
 */
function canGiveBack({ delivery, settings }: Situation): boolean {
  return (
    !settings.ordered && delivery.custody !== "deleted" && delivery.deliveryCount <= settings.maxDeliveries
  );
}
