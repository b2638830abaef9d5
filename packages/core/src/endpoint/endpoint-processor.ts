import { toError } from "../errors.js";
import { countHeader, HEADER } from "../message/wire-headers.js";
import { COMPLETE } from "../receive/completion-tracker.js";
import { RELEASE } from "../receive/dispatcher.js";
import type { Processor, Run } from "../receive/processor.js";
import type { RawMessage } from "../seam/messages.js";
import type { Delivery, Settlement } from "../seam/receiver.js";
import { Attempt, type EndpointServices } from "./attempt.js";
import { UnreadableMessageError } from "./decode.js";
import { ErrorPipeline } from "./error-pipeline.js";
import { type Incoming, recognize } from "./incoming.js";
import { sendPersistently } from "./persistent-send.js";

/** With back-off, about a minute of a full queue before the message is parked. */
const MAX_HELD_SEND_REFUSALS = 12;

/** What the pump does for an endpoint: attempts, then their held sends or the error pipeline. */
export class EndpointProcessor implements Processor<RawMessage, Incoming> {
  readonly #services: EndpointServices;

  constructor(services: EndpointServices) {
    this.#services = services;
  }

  label(delivery: Delivery): Incoming {
    return recognize(this.#services.endpoint, delivery, this.#services.reporter);
  }

  async process(delivery: Delivery, incoming: Incoming, run: Run): Promise<Settlement> {
    const services = this.#services;
    const { reporter, clock } = services;
    const earlier = countHeader(incoming.message, HEADER.attempts);
    let pipeline: ErrorPipeline | undefined;
    const onFailure = (): ErrorPipeline =>
      (pipeline ??= new ErrorPipeline(services, delivery, incoming, run));

    const deliveries = delivery.deliveryCount - 1;
    if (deliveries >= services.endpoint.settings.maxDeliveries) {
      const problem = `It was delivered ${deliveries} times and never settled, which is maxDeliveries`;
      return onFailure().park(
        new UnreadableMessageError("TooManyDeliveriesError", problem),
        earlier + deliveries,
      );
    }

    for (let number = earlier + 1; !run.shutdown.aborted; number++) {
      const attempt = new Attempt(services, incoming, run, number, delivery.redelivered);
      const started = reporter.hasListener("handled") ? clock.monotonic() : undefined;
      run.stage = "handling";
      try {
        await attempt.run();
      } catch (error) {
        const settlement = run.shutdown.aborted ? RELEASE : await onFailure().recover(toError(error), number);
        if (settlement) return settlement;
        continue;
      }
      const duration = started === undefined ? undefined : clock.monotonic() - started;

      if (attempt.held) {
        if (run.shutdown.aborted) break;
        const messages = attempt.held.map(({ message }) => message);
        const failure = await sendPersistently(services, messages, run, MAX_HELD_SEND_REFUSALS);
        if (failure) return run.shutdown.aborted ? RELEASE : onFailure().park(failure, number, true);
      }
      if (duration !== undefined) {
        const { endpoint, id, type } = incoming;
        reporter.emit("handled", { endpoint, id, type, attempt: number, duration, payload: attempt.payload });
      }
      return COMPLETE;
    }
    return RELEASE;
  }
}
