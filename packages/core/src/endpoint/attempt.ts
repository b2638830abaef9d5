import type { Clock } from "../clock.js";
import { AckordError } from "../errors.js";
import { LazySignal } from "../flow/lazy-signal.js";
import { GAVE_UP, within } from "../flow/wait.js";
import { HEADER, textHeader } from "../message/wire-headers.js";
import type { Reporter } from "../observe/reporter.js";
import type { Telemetry } from "../observe/telemetry.js";
import type { Composition, SendRequest } from "../publish/composer.js";
import type { Publisher } from "../publish/publisher.js";
import { sendOptions } from "../publish/send-options.js";
import type { Abort, Run } from "../receive/processor.js";
import { AttemptContext, type ContextOwner, heldSendRefusal } from "./attempt-context.js";
import { decode } from "./decode.js";
import type { EndpointDefinition } from "./endpoint.js";
import type { Incoming } from "./incoming.js";
import { runChain } from "./middleware-chain.js";

const MAX_HELD_SENDS = 100_000;

/** What an endpoint uses of its bus. */
export interface EndpointServices {
  readonly endpoint: EndpointDefinition;
  readonly publisher: Publisher;
  readonly clock: Clock;
  readonly reporter: Reporter;
  readonly telemetry: Telemetry | undefined;
}

/** The handler ignored its timeout for the whole grace period. It may still be running. */
export class StuckHandlerError extends AckordError {
  override readonly name: string = "StuckHandlerError";

  constructor(timeout: number, grace: number) {
    super("stuck-handler", `The handler had not settled ${grace} ms after its timeout of ${timeout} ms`);
  }
}

/** One run of a handler, with freshly decoded data, and the sends that it holds. */
export class Attempt implements ContextOwner {
  readonly incoming: Incoming;
  /** From 1. */
  readonly number: number;
  readonly lease: Abort;
  abort: Abort;
  payload: unknown;
  held: Composition[] | undefined;

  readonly #services: EndpointServices;
  readonly #run: Run;
  readonly #redelivered: boolean;
  #hasEnded = false;

  constructor(
    services: EndpointServices,
    incoming: Incoming,
    run: Run,
    number: number,
    redelivered: boolean,
  ) {
    this.incoming = incoming;
    this.number = number;
    this.lease = run.lease;
    this.abort = run.shutdown;
    this.#services = services;
    this.#run = run;
    this.#redelivered = redelivered;
  }

  /** Rejects with what the handler threw. */
  run(): Promise<void> {
    const { endpoint, telemetry } = this.#services;
    const { timeout } = endpoint.settings;
    if (!telemetry && timeout === undefined) return this.#handle();
    const work = (): Promise<void> => (timeout === undefined ? this.#handle() : this.#handleWithin(timeout));
    return telemetry ? telemetry.process(this.incoming, this.number, work) : work();
  }

  hold(request: SendRequest): void {
    const { publisher, telemetry } = this.#services;
    if (this.#hasEnded) throw heldSendRefusal("the handler's attempt has ended", request);
    const held = (this.held ??= []);
    if (held.length >= MAX_HELD_SENDS) {
      throw heldSendRefusal(`one attempt may hold at most ${MAX_HELD_SENDS} sends`, request);
    }
    const { message } = this.incoming;
    const composition = publisher.composer.compose(
      request,
      sendOptions,
      textHeader(message, HEADER.correlationId),
    );
    telemetry?.hold(composition.message, message);
    held.push(composition);
  }

  async #handle(): Promise<void> {
    const { endpoint, publisher } = this.#services;
    try {
      let decoded = decode(endpoint, this.incoming);
      if (decoded instanceof Promise) decoded = await decoded;
      if (this.#hasEnded) return;
      const { handler, payload } = decoded;
      const ctx = new AttemptContext(this, this.#redelivered);
      this.payload = payload;
      await (endpoint.middleware.length > 0
        ? runChain(endpoint.middleware, decoded, ctx)
        : handler(payload, ctx));
    } finally {
      this.#hasEnded = true;
    }
    if (!this.held) return;
    for (const composition of this.held) {
      if (composition.verdict) await publisher.awaitVerdict(composition, this.#run.shutdown.signal);
    }
  }

  /** A handler cannot be stopped, so the timeout only tells it. Its result counts until the grace runs out. */
  async #handleWithin(timeout: number): Promise<void> {
    const { clock, endpoint } = this.#services;
    const { timeoutGrace } = endpoint.settings;
    const shutdown = this.#run.shutdown.signal;
    const abort = new LazySignal();
    this.abort = abort;
    const timer = clock.setTimer(timeout, () =>
      abort.abort(new DOMException(`The handler's timeout of ${timeout} ms has passed`, "TimeoutError")),
    );
    try {
      if ((await within(clock, timeout + timeoutGrace, this.#handle(), shutdown)) !== GAVE_UP) return;
    } finally {
      timer.cancel();
    }
    this.#hasEnded = true;
    const error = shutdown.aborted
      ? (shutdown.reason as Error)
      : new StuckHandlerError(timeout, timeoutGrace);
    abort.abort(error);
    throw error;
  }
}
