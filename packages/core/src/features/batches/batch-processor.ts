import { Attempt } from "../../receive/attempt/attempt.js";
import type { EndpointServices } from "../../receive/endpoint-services.js";
import type { Incoming } from "../../receive/attempt/incoming.js";
import { sendHeld } from "../../receive/attempt/persistent-send.js";
import { ALREADY_DONE, InterruptedError } from "../../receive/attempt/unit-of-work.js";
import { toError } from "../../base/errors.js";
import { hasExpired, HEADER } from "../../message/wire-headers.js";
import type { Batching, BatchLimits, BatchMember, BatchOutcomes, Run } from "../../receive/processor.js";
import { COMPLETE, RELEASE } from "../../receive/outcomes.js";
import { StuckHandlerError } from "../../receive/recovery/attempt-errors.js";
import { isWorn } from "../crashes/renewal.js";
import type { RawMessage } from "../../seam/messages.js";
import type { Delivery, Settlement } from "../../seam/receiver.js";
import { asOneIncoming } from "./batch-incoming.js";

type Member = BatchMember<RawMessage, Incoming>;

/** What a {@link BatchProcessor} needs from the processor of single messages. */
export interface BatchProcessorOwner {
  /** Whether it has failed here, and waits in place for a retry. */
  isRetrying(incoming: Incoming): boolean;
  park(member: Member, of: "attempt" | "held-sends", error: Error): Promise<Settlement>;
}

/** Gives a batch one attempt, which counts against none of its members. */
export class BatchProcessor implements Batching<RawMessage, Incoming> {
  readonly #services: EndpointServices;
  readonly #owner: BatchProcessorOwner;

  constructor(services: EndpointServices, owner: BatchProcessorOwner) {
    this.#services = services;
    this.#owner = owner;
  }

  /** A message that has failed, or may be what crashes the process, must not take others down with it. */
  limitsOf(delivery: Delivery, incoming: Incoming): BatchLimits | undefined {
    const { endpoint } = this.#services;
    const limits = incoming.route?.batch;
    if (!limits || HEADER.attempts in incoming.message.headers) return undefined;
    const isSuspect =
      (delivery.redelivered && isWorn(delivery, endpoint.settings)) || this.#owner.isRetrying(incoming);
    return isSuspect ? undefined : limits;
  }

  async process(members: readonly Member[], run: Run): Promise<BatchOutcomes | "split" | "again"> {
    const { clock, reporter } = this.#services;
    const labels = members.map(({ label }) => label);
    // A message and its replayed copy are one to the inbox, which can tell only if they run apart.
    const hasTwins = new Set(labels.map(({ idempotencyKey }) => idempotencyKey)).size < labels.length;
    if (hasTwins || labels.some(({ message }) => hasExpired(message, clock))) return "split";

    const redelivered = members.some(({ delivery }) => delivery.redelivered);
    const attempt = new Attempt(this.#services, asOneIncoming(labels), run, 1, redelivered, labels);
    const parkAll = (of: "attempt" | "held-sends", error: Error): BatchOutcomes =>
      members.map((member) => this.#owner.park(member, of, error));
    let sends;
    run.stage = "handling";
    try {
      sends = await attempt.run();
    } catch (error) {
      // It may still be running, and another run must not overlap it.
      if (error instanceof StuckHandlerError) return parkAll("attempt", error);
      if (!(error instanceof InterruptedError)) {
        const { endpoint, id, type } = attempt.incoming;
        reporter.emit("batchSplit", { endpoint, id, type, size: members.length, error: toError(error) });
        return "split";
      }
      run.stage = "backing-off";
      await error.wait(run.recalled.signal);
      return "again";
    }
    if (sends !== ALREADY_DONE && sends.length > 0) {
      if (run.shutdown.aborted) return members.map(() => RELEASE);
      // The work is finished and some of its sends may have gone, so it is not done again in halves.
      const failure = await sendHeld(this.#services, sends, run);
      if (failure) return parkAll("held-sends", failure);
    }
    attempt.report();
    return members.map(() => COMPLETE);
  }
}
