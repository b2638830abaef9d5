import { setImmediate } from "node:timers";
import { AckordError } from "../base/errors.js";
import { type LinkStatus, Reconnector } from "../base/reconnector.js";
import { FORCE_GRACE, GAVE_UP, soon, within } from "../base/wait.js";
import type { Flow, Receiver, ReceiverListener } from "../seam/receiver.js";
import { Dispatcher, type DispatchOptions } from "./admission/admission.js";
import type { Job } from "./job.js";
import type { DeliveryStage, MessageLabel } from "./processor.js";
import { ReceiverLink, type ReceiverLinkOwner } from "./receiver-link.js";

/** How a {@link Pump} reaches its broker, and what it does with each message. */
export interface PumpOptions<Message, Label extends MessageLabel = MessageLabel> extends DispatchOptions<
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

/** The state of an endpoint. */
export interface EndpointHealth {
  /** False while it is down or stopping. A pause is deliberate, so it is ok. */
  readonly ok: boolean;
  /** `"connecting"` also comes briefly after `resume` and `setConcurrency`. */
  readonly state: "connecting" | "receiving" | "down" | "paused" | "draining" | "stopped";
  /** Why it is down. */
  readonly reason: string | undefined;
  /** When it entered this state. */
  readonly since: Date;
  /** How many handler slots there are. */
  readonly concurrency: number;
  /** How many handler slots are taken. */
  readonly running: number;
  /** On an ordered endpoint whose prefetch is full: the key that holds half of it or more, while other keys wait. */
  readonly stuckKey?: string;
}

/** A delivery that is not yet settled. */
export interface InFlightMessage {
  /** The endpoint's name. */
  readonly endpoint: string;
  /** The producer's label, or a stand-in if it gave none. */
  readonly id: string;
  /** Missing if neither the producer nor `typeOf` gave one. */
  readonly type: string | undefined;
  /** What it is waiting for. */
  readonly stage: DeliveryStage;
}

/** Receives from one queue for as long as it runs, and does not repeat work that it has finished. */
export class Pump<Message, Label extends MessageLabel = MessageLabel> {
  readonly #options: PumpOptions<Message, Label>;
  readonly #dispatcher: Dispatcher<Message, Label>;
  readonly #reconnector: Reconnector<ReceiverLink<Message, Label>>;
  /** The current link, and earlier ones that still have deliveries to settle. */
  readonly #links = new Set<ReceiverLink<Message, Label>>();
  #inbox: Job<Message, Label>[] = [];
  #state: "starting" | "running" | "paused" | "draining" | "stopped" = "starting";
  #flow: Flow;
  #stopped: Promise<void> | undefined;

  constructor(options: PumpOptions<Message, Label>) {
    this.#options = options;
    this.#flow = options.flow;
    this.#dispatcher = new Dispatcher(options);
    const owner = this.#asOwner();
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
  }

  /** How many handler slots are taken. */
  get running(): number {
    return this.#dispatcher.running;
  }

  /** Opens the first receiver, waiting up to `timeout` milliseconds. No handler runs until `start`. */
  connect(timeout: number): Promise<void> {
    return this.#reconnector.connect(timeout);
  }

