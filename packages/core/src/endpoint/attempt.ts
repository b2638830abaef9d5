import { LazySignal } from "../flow/lazy-signal.js";
import { GAVE_UP, within } from "../flow/wait.js";
import type { Abort, Run } from "../receive/processor.js";
import { StuckHandlerError } from "../recovery/attempt-errors.js";
import type { OutgoingMessage } from "../seam/messages.js";
import { AttemptContext, type ContextOwner } from "./attempt-context.js";
import { decode, type Decoded } from "./decode.js";
import type { EndpointServices } from "./endpoint-services.js";
import { HeldSends } from "./held-sends.js";
import type { Incoming } from "./incoming.js";
import { runChain } from "./middleware-chain.js";
import type { UnitOfWork, Work } from "./unit-of-work.js";

/** One run of a handler, with freshly decoded data, from decoding to the commit. */
export class Attempt implements Work, ContextOwner {
  readonly incoming: Incoming;
  /** From 1. */
  readonly number: number;
  readonly redelivered: boolean;
  readonly lease: Abort;
  readonly shutdown: Abort;
  readonly abort: Abort;
  readonly sends: HeldSends;

  readonly #services: EndpointServices;
  readonly #timeout: LazySignal | undefined;
  #decoded: Decoded | undefined;

  constructor(
    services: EndpointServices,
    incoming: Incoming,
    run: Run,
    number: number,
    redelivered: boolean,
  ) {
    this.incoming = incoming;
    this.number = number;
    this.redelivered = redelivered;
    this.lease = run.lease;
    this.shutdown = run.shutdown;
    this.sends = new HeldSends(services, incoming.message, run.shutdown);
    this.#services = services;
    this.#timeout = services.endpoint.settings.timeout === undefined ? undefined : new LazySignal();
    this.abort = this.#timeout ?? run.shutdown;
  }

  get payload(): unknown {
    return this.#decoded?.payload;
  }

  /** Throws, or rejects, with what failed the attempt. */
  run(): ReturnType<UnitOfWork["run"]> {
    const { telemetry } = this.#services;
    return telemetry ? telemetry.process(this.incoming, this.number, () => this.#decode()) : this.#decode();
  }

  perform(additions?: object): Promise<readonly OutgoingMessage[]> {
    if (!this.#timeout) return this.#handle(additions);
    return this.#withinTimeout(() => this.#handle(additions));
  }

  #decode(): ReturnType<UnitOfWork["run"]> {
    const decoded = decode(this.#services.endpoint, this.incoming);
    if (!(decoded instanceof Promise)) return this.#begin(decoded);
    return (this.#timeout ? this.#withinTimeout(() => decoded) : decoded).then((later) => this.#begin(later));
  }

  #begin(decoded: Decoded): ReturnType<UnitOfWork["run"]> {
    this.#decoded = decoded;
    return this.#services.unitOfWork.run(this);
  }

  async #handle(additions: object | undefined): Promise<readonly OutgoingMessage[]> {
    const { middleware } = this.#services.endpoint;
    const { handler, payload } = this.#decoded as Decoded;
    const ctx = Object.assign(new AttemptContext(this), additions);
    try {
      await (middleware.length > 0
        ? runChain({ middleware, sends: this.sends, handler: (last) => handler(payload, last) }, ctx)
        : handler(payload, ctx));
    } finally {
      this.sends.close();
    }
    const checking = this.sends.check();
    if (checking) await checking;
    return this.sends.messages;
  }

  /**
   * User code cannot be stopped, so the timeout only tells it. Its result counts until the grace runs out. The
   * grace has a timer of its own, since a process that was frozen notices the timeout late.
   */
  async #withinTimeout<Result>(start: () => Promise<Result>): Promise<Result> {
    const { clock, endpoint } = this.#services;
    const { timeout = Infinity, timeoutGrace } = endpoint.settings;
    const shutdown = this.shutdown.signal;
    const work = start();
    let result = await within(clock, timeout, work, shutdown);
    if (result === GAVE_UP && !shutdown.aborted) {
      this.#timeout?.abort(
        new DOMException(`The handler's timeout of ${timeout} ms has passed`, "TimeoutError"),
      );
      result = await within(clock, timeoutGrace, work, shutdown);
    }
    if (result !== GAVE_UP) return result;
    const error = shutdown.aborted
      ? (shutdown.reason as Error)
      : new StuckHandlerError(timeout, timeoutGrace);
    this.sends.close();
    this.#timeout?.abort(error);
    throw error;
  }
}
