import { toError } from "../errors.js";
import { countHeader, HEADER } from "../message/wire-headers.js";
import type { Processor, Renewal, Run } from "../receive/processor.js";
import { COMPLETE, RELEASE } from "../receive/settlements.js";
import { UnreadableMessageError } from "../recovery/attempt-errors.js";
import { ErrorPipeline, type Recovered } from "../recovery/error-pipeline.js";
import { isWorn, renew } from "../recovery/renewal.js";
import type { RawMessage } from "../seam/messages.js";
import type { Delivery, Settlement } from "../seam/receiver.js";
import { Attempt } from "./attempt.js";
import type { EndpointServices } from "./endpoint-services.js";
import { type Incoming, recognize } from "./incoming.js";
import { sendPersistently } from "./persistent-send.js";
import { ALREADY_DONE } from "./unit-of-work.js";

/** With back-off, about a minute of a full queue before the message is parked. */
const MAX_HELD_SEND_REFUSALS = 12;

/** What the pump does for an endpoint: attempts, then their held sends or the error pipeline. */
export class EndpointProcessor implements Processor<RawMessage, Incoming> {
  readonly renewal: Renewal<RawMessage, Incoming>;
  readonly #services: EndpointServices;
  /** How many deliveries in a row have come over `maxDeliveries`. */
  #exhaustedInARow = 0;

  constructor(services: EndpointServices) {
    this.#services = services;
    this.renewal = {
      isDue: (delivery) => isWorn(delivery, services.endpoint.settings),
      renew: (incoming, run) => renew(services, incoming, run),
    };
  }

  label(delivery: Delivery): Incoming {
    return recognize(this.#services.endpoint, delivery, this.#services.reporter);
  }

  async process(delivery: Delivery, incoming: Incoming, run: Run): Promise<Settlement> {
    const services = this.#services;
    const { reporter, clock, endpoint } = services;
    const earlier = countHeader(incoming.message, HEADER.attempts);
    let pipeline: ErrorPipeline | undefined;
    const recover: ErrorPipeline["recover"] = (...failure) =>
      (pipeline ??= new ErrorPipeline(services, delivery, incoming, run)).recover(...failure);
    let next: Recovered = { kind: "attempt", number: earlier + 1 };

    const deliveries = delivery.deliveryCount - 1;
    if (deliveries < endpoint.settings.maxDeliveries) {
      this.#exhaustedInARow = 0;
    } else {
      // A crash loop counts against everything that was prefetched, though only the first few can have run.
      const isBystander = ++this.#exhaustedInARow > endpoint.settings.concurrency;
      if (isBystander && (await renew(services, incoming, run))) return COMPLETE;
      const problem = `It was delivered ${deliveries} times and never settled, which is maxDeliveries`;
      const error = new UnreadableMessageError("TooManyDeliveriesError", problem);
      next = await recover("deliveries", error, earlier + deliveries);
    }

    while (next.kind === "attempt") {
      if (run.shutdown.aborted) return RELEASE;
      const number: number = next.number;
      const attempt = new Attempt(services, incoming, run, number, delivery.redelivered);
      const started = reporter.hasListener("handled") ? clock.monotonic() : undefined;
      let sends;
      run.stage = "handling";
      try {
        sends = await attempt.run();
      } catch (error) {
        next = await recover("attempt", toError(error), number);
        continue;
      }
      const { id, type } = incoming;
      if (sends === ALREADY_DONE) {
        reporter.emit("suppressed", { endpoint: endpoint.name, id, type });
        return COMPLETE;
      }
      const duration = started === undefined ? undefined : clock.monotonic() - started;

      if (sends.length > 0) {
        if (run.shutdown.aborted) return RELEASE;
        const failure = await sendPersistently(services, sends, run, MAX_HELD_SEND_REFUSALS);
        if (failure) {
          next = await recover("held-sends", failure, number);
          continue;
        }
      }
      if (duration !== undefined) {
        const { payload } = attempt;
        reporter.emit("handled", { endpoint: endpoint.name, id, type, attempt: number, duration, payload });
      }
      return COMPLETE;
    }
    return next;
  }
}