  /** Lets handlers run, from the next turn of the event loop, so that the caller can finish setting up. */
  start(): void {
    if (this.#state === "starting") this.#state = "running";
    setImmediate(() => this.#dispatcher.setSlots(this.#flow.concurrency));
  }

  /** Stops intake and gives back what has not started. Running handlers finish. */
  pause(): void {
    if (this.#state !== "running" && this.#state !== "starting") return;
    this.#state = "paused";
    this.#stopIntake();
  }

  /** Receives again after `pause`, on a new link. */
  resume(): void {
    if (this.#state !== "paused") return;
    this.#state = "running";
    this.#reconnector.restart();
  }

  /** Running handlers are never interrupted, so a lower number takes effect as they finish. */
  setConcurrency(concurrency: number): void {
    if (concurrency === this.#flow.concurrency) return;
    const { prefetch } = this.#options.flow;
    const before = this.#flow.prefetch;
    // An ordered endpoint keeps its link and its prefetch, since either change would let its keys change hands.
    const { ordered } = this.#options;
    this.#flow = { concurrency, prefetch: ordered ? prefetch : prefetch && Math.max(prefetch, concurrency) };
    if (this.#state === "starting") return;
    this.#dispatcher.setSlots(concurrency);
    if (ordered) return this.#reconnector.current?.receiver?.setConcurrency?.(concurrency);
    if (this.#state !== "running" || (before !== undefined && before === this.#flow.prefetch)) return;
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
    const status = this.#reconnector.status;
    const state = this.#describe(status);
    return {
      ok:
        state === "receiving" || state === "paused" || (state === "connecting" && this.#state === "running"),
      state,
      reason: status.error?.message,
      since: new Date(status.since),
      concurrency: this.#flow.concurrency,
      running: this.running,
      ...this.#stuckKey(),
    };
  }

  /** The deliveries that are not yet settled. */
  inFlight(): InFlightMessage[] {
    return this.#jobs().map(({ about, stage }) => ({ ...about, stage }));
  }

  #stuckKey(): Pick<EndpointHealth, "stuckKey"> {
    const link = this.#reconnector.current;
    const prefetch = link?.receiver?.prefetch ?? this.#flow.prefetch ?? Infinity;
    const isFull = link !== undefined && link.unsettled >= prefetch;
    const stuckKey = isFull ? this.#dispatcher.keyHolding(prefetch / 2) : undefined;
    return stuckKey === undefined ? {} : { stuckKey };
  }

  #describe({ state }: LinkStatus): EndpointHealth["state"] {
    if (this.#state !== "starting" && this.#state !== "running") return this.#state;
    return state === "up" ? "receiving" : state;
  }

  #jobs(): Job<Message, Label>[] {
    return [...this.#links].flatMap((link) => link.jobs);
  }

  #stopIntake(): void {
    this.#reconnector.stop();
    this.#recall(this.#links);
  }

  /** The links must have been retired, or what they give back would come straight to them again. */
  #recall(links: Iterable<ReceiverLink<Message, Label>>): void {
    const reason = new AckordError("recalled", "The endpoint is giving its messages back");
    for (const link of links) link.recall(reason);
    this.#dispatcher.giveBackRecalled(this.#jobs());
  }

  async #drain(timeout: number, overdue: AbortSignal | undefined): Promise<void> {
    const { clock } = this.#options;
    this.#state = "draining";
    this.#dispatcher.flush();
    this.#stopIntake();
    this.#dispatcher.setSlots(this.#flow.concurrency);
    const drained = Promise.all([...this.#links].map((link) => link.closed));
    if ((await within(clock, timeout, drained, overdue)) === GAVE_UP) {
      const reason = new AckordError("shutdown", "The shutdown deadline has passed");
      // A message that is given back while its copy is on the way would be in the queue twice.
      for (const job of this.#jobs()) if (!job.isRenewing) this.#dispatcher.abandon(job, reason);
      await within(clock, FORCE_GRACE, drained);
      for (const job of this.#jobs()) this.#dispatcher.abandon(job, reason);
      for (const link of this.#links) link.hurry();
    }
    this.#state = "stopped";
  }

  /** Each report is passed on in a microtask, because the dispatcher runs user code. */
  #asOwner(): ReceiverLinkOwner<Message, Label> {
    const { name, clock, processor, open } = this.#options;
    const emptyInbox = (): void => {
      const jobs = this.#inbox;
      this.#inbox = [];
      this.#reconnector.worked();
      for (const job of jobs) this.#dispatcher.admit(job);
    };
    return {
      name,
      clock,
      label: (delivery) => processor.label(delivery),
      open: (listener, signal, progress) => open(this.#flow, listener, signal, progress),
      arrived: (job) => {
        if (this.#inbox.push(job) === 1) soon(emptyInbox);
      },
      leaseLost: (job, reason) => soon(() => this.#dispatcher.leaseLost(job, reason)),
      forgotten: (job) => this.#dispatcher.forget(job),
      settlementFailed: (job, settlement, error) => this.#dispatcher.settlementFailed(job, settlement, error),
    };
  }
}
