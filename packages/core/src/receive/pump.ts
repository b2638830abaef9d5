import { setImmediate } from "node:timers";
import { AckordError } from "../base/errors.js";
import type { EndpointHealth, InFlightMessage } from "../base/health.js";
import { Reconnector } from "../base/reconnector.js";
import { FORCE_GRACE, GAVE_UP, within } from "../base/wait.js";
import type { Flow, Receiver, ReceiverListener } from "../seam/receiver.js";
import { Admission, type AdmissionOptions } from "./admission/admission.js";
import type { Job, MessageLabel } from "./job.js";
import { ReceiverLink, type ReceiverLinkOwner } from "./receiver-link.js";

/** How a {@link Pump} reaches its broker, and what it does with each message. */
export interface PumpOptions<Message, Label extends MessageLabel = MessageLabel> extends AdmissionOptions<
  Message,
  Label
> {
  /** How many handlers run, and how many deliveries may be unsettled. */
  readonly flow: Flow;
  /** Milliseconds of outage before a critical event. */
  readonly criticalAfter: number;
  /** Opens a receiver, and again whenever one is lost. Each call to `progress` gives it more time. */
  readonly open: (
    flow: Flow,
    listener: ReceiverListener<Message>,
    signal: AbortSignal,
    progress: () => void,
  ) => Promise<Receiver>;
}

/** Receives from one queue for as long as it runs, and does not repeat work that it has finished. */
export class Pump<Message, Label extends MessageLabel = MessageLabel> {
  readonly #options: PumpOptions<Message, Label>;
  readonly #admission: Admission;
  readonly #reconnector: Reconnector<ReceiverLink>;
  /** The current link, and earlier ones that still have deliveries to settle. */
  readonly #links = new Set<ReceiverLink>();
  #state: "open" | "paused" | "draining" | "stopped" = "open";
  /** Until `start`, nothing that is done to the pump may give out a slot. */
  #hasStarted = false;
  #flow: Flow;
  /** The prefetch that an extension has set in place of the flow's. */
  #restriction: number | undefined;
  #stopped: Promise<void> | undefined;

