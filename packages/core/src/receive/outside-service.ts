import { setMaxListeners } from "node:events";
import type { Clock } from "../base/clock.js";
import { AckordError, PermanentError, PublishError, toError } from "../base/errors.js";
import type { EndpointHealth } from "../base/health.js";
import type { Reporter } from "../base/reporter.js";
import { hideSecrets } from "../base/secrets.js";
import { answerWithin, backOff, sleep } from "../base/wait.js";
import type { Draft } from "../send/composer.js";
import type { WindowSettings } from "../send/window-options.js";
import { InterruptedError } from "./attempt/unit-of-work.js";

/** Stands for the objects around a waiting message. */
const OVERHEAD_BYTES = 256;
const FIRST_BACK_OFF = 100;
const LONGEST_BACK_OFF = 5_000;
/** With no call for this long, nothing is known to be wrong. A process that is taken out of service for bad health makes none. */
const FORGET_AFTER = 10_000;

/** The state of a key service or a body store. */
export interface ServiceHealth {
  /** False while a message waits for it, and for ten seconds after a failure that no success has followed. */
  readonly ok: boolean;
  /** Why it is not ok. */
  readonly reason: string | undefined;
}

/** What an {@link OutsideService} uses of its bus. */
export interface ServiceContext {
  readonly settings: {
    readonly clock: Clock;
    readonly criticalAfter: number;
    readonly publish: WindowSettings;
  };
  readonly reporter: Reporter;
}

/** Who a call is for, and what ends it. */
export interface Call {
  /** The endpoint whose message it is for, if any. */
  readonly endpoint?: string | undefined;
  readonly signal?: AbortSignal | undefined;
  /** In milliseconds. By default that of a publish. */
  readonly timeout?: number | undefined;
  /** The handler has run, so its next attempt waits until this very request has worked. */
  readonly isCostly?: boolean;
}

/** On the monotonic clock. One message may wait for several services in turn. */
const deadlines = new WeakMap<Draft, number>();

type Request<Value> = (signal: AbortSignal) => Value | PromiseLike<Value>;

/** Something of the application's that stages depend on. Its outages interrupt attempts, and show in health and events. */
export class OutsideService {
  readonly #name: string;
  readonly #title: string;
  readonly #context: ServiceContext;
  readonly #closed = new AbortController();
  /** The interrupted attempts that are waiting now. */
  readonly #waits = new Set<{ readonly endpoint: string | undefined; readonly error: Error }>();
  #outage: { error: Error; since: number; last: number; failures: number; isReported: boolean } | undefined;
  #calls = 0;
  #waitingBytes = 0;

