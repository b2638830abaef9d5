import type { BatchItem } from "../../features/batches/batch-handler.js";
import { decodeBatch } from "../../features/batches/batch-incoming.js";
import { LazySignal } from "../../base/lazy-signal.js";
import { GAVE_UP, within } from "../../base/wait.js";
import type { MessageType } from "../../message/message-type.js";
import { hasExpired } from "../../message/wire-headers.js";
import type { Abort, Run } from "../processor.js";
import { StuckHandlerError } from "../recovery/attempt-errors.js";
import { replyTypeOf, successReply } from "../../features/requests/replies.js";
import type { OutgoingMessage } from "../../seam/messages.js";
import { AttemptContext, type ContextOwner } from "./attempt-context.js";
import { decode, type Decoded } from "./decode.js";
import type { EndpointServices } from "../endpoint-services.js";
import { HeldSends } from "./held-sends.js";
import type { Incoming } from "./incoming.js";
import { runChain } from "./middleware-chain.js";
import { InterruptedError, type Savepoint, type UnitOfWork, type Work } from "./unit-of-work.js";

/** One run of a handler on a message or a batch, with freshly decoded data, from decoding to the commit. */
export class Attempt implements Work, ContextOwner {
  /** What its context is made from. */
  readonly incoming: Incoming;
  readonly members: readonly Incoming[];
  /** From 1. */
  readonly number: number;
  readonly redelivered: boolean;
  readonly lease: Abort;
  readonly shutdown: Abort;
  readonly abort: Abort;
  readonly sends: HeldSends;

  readonly #services: EndpointServices;
  readonly #timeout: LazySignal | undefined;
  /** Set only if someone listens for `handled`. */
  readonly #started: number | undefined;
  #duration = 0;
  #decoded: Decoded | undefined;
  #hasPerformed = false;
  #done: ReadonlySet<string> | undefined;

  constructor(
    services: EndpointServices,
    incoming: Incoming,
    run: Run,
    number: number,
    redelivered: boolean,
    members: readonly Incoming[] = [incoming],
  ) {
    this.incoming = incoming;
    this.members = members;
    this.number = number;
    this.redelivered = redelivered;
    this.lease = run.lease;
    this.shutdown = run.shutdown;
    this.sends = new HeldSends(services, incoming.message, run.shutdown);
    this.#services = services;
    this.#timeout = services.endpoint.settings.timeout === undefined ? undefined : new LazySignal();
    this.abort = this.#timeout ?? run.shutdown;
    this.#started = services.reporter.hasListener("handled") ? services.clock.monotonic() : undefined;
  }

  get payload(): unknown {
    return this.#decoded?.payload;
  }

  /** Throws, or rejects, with what failed the attempt. */
  run(): ReturnType<UnitOfWork["run"]> {
    const { telemetry } = this.#services;
    return telemetry ? telemetry.process(this, () => this.#decode()) : this.#decode();
  }

  perform(
    additions?: object,
    done?: ReadonlySet<string>,
    savepoint?: Savepoint,
  ): Promise<readonly OutgoingMessage[]> {
    if (this.#isTooLate())
      throw new InterruptedError(new Error("The message expired, or its lease was lost"), async () => {});
    this.#hasPerformed = true;
    if (done?.size) {
      const payload = this.#items.filter(({ idempotencyKey }) => !done.has(idempotencyKey));
      this.#decoded = { ...(this.#decoded as Decoded), payload };
      this.#done = done;
    }
    if (!this.#timeout) return this.#handle(additions, savepoint);
    return this.#withinTimeout(() => this.#handle(additions, savepoint));
  }

  /** Says of each member whether it was handled or found to be finished. Call it once the sends are safe. */
  report(): void {
    const { reporter } = this.#services;
    const duration = this.#duration;
    let index = 0;
    for (const member of this.members) {
      const { endpoint, id, type } = member;
      if (!this.#hasPerformed || this.#done?.has(member.idempotencyKey)) {
        reporter.emit("suppressed", { endpoint, id, type });
      } else if (this.#started !== undefined) {
        const payload = this.incoming.route?.batch ? this.#items[index++]?.payload : this.payload;
        reporter.emit("handled", { endpoint, id, type, attempt: this.number, duration, payload });
      }
    }
  }

  get #items(): readonly BatchItem<unknown>[] {
    return this.payload as BatchItem<unknown>[];
  }

  /** It may have waited for a schema or a transaction, while it expired or its key went to another process. */
  #isTooLate(): boolean {
    const { endpoint, clock } = this.#services;
    if (endpoint.settings.ordered && this.lease.aborted) return true;
    return this.members.some(({ message }) => hasExpired(message, clock));
  }

  #decode(): ReturnType<UnitOfWork["run"]> {
    const { endpoint } = this.#services;
    const decoded = this.incoming.route?.batch
      ? decodeBatch(endpoint, this.members, this.number)
      : decode(endpoint, this.incoming);
    if (!(decoded instanceof Promise)) return this.#begin(decoded);
    return (this.#timeout ? this.#withinTimeout(() => decoded) : decoded).then((later) => this.#begin(later));
  }

  #begin(decoded: Decoded): ReturnType<UnitOfWork["run"]> {
    this.#decoded = decoded;
    return this.#services.unitOfWork.run(this);
  }

  async #handle(
    additions: object | undefined,
    savepoint: Savepoint | undefined,
  ): Promise<readonly OutgoingMessage[]> {
    const {
      endpoint: { middleware },
      clock,
    } = this.#services;
    const ctx = AttemptContext.create(this, additions);
    try {
      await (middleware.length > 0
        ? runChain(
            { middleware, sends: this.sends, savepoint, handler: (last) => this.#callHandler(last) },
            ctx,
          )
        : this.#callHandler(ctx));
    } finally {
      this.sends.close();
    }
    const checking = this.sends.check();
    if (checking) await checking;
    if (this.#started !== undefined) this.#duration = clock.monotonic() - this.#started;
    return this.sends.messages;
  }

  #callHandler(ctx: AttemptContext): unknown {
    const { handler, payload } = this.#decoded as Decoded;
    // The handler may sort or empty its list.
    const result = handler(this.incoming.route?.batch ? [...this.#items] : payload, ctx);
    const reply = replyTypeOf(this.incoming);
    return reply && this.incoming.message.replyTo ? this.#holdReply(ctx, reply, result) : result;
  }

  async #holdReply(ctx: AttemptContext, replyType: MessageType, result: unknown): Promise<void> {
    const value = await result;
    const { endpoint, id, type, message } = this.incoming;
    const { clock, reporter } = this.#services;
    if (hasExpired(message, clock)) reporter.emit("expired", { endpoint, id, type });
    // One that is late is not sent, but is kept for a caller who asks again.
    AttemptContext.hold(ctx, successReply(this.incoming, replyType, value));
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