  constructor(options: PumpOptions<Message, Label>) {
    this.#options = options;
    this.#flow = options.flow;
    this.#admission = new Admission(options);
    const owner: ReceiverLinkOwner = {
      ...options,
      admission: this.#admission,
      open: (listener, signal, progress) => {
        const prefetch = this.#restriction;
        const flow = prefetch
          ? { concurrency: Math.min(prefetch, this.#flow.concurrency), prefetch }
          : this.#flow;
        return options.open(flow, listener, signal, progress);
      },
      worked: () => this.#reconnector.worked(),
    };
    this.#reconnector = new Reconnector({
      clock: options.clock,
      criticalAfter: options.criticalAfter,
      observer: options.reporter.observe(options.name),
      create: (lost) => {
        const link = new ReceiverLink(owner, lost);
        this.#links.add(link);
        void link.closed.then(() => this.#links.delete(link));
        return link;
      },
    });
    for (const extension of options.extensions)
      extension.attach?.({ restrict: (most) => this.#restrict(most) });
  }

  /** How many handler slots are taken. */
  get running(): number {
    return this.#admission.slots.taken;
  }

  /** Opens the first receiver, waiting up to `timeout` milliseconds. No handler runs until `start`. */
  connect(timeout: number): Promise<void> {
    return this.#reconnector.connect(timeout);
  }

  /** Lets handlers run, from the next turn of the event loop, so that the caller can finish setting up. */
  start(): void {
    this.#hasStarted = true;
    setImmediate(() => this.#openSlots());
  }

  /** Stops intake and gives back what has not started. Running handlers finish. */
  pause(): void {
    if (this.#state !== "open") return;
    this.#state = "paused";
    this.#admission.isPaused = true;
    this.#stopIntake();
  }

  /** Receives again after `pause`, on a new link. */
  resume(): void {
    for (const extension of this.#options.extensions) extension.resumed?.();
    if (this.#state !== "paused") return;
    this.#state = "open";
    this.#admission.isPaused = false;
    this.#restrict(this.#restriction);
  }

  /** Running handlers are never interrupted, so a lower number takes effect as they finish. */
  setConcurrency(concurrency: number): void {
    if (concurrency === this.#flow.concurrency) return;
    const { prefetch } = this.#options.flow;
    const before = this.#flow.prefetch;
    const inPlace = this.#options.extensions.find((extension) => "resize" in extension);
    this.#flow = { concurrency, prefetch: inPlace ? prefetch : prefetch && Math.max(prefetch, concurrency) };
    this.#openSlots();
    if (inPlace) return inPlace.resize?.(concurrency, this.#reconnector.current?.receiver);
    if (this.#restriction !== undefined) return;
    if (this.#state !== "open" || (before !== undefined && before === this.#flow.prefetch)) return;
    // A new link brings a whole prefetch, so what still waits on the old one goes back.
    const earlier = [...this.#links];
    this.#reconnector.restart();
    this.#recall(earlier);
  }

  /**
   * Stops intake, waits for running handlers and settles everything. After `timeout` milliseconds, or sooner if
   * `overdue` aborts, it aborts the handlers and releases their messages. Never rejects.
   */
  stop(timeout: number, overdue?: AbortSignal): Promise<void> {
    return (this.#stopped ??= this.#drain(timeout, overdue));
  }

  /** Whether it is receiving, and if not, why and since when. */
  health(): EndpointHealth {
    const own = { ...this.#condition(), concurrency: this.#flow.concurrency, running: this.running };
    const link = this.#reconnector.current;
    return this.#options.extensions.reduce(
      (health, extension) => extension.health?.(health, link, this.#flow) ?? health,
      own,
    );
  }

  /** How many deliveries are not yet settled. */
  get unsettled(): number {
    return [...this.#links].reduce((sum, link) => sum + link.unsettled, 0);
  }

  /** For how many milliseconds the oldest unsettled delivery has been the oldest. */
  get heldFor(): number {
    return Math.max(0, ...[...this.#links].map((link) => link.heldFor));
  }

  /** Whether any attempt has run for longer than `stuckAfter`. */
  get hasStuckAttempt(): boolean {
    return this.#admission.slots.stuckFor.length > 0;
  }

  /** The deliveries that are not yet settled. */
  inFlight(): InFlightMessage[] {
    return this.#jobs().map(({ about, stage }) => ({ ...about, stage }));
  }

  #condition(): Pick<EndpointHealth, "ok" | "state" | "reason" | "since"> {
    const { state, error, since: linkSince } = this.#reconnector.status;
    const since = new Date(linkSince);
    const reason = error?.message;
    if (this.#state !== "open") return { ok: this.#state === "paused", state: this.#state, reason, since };
    if (this.#restriction === 0) return { ok: false, state: "paused", reason, since };
    if (state === "down" || state === "stopped") return { ok: false, state, reason, since };
    if (!this.#hasStarted) {
      return { ok: false, state: "waiting", reason: "It is waiting to start (startAfter)", since };
    }
    const { stuckFor } = this.#admission.slots;
    const { concurrency, prefetch = Infinity } = this.#flow;
    if (stuckFor.length < Math.min(concurrency, prefetch)) {
      return { ok: true, state: state === "up" ? "receiving" : state, reason, since };
    }
    return {
      ok: false,
      state: "stuck",
      reason: "Every slot is held by a handler that has not finished",
      since: new Date(this.#options.clock.now() - Math.min(...stuckFor)),
    };
  }

  #openSlots(): void {
    if (this.#hasStarted && this.#state !== "stopped") this.#admission.slots.setLimit(this.#flow.concurrency);
  }

  #restrict(prefetch: number | undefined): void {
    this.#restriction = prefetch;
    if (this.#state !== "open") return;
    if (prefetch === 0) this.#stopIntake();
    else this.#reconnector.restart();
  }

  #jobs(): Job[] {
    return [...this.#links].flatMap((link) => link.jobs);
  }

  #stopIntake(): void {
    this.#reconnector.stop();
    this.#recall(this.#links);
  }

  /** The links must have been retired, or what they give back would come straight to them again. */
  #recall(links: Iterable<ReceiverLink>): void {
    const reason = new AckordError("recalled", "The endpoint is giving its messages back");
    for (const link of links) link.recall(reason);
  }

  async #drain(timeout: number, overdue: AbortSignal | undefined): Promise<void> {
    const { clock } = this.#options;
    this.#state = "draining";
    this.#admission.flush();
    this.#stopIntake();
    this.#openSlots();
    const drained = Promise.all([...this.#links].map((link) => link.closed));
    if ((await within(clock, timeout, drained, overdue)) === GAVE_UP) {
      const reason = new AckordError("shutdown", "The shutdown deadline has passed");
      // A message that is given back while its copy is on the way would be in the queue twice.
      this.#abandon(
        this.#jobs().filter((job) => !job.isBeingReplaced),
        reason,
      );
      await within(clock, FORCE_GRACE, drained);
      this.#abandon(this.#jobs(), reason);
      for (const link of this.#links) link.hurry();
    }
    this.#admission.slots.close();
    await Promise.all(this.#options.extensions.flatMap((extension) => extension.close?.() ?? []));
    this.#state = "stopped";
  }

  #abandon(jobs: readonly Job[], reason: Error): void {
    for (const job of jobs) {
      job.shutdown.abort(reason);
      this.#admission.tracker.abandon(job);
    }
    for (const job of jobs) job.holder?.unwanted(job);
  }
}
