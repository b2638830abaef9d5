import type { EndpointHealth } from "../base/health.js";
import type { OutgoingMessage, RawMessage } from "../seam/messages.js";
import type { Flow, Receiver } from "../seam/receiver.js";
import type { AttemptContext } from "./attempt/attempt-context.js";
import type { Attempt } from "./attempt/attempt.js";
import type { Envelope, Incoming } from "./attempt/incoming.js";
import type { Job, Run } from "./job.js";
import type { Outcome } from "./outcomes.js";
import type { Failure, Setback, Step } from "./recovery/decide.js";

export type EndpointJob = Job<RawMessage, Incoming>;
export type EndpointRun = Run<RawMessage, Incoming>;

/** A place in admission where a delivery may have to wait. What waits there holds no slot, transaction or attempt. */
export interface Gate {
  /** By default a gate sees only the deliveries that need a run. With this it sees those of finished messages too. */
  readonly beforeTracking?: boolean;
  /**
   * Says whether the job may go on at once. If not, the gate becomes its `holder`, and must in the end call
   * `pass`, `giveBack` or `finish` on its admission.
   */
  enter(job: Job): boolean;
  /** The pump is about to drain, so nothing more is worth waiting for. */
  flush?(): void;
}

/** The link that a pump is receiving on. */
export interface CurrentLink {
  readonly receiver: Receiver | undefined;
  readonly unsettled: number;
}

/** How a feature holds back what its pump receives. */
export interface Intake {
  /**
   * With 0 the pump stops receiving, and gives back what has not started. With any other number it receives on a new
   * link with that prefetch, and with `undefined` as it did before.
   */
  restrict(prefetch: number | undefined): void;
}

/** Reads and decodes a run's messages as an attempt would, and gives their payloads. Rejects with what would fail it. */
export type Peek = (run: EndpointRun) => Promise<readonly unknown[]>;

/** What a feature adds to a pump. No member may throw. */
export interface PumpExtension {
  /** Called once, before the pump connects. */
  attach?(intake: Intake): void;
  /** Deliveries pass the gates one after another, as their extensions are listed. */
  readonly gate?: Gate;
  /** A job that has had no run is about to be released. May put a copy in its place, and then says whether it did. */
  replace?(job: Job): Promise<boolean> | undefined;
  /** The broker has taken the job's settlement, or the delivery is lost. */
  settled?(job: Job): void;
  /** Applies a new concurrency to the open receiver, in place of a new link with a prefetch that fits it. */
  resize?(concurrency: number, receiver: Receiver | undefined): void;
  /** Amends the endpoint's health. */
  health?(health: EndpointHealth, link: CurrentLink | undefined, flow: Flow): EndpointHealth;
  /** The application has asked the endpoint to resume. */
  resumed?(): void;
  /** The pump has drained. It must end its timers, and resolve promptly. */
  close?(): Promise<void>;
}

/** What a feature adds to an endpoint. The members are listed as a delivery meets them. */
export interface Extension extends PumpExtension {
  /** Recognizes a message whose type, identity or payload is wrapped. It runs on arrival, and must not throw. */
  open?(message: RawMessage): Envelope | undefined;
  /** May complete what is known of a message that has just arrived. It must not throw. */
  recognized?(incoming: Incoming): void;
  /** The message has expired, and is dropped in place of an attempt. It must not throw. */
  expired?(incoming: Incoming): void;

  /** The run has a slot, and an attempt is about to start. Whatever this gives takes the attempt's place. */
  beforeAttempt?(run: EndpointRun, peek: Peek): Diversion | Promise<Diversion>;
  /** Wraps the attempt, from its incoming stages to its commit. */
  readonly aroundAttempt?: <Result>(attempt: Attempt, next: () => Promise<Result>) => Promise<Result>;
  /**
   * An incoming stage, which turns the message into what is decoded. It runs for each attempt, and may fail it.
   * The endpoint's timeout does not cover it, so it must bound its own waits.
   */
  read?(message: RawMessage, incoming: Incoming, attempt: Attempt): RawMessage | Promise<RawMessage>;
  /** Wraps the call of the handler, inside its middleware. */
  aroundHandler?(attempt: Attempt, next: () => unknown): unknown;
  /** The handler has returned, and its middleware has not. A throw counts as the handler's. */
  afterHandler?(result: unknown, ctx: AttemptContext, incoming: Incoming): void;
  /** Amends what follows a failure. It must do no more than choose. */
  recover?(step: Step, failure: Failure, job: EndpointJob, setback: Setback): Step;
  /** Recovery has ended in `outcome`, and `step` was its last. It must not throw. */
  recovered?(job: EndpointJob, setback: Setback, step: Step, outcome: Outcome): void;
  /** Gives headers for the parked copy of a job's message. */
  parkedHeaders?(job: EndpointJob): Readonly<Record<string, string>> | undefined;
  /** The message is finished and its sends are safe. It has no sends if it was found to be finished already, and no attempt if that needed none. */
  finished?(incoming: Incoming, sends: readonly OutgoingMessage[], attempt?: Attempt): void;
}

/** With `undefined` the attempt goes ahead. */
export type Diversion = Outcome | Setback | undefined;
