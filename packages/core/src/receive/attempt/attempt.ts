import type { Clock } from "../../base/clock.js";
import { type Abort, LazySignal } from "../../base/lazy-signal.js";
import { GAVE_UP, within } from "../../base/wait.js";
import { hasExpired } from "../../message/wire-headers.js";
import type { OutgoingMessage, RawMessage } from "../../seam/messages.js";
import type { EndpointParts } from "../endpoint-services.js";
import type { EndpointJob, EndpointRun } from "../extension.js";
import { StuckHandlerError } from "../recovery/attempt-errors.js";
import { AttemptContext, type ContextOwner } from "./attempt-context.js";
import { decode, type Decoded } from "./decode.js";
import { HeldSends } from "./held-sends.js";
import type { Incoming } from "./incoming.js";
import { runChain } from "./middleware-chain.js";
import { InterruptedError, type Performance, type UnitOfWork, type Work } from "./unit-of-work.js";
import { isThenable } from "../../base/synchronous.js";

/** One run of a handler on one or more messages, with freshly decoded data, from the incoming stages to the commit. */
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
  /** What the handler gets. */
  payload: unknown;

  readonly #parts: EndpointParts;
  readonly #jobs: readonly EndpointJob[];
  readonly #hadLease: boolean;
  readonly #timeout: LazySignal | undefined;
  /** Set only if someone listens for `handled`. */
  readonly #started: number | undefined;
  #duration = 0;
  #failure: Error | undefined;
  #decoded: readonly Decoded[] = [];
  /** The members that the handler was given. The others were found to be finished. */
  #performed: readonly Decoded[] = [];

  /** `hadLease` is from when the extensions were asked. If the lease is lost after that, the handler does not start. */
  constructor(parts: EndpointParts, run: EndpointRun, number: number, hadLease: boolean) {
    const { jobs } = run;
    this.incoming = run.label;
    this.members = jobs.map((job) => job.label);
    this.number = number;
    this.redelivered = jobs.some((job) => job.delivery.redelivered);
    this.lease = run.lease;
    this.shutdown = run.shutdown;
    this.sends = new HeldSends(parts, run.label, run.shutdown);
    this.#parts = parts;
    this.#jobs = jobs;
    this.#hadLease = hadLease;
    this.#timeout = parts.endpoint.settings.timeout === undefined ? undefined : new LazySignal();
    this.abort = this.#timeout ?? run.shutdown;
    this.#started = parts.reporter.hasListener("handled") ? parts.clock.monotonic() : undefined;
  }

  get deliveries(): Work["deliveries"] {
    return this.#jobs.map((job) => job.delivery);
  }

  get performed(): readonly Incoming[] {
    return this.#performed.map(({ incoming }) => incoming);
  }

  get message(): RawMessage {
    const [first] = this.#decoded;
    return first?.incoming === this.incoming ? first.message : this.incoming.message;
  }

  get clock(): Clock {
    return this.#parts.clock;
  }

  /** Rejects with what failed the attempt. */
  run(): ReturnType<UnitOfWork["run"]> {
    let run = (): ReturnType<UnitOfWork["run"]> => this.#readAndCommit();
    for (const { aroundAttempt } of this.#parts.extensions) {
      const next = run;
      if (aroundAttempt) run = () => aroundAttempt(this, next);
    }
    return run();
  }

  /** Gives each member's payload, and runs no handler. */
  async peek(): Promise<unknown[]> {
    return (await this.#readAll()).map(({ payload }) => payload);
  }

  /** Throws `error`, with which the attempt then fails, even if the handler or a middleware catches it. */
  fail(error: Error): never {
    throw (this.#failure ??= error);
  }

  perform(performance: Performance = {}): Promise<readonly OutgoingMessage[]> {
    if (this.#isTooLate()) {
      throw new InterruptedError(new Error("The message was no longer free to start"), async () => {});
    }
    const { done } = performance;
    this.#performed = done?.size
      ? this.#decoded.filter(({ incoming }) => !done.has(incoming.idempotencyKey))
      : this.#decoded;
    this.payload = this.#payloadOf(this.#performed);
    this.sends.rules = performance;
    return this.#withinTimeout(this.#handle(performance));
  }

  /** Says of each member whether it was handled or found to be finished. Call it once the sends are safe. */
  finish(): void {
    const { reporter, extensions } = this.#parts;
    let next = 0;
    for (const member of this.#decoded) {
      const { endpoint, id, type } = member.incoming;
      const wasHandled = member === this.#performed[next];
      if (wasHandled) next++;
      if (!wasHandled) {
        reporter.emit("suppressed", { endpoint, id, type });
      } else if (this.#started !== undefined) {
        const { payload } = member;
        reporter.emit("handled", {
          endpoint,
          id,
          type,
          attempt: this.number,
          duration: this.#duration,
          payload,
        });
      }
    }
    const sends = this.sends.messages;
    for (const extension of extensions) extension.finished?.(this.incoming, sends, this);
  }

  async #readAndCommit(): ReturnType<UnitOfWork["run"]> {
    this.#decoded = await this.#readAll();
    this.payload = this.#payloadOf(this.#decoded);
    return await this.#parts.unitOfWork.run(this);
  }

  #readAll(): Promise<Decoded[]> {
    const staged = this.members.map((member) => this.#read(member, member.message, 0));
    if (!staged.some(isThenable)) return this.#decodeAll(staged as RawMessage[]);
    return Promise.all(staged.map(async (each) => each)).then((messages) => this.#decodeAll(messages));
  }

  #decodeAll(messages: readonly RawMessage[]): Promise<Decoded[]> {
    const decoding = this.members.map((member, at) => decode(this.#parts.endpoint, member, messages[at]));
    // For one message, `Promise.all` would cost as much as decoding it.
    return this.#withinTimeout(
      decoding.length === 1 ? (decoding[0] as Promise<Decoded>).then((one) => [one]) : Promise.all(decoding),
    );
  }

  /** Takes a message through the incoming stages of the extensions from `from` on. A stage that throws gives a rejection. */
  #read(incoming: Incoming, given: RawMessage, from: number): RawMessage | Promise<RawMessage> {
    let message = given;
    try {
      for (let at = from, extension; (extension = this.#parts.extensions[at]); at++) {
        const read = extension.read?.(message, incoming, this) ?? message;
        if (read !== message && isThenable(read))
          return read.then((later) => this.#read(incoming, later, at + 1));
        message = read as RawMessage;
      }
    } catch (error) {
      return Promise.reject(error as Error);
    }
    return message;
  }

  #payloadOf(members: readonly Decoded[]): unknown {
    const gather = this.incoming.route?.gather;
    return gather ? gather(members, this.number) : members[0]?.payload;
  }

  /** While it waited for a stage, a schema or a transaction, its message may have expired or gone to another process. */
  #isTooLate(): boolean {
    if (this.shutdown.aborted || (this.#hadLease && this.lease.aborted)) return true;
    return this.#jobs.some(
      (job) => (job.admission.isPaused && job.isUnwanted) || hasExpired(job.label.message, this.#parts.clock),
    );
  }

  async #handle({ additions, savepoint }: Performance): Promise<readonly OutgoingMessage[]> {
    const { endpoint, clock, extensions } = this.#parts;
    const { sends } = this;
    const handler = async (ctx: AttemptContext): Promise<void> => {
      if (this.#failure) throw this.#failure;
      let call = (): unknown => (this.#decoded[0] as Decoded).handler(this.payload, ctx);
      for (const extension of extensions) {
        const next = call;
        if (extension.aroundHandler) call = () => extension.aroundHandler?.(this, next);
      }
      const result = await call();
      for (const extension of extensions) extension.afterHandler?.(result, ctx, this.incoming);
    };
    try {
      await runChain(
        { middleware: endpoint.middleware, sends, savepoint, handler },
        new AttemptContext(this, additions),
      );
    } catch (error) {
      throw this.#failure ?? error;
    } finally {
      sends.close();
    }
    if (this.#failure) throw this.#failure;
    if (sends.isPreparing) await sends.ready();
    if (this.#started !== undefined) this.#duration = clock.monotonic() - this.#started;
    return sends.messages;
  }

  #withinTimeout<Result>(work: Promise<Result>): Promise<Result> {
    return this.#timeout ? this.#enforce(this.#timeout, work) : work;
  }

  /**
   * User code cannot be stopped, so the timeout only tells it. Its result counts until the grace runs out. The
   * grace has a timer of its own, since a process that was frozen notices the timeout late.
   */
  async #enforce<Result>(signal: LazySignal, work: Promise<Result>): Promise<Result> {
    const { clock, endpoint } = this.#parts;
    const { timeout = Infinity, timeoutGrace } = endpoint.settings;
    const { shutdown } = this;
    let result = await within(clock, timeout, work, shutdown);
    if (result === GAVE_UP && !shutdown.aborted) {
      signal.abort(new DOMException(`The handler's timeout of ${timeout} ms has passed`, "TimeoutError"));
      result = await within(clock, timeoutGrace, work, shutdown);
    }
    if (result !== GAVE_UP) return result;
    const error = shutdown.aborted
      ? (shutdown.reason as Error)
      : new StuckHandlerError(timeout, timeoutGrace);
    this.sends.close();
    signal.abort(error);
    throw error;
  }
}
