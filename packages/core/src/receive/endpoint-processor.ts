import { BatchProcessor } from "../features/batches/batch-processor.js";
import { toError } from "../base/errors.js";
import { countHeader, expiryOf, hasExpired, HEADER } from "../message/wire-headers.js";
import type { Postponement, Processor, Renewal, Run } from "./processor.js";
import { COMPLETE, DROP, RELEASE } from "./outcomes.js";
import { UnreadableMessageError } from "./recovery/attempt-errors.js";
import { DeliveryLimit } from "../features/crashes/delivery-limit.js";
import { ErrorPipeline, type Recovered } from "./recovery/recovery.js";
import { InPlaceRetries } from "../features/ordering/in-place-retries.js";
import { isWorn, renew } from "../features/crashes/renewal.js";
import { Responder } from "../features/requests/responder.js";
import type { RawMessage } from "../seam/messages.js";
import type { Delivery, Settlement } from "../seam/receiver.js";
import { Attempt } from "./attempt/attempt.js";
import { keyInPayload } from "./attempt/decode.js";
import type { EndpointServices } from "./endpoint-services.js";
import { type Incoming, orderKeyOf, recognize } from "./attempt/incoming.js";
import { sendHeld } from "./attempt/persistent-send.js";
import { ALREADY_DONE } from "./attempt/unit-of-work.js";

/** What the pump does for an endpoint: attempts, then their held sends or the error pipeline. */
export class EndpointProcessor implements Processor<RawMessage, Incoming> {
  /** Not on an ordered endpoint, where a copy would lose its place. */
  readonly renewal: Renewal<RawMessage, Incoming> | undefined;
  readonly batching: BatchProcessor | undefined;
  readonly #services: EndpointServices;
  readonly #limit: DeliveryLimit;
  readonly #responder: Responder;
  /** Only on an ordered endpoint. */
  readonly #retries: InPlaceRetries | undefined;

  constructor(services: EndpointServices) {
    const { settings, routes } = services.endpoint;
    this.#services = services;
    this.#limit = new DeliveryLimit(services);
    this.#responder = new Responder(services);
    if (settings.ordered) {
      this.#retries = new InPlaceRetries(services.clock);
    } else {
      this.renewal = {
        isDue: (delivery) => isWorn(delivery, settings),
        renew: (incoming, run) => renew(services, incoming, run),
      };
    }
    if (![...routes.values()].some((route) => route.batch)) return;
    this.batching = new BatchProcessor(services, {
      isRetrying: (incoming) => this.#retries?.has(incoming) ?? false,
      // No retry follows these failures.
      park: (member, of, error) =>
        this.#pipeline(member.delivery, member.label, member, 0).recover(of, error, 1) as Promise<Settlement>,
    });
  }

  label(delivery: Delivery): Incoming {
    const { endpoint, reporter } = this.#services;
    const incoming = recognize(endpoint, delivery, reporter);
    if (endpoint.settings.ordered)
      incoming.orderKey = orderKeyOf(incoming) ?? keyInPayload(endpoint, incoming);
    return incoming;
  }

  suppressed(incoming: Incoming): void {
    this.#responder.repeat(incoming);
  }

  async process(delivery: Delivery, incoming: Incoming, run: Run): Promise<Settlement | Postponement> {
    const services = this.#services;
    const { message } = incoming;
    const resumed = this.#retries?.take(incoming);
    const deferrals = resumed?.deferrals ?? countHeader(message, HEADER.deferrals);
    let pipeline: ErrorPipeline | undefined;
    const recover: ErrorPipeline["recover"] = (...failure) =>
      (pipeline ??= this.#pipeline(delivery, incoming, run, deferrals)).recover(...failure);
    let next: Recovered = {
      kind: "attempt",
      number: resumed?.number ?? countHeader(message, HEADER.attempts) + 1,
    };

    if (resumed && resumed.delay > 0) {
      next = { kind: "postpone", ...resumed };
    } else if (this.#limit.isExceeded(delivery) && !resumed) {
      const verdict = await this.#limit.judge(delivery, incoming, run);
      if (verdict === "renewed") return COMPLETE;
      if (verdict === "park") next = await recover("deliveries", ...tooManyDeliveries(delivery, next.number));
    }

    while (next.kind === "attempt") {
      const number: number = next.number;
      if (run.shutdown.aborted) return RELEASE;
      if (hasExpired(message, services.clock)) return this.#expire(incoming);
      // Its key may be running in another process by now.
      if (this.#retries && run.lease.aborted) {
        next = { kind: "postpone", delay: 0, number, deferrals };
        break;
      }
      const attempt = new Attempt(services, incoming, run, number, delivery.redelivered);
      let sends;
      run.stage = "handling";
      try {
        sends = await attempt.run();
      } catch (error) {
        next = await recover("attempt", toError(error), number);
        continue;
      }
      if (sends !== ALREADY_DONE && sends.length > 0) {
        if (run.shutdown.aborted) return RELEASE;
        const failure = await sendHeld(services, sends, run);
        if (failure) {
          next = await recover("held-sends", failure, number);
          continue;
        }
      }
      if (message.replyTo) this.#noteReply(attempt);
      attempt.report();
      return COMPLETE;
    }
    if (next.kind !== "postpone") return next;
    // It must not hold its key for a retry that will never come.
    const delay = Math.min(next.delay, Math.max(0, (expiryOf(message) ?? Infinity) - services.clock.now()));
    this.#retries?.keep(incoming, next, delay);
    return { kind: "postpone", delay };
  }

  #pipeline(delivery: Delivery, incoming: Incoming, run: Run, deferrals: number): ErrorPipeline {
    return new ErrorPipeline(this.#services, this.#responder, { delivery, incoming, run, deferrals });
  }

  #expire({ endpoint, id, type }: Incoming): Settlement {
    this.#services.reporter.emit("expired", { endpoint, id, type });
    return DROP;
  }

  /** An attempt that the inbox found to be finished has no reply of its own. */
  #noteReply({ incoming, sends }: Attempt): void {
    const reply = sends.messages.find(({ isReply }) => isReply);
    if (reply) this.#responder.remember(incoming, reply);
    else this.#responder.repeat(incoming);
  }
}

function tooManyDeliveries({ deliveryCount }: Delivery, nextAttempt: number): [Error, attempts: number] {
  const deliveries = deliveryCount - 1;
  const problem = `It was delivered ${deliveries} times and never settled, which is maxDeliveries`;
  return [new UnreadableMessageError("TooManyDeliveriesError", problem), nextAttempt - 1 + deliveries];
}
