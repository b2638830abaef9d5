import { randomUUID } from "node:crypto";
import { LRUCache } from "lru-cache";
import type { Clock } from "../../base/clock.js";
import { HEADER } from "../../message/wire-headers.js";
import { AttemptContext } from "../../receive/attempt/attempt-context.js";
import type { Incoming } from "../../receive/attempt/incoming.js";
import { sendPersistently } from "../../receive/attempt/persistent-send.js";
import type { EndpointServices } from "../../receive/endpoint-services.js";
import type { EndpointJob, Extension } from "../../receive/extension.js";
import { COMPLETE, type Outcome } from "../../receive/outcomes.js";
import type { Failure, Setback, Step } from "../../receive/recovery/decide.js";
import { DeferralError } from "../../receive/recovery/attempt-errors.js";
import { holdFor } from "../../receive/recovery/deferral.js";
import type { OutgoingMessage, RawMessage } from "../../seam/messages.js";
import type { SendExtension } from "../../send/publisher.js";
import { formatOf } from "../formats/formats.js";
import { addressOf, failureReply, replyTypeOf, successReply } from "./replies.js";
import { answerOf } from "./request-type.js";
import { expiryNotice, noteArrival, replyDeadline } from "./clock-difference.js";
import { SharedReplies } from "./shared-replies.js";

const MAX_REMEMBERED_BYTES = 16 * 2 ** 20;
/** Stands for the objects around a reply. */
const OVERHEAD_BYTES = 1_024;
const MAX_REFUSALS = 3;
/** After any other step the request would have no answer by its deadline, so its caller is told now. */
const KEEPS_CALLER_WAITING: ReadonlySet<Step["action"]> = new Set(["retry", "resume", "ask-policy"]);

/** Where replies outlive their process. */
export interface KeptReplies {
  /** The reply that an attempt at this request has committed, in any process. */
  findReply(incoming: Incoming): Promise<OutgoingMessage | undefined>;
}

/** Whether someone waits for an answer. Other clients set `replyTo` on plain messages too, and those stay plain. */
export function isRequest(incoming: Incoming): boolean {
  const { replyTo, headers } = incoming.message;
  if (!replyTo) return false;
  if (formatOf(incoming)?.writeReply) return true;
  return HEADER.expiresAt in headers || answerOf(incoming.route) !== undefined;
}

/** Drops a reply whose caller has stopped waiting. Any bus may be given one, by its relay. */
export function lateReplies(clock: Clock): SendExtension {
  return { isNeedless: ({ replyBy }) => replyBy !== undefined && replyBy <= clock.now() };
}

function isTooLate(request: RawMessage, clock: Clock): boolean {
  return (replyDeadline(request) ?? Infinity) <= clock.now();
}

/** Answers an endpoint's requests, tells their callers of failures, and answers one that comes again with no second run. */
export class Responder implements Extension {
  readonly #services: EndpointServices;
  readonly #kept: KeptReplies | undefined;
  readonly #shared: SharedReplies | undefined;
  #replies: LRUCache<string, OutgoingMessage> | undefined;

  constructor(services: EndpointServices, kept: KeptReplies | undefined) {
    this.#services = services;
    this.#kept = kept;
    const { store } = services.endpoint.settings.tracking;
    this.#shared = store && new SharedReplies(services, store);
  }

  recognized({ message }: Incoming): void {
    if (message.replyTo) noteArrival(message, this.#services.clock);
  }

  expired({ message }: Incoming): void {
    const { publisher, clock } = this.#services;
    const notice = expiryNotice(message, clock);
    // Its caller has most likely gone, and otherwise has a deadline.
    if (notice) publisher.send(notice, {}).catch(() => {});
  }

  afterHandler(result: unknown, ctx: AttemptContext, incoming: Incoming): void {
    const { endpoint, id, type, message } = incoming;
    const replyType = message.replyTo ? replyTypeOf(incoming) : undefined;
    if (!replyType) return;
    const { clock, reporter } = this.#services;
    if (isTooLate(message, clock)) reporter.emit("expired", { endpoint, id, type });
    // A reply that is late is not sent, but is kept for a caller who asks again.
    AttemptContext.hold(ctx, successReply(incoming, replyType, result));
  }

  recover(step: Step, _failure: Failure, job: EndpointJob, setback: Setback): Step {
    if (!isRequest(job.label) || KEEPS_CALLER_WAITING.has(step.action)) return step;
    if (step.action === "retry-later" && setback.error instanceof DeferralError) {
      const left = (replyDeadline(job.label.message) ?? -Infinity) - this.#services.clock.now();
      if (step.delay < left)
        return { ...step, inPlace: step.inPlace ?? (() => holdFor(this.#services, step.delay)) };
    }
    return { action: "extension", take: () => this.#tellCaller(job, setback) };
  }

  finished(incoming: Incoming, sends: readonly OutgoingMessage[]): void {
    if (!incoming.message.replyTo) return;
    const reply = sends.find(({ isReply }) => isReply);
    if (reply) this.#remember(incoming, reply);
    // The first reply was confirmed, so nothing waits for this one.
    else this.#repeat(incoming).catch(() => {});
  }

  #remember(incoming: Incoming, reply: OutgoingMessage): void {
    const { trackingKey } = incoming;
    if (trackingKey === undefined) return;
    void this.#shared?.keep(incoming, reply);
    this.#replies ??= new LRUCache({
      maxSize: MAX_REMEMBERED_BYTES,
      sizeCalculation: ({ body }) => body.length + OVERHEAD_BYTES,
    });
    this.#replies.set(trackingKey, reply);
  }

  async #repeat(incoming: Incoming): Promise<void> {
    const { publisher, clock } = this.#services;
    const { trackingKey, message } = incoming;
    if (trackingKey === undefined || isTooLate(message, clock)) return;
    const first =
      this.#replies?.get(trackingKey) ??
      (await this.#kept?.findReply(incoming)) ??
      (await this.#shared?.find(incoming));
    // A broker that detects duplicates would drop the same send id.
    if (first)
      await publisher.send(
        {
          ...first,
          ...addressOf(message),
          route: "send",
          delay: 0,
          original: undefined,
          sendId: randomUUID(),
        },
        { reserved: true },
      );
  }

  /** If the broker will not take the reply either, the caller's deadline ends its wait. */
  async #tellCaller(job: EndpointJob, { error, attempt }: Setback): Promise<Outcome> {
    const { clock, reporter } = this.#services;
    const reply = failureReply(job.label, error);
    this.#remember(job.label, reply);
    if (!isTooLate(job.label.message, clock))
      await sendPersistently(this.#services, [reply], job, MAX_REFUSALS);
    reporter.emit("requestFailed", { ...job.about, attempts: attempt, error });
    return COMPLETE;
  }
}