  /** `name` stands for an endpoint's in `up` and `down` events, and `title` starts a sentence. */
  constructor(name: string, title: string, context: ServiceContext) {
    this.#name = name;
    this.#title = title;
    this.#context = context;
    setMaxListeners(0, this.#closed.signal);
  }

  /** Tries once. Rejects with the service's own `PermanentError`, and for any other failure with an `InterruptedError`. */
  async call<Value>(request: Request<Value>, call: Call = {}): Promise<Value> {
    const { clock, publish } = this.#context.settings;
    const { timeout = publish.timeout, signal = this.#closed.signal } = call;
    const timedOut = (): Error => new Error(`it did not answer within ${timeout} ms`);
    this.#forgetOldOutage();
    this.#calls++;
    try {
      const answer = await answerWithin({ clock, timeout, timedOut }, async (own) => request(own), {
        signal,
      });
      this.#worked();
      return answer;
    } catch (thrown) {
      if (thrown instanceof PermanentError) throw thrown;
      // The client's error is left behind, since it may hold a request with its credentials.
      const { name, message } = toError(thrown);
      const error = new AckordError("service-down", `${this.#title} failed: ${hideSecrets(message || name)}`);
      if (!signal.aborted) this.#failed(error);
      throw new InterruptedError(error, (stop) => this.#wait(error, request, call, stop));
    } finally {
      this.#calls--;
    }
  }

  /** Runs an outgoing stage's work, while its message counts against `maxWaitingBytes`. One message always fits. */
  async holding(draft: Draft, work: (call: Call) => Promise<void>): Promise<void> {
    const { message, handling, settings } = draft;
    // A handler's sends are bounded by its endpoint's concurrency, and have no caller to try again.
    const bytes = handling ? 0 : message.body.length + OVERHEAD_BYTES;
    const room = this.#context.settings.publish.maxWaitingBytes - this.#waitingBytes;
    if (bytes > Math.max(room, 0) && this.#waitingBytes > 0) {
      const reason = `no room to wait (maxWaitingBytes), since ${this.#title.toLowerCase()} has not answered for earlier messages`;
      throw new PublishError({
        outcome: "not-sent",
        reason,
        retryable: true,
        sendId: message.sendId,
        context: undefined,
      });
    }
    this.#waitingBytes += bytes;
    try {
      await work({
        endpoint: handling?.endpoint,
        timeout: handling ? this.#timeLeft(draft) : settings.timeout,
        isCostly: true,
      });
    } finally {
      this.#waitingBytes -= bytes;
    }
  }

  health(): ServiceHealth {
    const [wait] = this.#waits;
    this.#forgetOldOutage();
    const error = this.#outage?.error ?? wait?.error;
    return { ok: !error, reason: error?.message };
  }

  /** An endpoint is down while one of its messages waits for this service. */
  amend(endpoint: string, health: EndpointHealth): EndpointHealth {
    const wait = [...this.#waits].find((each) => each.endpoint === endpoint);
    if (!wait || health.state !== "receiving") return health;
    return { ...health, ok: false, state: "down", reason: wait.error.message };
  }

  close(): void {
    this.#closed.abort(new AckordError("closed", "the bus is closed"));
  }

  /** The stages of a handler's send must give up before its attempt does, or the attempt would count as failed. */
  #timeLeft(draft: Draft): number {
    const { clock, publish } = this.#context.settings;
    const deadline = deadlines.get(draft) ?? clock.monotonic() + publish.timeout * 0.95;
    deadlines.set(draft, deadline);
    return Math.round(deadline - clock.monotonic());
  }

  async #wait(error: Error, request: Request<unknown>, call: Call, signal: AbortSignal): Promise<void> {
    const wait = { endpoint: call.endpoint, error };
    this.#waits.add(wait);
    const isStillDown = (): Promise<boolean> =>
      this.call(request, { ...call, signal, timeout: undefined }).then(
        () => false,
        (again) => again instanceof InterruptedError && !signal.aborted,
      );
    do {
      const delay = backOff(this.#outage?.failures ?? 1, FIRST_BACK_OFF, LONGEST_BACK_OFF);
      await sleep(this.#context.settings.clock, delay, signal);
    } while (call.isCostly && (await isStillDown()));
    this.#waits.delete(wait);
  }

  #forgetOldOutage(): void {
    const quiet = this.#context.settings.clock.monotonic() - (this.#outage?.last ?? 0);
    if (quiet >= FORGET_AFTER && this.#calls === 0 && this.#waits.size === 0) this.#outage = undefined;
  }

  #worked(): void {
    if (this.#outage) this.#context.reporter.emit("up", { endpoint: this.#name });
    this.#outage = undefined;
  }

  #failed(error: Error): void {
    const { settings, reporter } = this.#context;
    const now = settings.clock.monotonic();
    if (!this.#outage) reporter.emit("down", { endpoint: this.#name, error });
    const outage = (this.#outage ??= { error, since: now, last: now, failures: 0, isReported: false });
    Object.assign(outage, { error, last: now, failures: outage.failures + 1 });
    if (outage.isReported || now - outage.since < settings.criticalAfter) return;
    outage.isReported = true;
    reporter.critical("outage", undefined, `${this.#title} is still down`, error);
  }
}
