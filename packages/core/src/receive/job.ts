import type { DeliveryEvent } from "../base/events.js";
import type { DeliveryStage } from "../base/health.js";
import { type Abort, LazySignal } from "../base/lazy-signal.js";
import { LinkedQueue, type Place } from "../base/linked-queue.js";
import type { Delivery, FinalSettlement, Receiver, Settlement } from "../seam/receiver.js";
import type { Admission } from "./admission/admission.js";

/** How a pump knows a message. */
export interface MessageLabel {
  /** Equal only for deliveries of one message to one endpoint. With `undefined`, every delivery is run. */
  readonly trackingKey: string | undefined;
  /** The producer's label, for events. */
  readonly id: string;
  /** For events. */
  readonly type: string | undefined;
  /** What the type's `key` gave, or the broker's equivalent. */
  readonly key: string | undefined;
}

/** The deliveries that share one slot and one attempt. A {@link Job} is a run of itself alone. */
export interface Run<Message = unknown, Label extends MessageLabel = MessageLabel> {
  /** At least one. */
  readonly jobs: readonly Job<Message, Label>[];
  /** Stands for all of them, in the handler's context and in events. */
  readonly label: Label;
  /** Aborts at the shutdown deadline. The pump has then released the deliveries, and ignores the result. */
  readonly shutdown: Abort;
  /** Aborts when a lock or channel is lost. The result still counts. */
  readonly lease: Abort;
  /** Aborts when the pump wants its deliveries back, as at a pause. Work that has begun may finish. */
  readonly recalled: Abort;
  /** What it is waiting for. */
  stage: DeliveryStage;
  /** Its place in the queue that it waits in. */
  place: Place<unknown> | undefined;

  /** Gives back the jobs that are unwanted, and asks for a slot for the rest. */
  askForSlot(): void;
  /** A slot is free. Gives back the jobs that are unwanted, and gives the run that takes the slot, if any is left. */
  begin(): Run | undefined;
  /** The attempt failed. Says whether it has taken its jobs back, so that the failure counts against none of them. */
  takeBack?(error: Error): Promise<boolean>;
}

/** Whatever a job is waiting in. */
export interface Holder {
  /** The job has become unwanted. The holder may let it go, or keep it until its wait ends. */
  unwanted(job: Job): void;
}

/** The link that brought a job, and the only one that may settle it. */
export interface JobSource {
  /** The endpoint's name. */
  readonly name: string;
  /** A delivery may come before its receiver has opened. This gives `undefined` if it never does. */
  readonly opened: Promise<Receiver | undefined>;
  /** Does nothing after the first call for a job. */
  settle(job: Job, settlement: Settlement): void;
}

/** How far a message has come. A retry copy carries this in its headers. */
export interface Progress {
  /** The number of its next attempt, from 1. */
  readonly attempt: number;
  /** How often it has been put off because it came early. */
  readonly deferrals: number;
  /** The immediate retries that it has had since it last waited. */
  readonly retriesHere: number;
}

/** One delivery, from its arrival until it is settled. */
export class Job<Message = unknown, Label extends MessageLabel = MessageLabel>
  implements Run<Message, Label>, Holder
{
  readonly delivery: Delivery<Message>;
  readonly source: JobSource;
  readonly admission: Admission;
  readonly shutdown = new LazySignal();
  readonly lease = new LazySignal();
  readonly recalled = new LazySignal();
  stage: DeliveryStage = "queued";
  place: Place<unknown> | undefined;
  placeOnLink: Place<Job> | undefined;
  holder: Holder | undefined;
  /** Set once an attempt has failed in this process. */
  progress: Progress | undefined;
  /** How its message ended, once the tracker has remembered that. The broker may not have been told yet. */
  finishedAs: FinalSettlement | undefined;
  /** What its link was asked to tell the broker. */
  settlement: Settlement | undefined;
  /** Later deliveries of its message wait for its outcome. */
  isDeciding = false;
  /** A copy that takes its place is on its way to the broker. */
  isBeingReplaced = false;

  #label: Label | undefined;

  constructor(delivery: Delivery<Message>, source: JobSource, admission: Admission) {
    this.delivery = delivery;
    this.source = source;
    this.admission = admission;
  }

  get isSettled(): boolean {
    return this.settlement !== undefined;
  }

  get jobs(): readonly Job<Message, Label>[] {
    return [this];
  }

  /** Runs user code the first time, so it must not be read inside a call from the adapter. */
  get label(): Label {
    return (this.#label ??= this.admission.processor.label(this.delivery) as Label);
  }

  /** A message that receiving removed cannot come again, so there is nothing to track. */
  get trackingKey(): string | undefined {
    return this.delivery.custody === "deleted" ? undefined : this.label.trackingKey;
  }

  /** Whether it must not start. A message that receiving removed has nowhere to go back to. */
  get isUnwanted(): boolean {
    return (
      this.isSettled || this.lease.aborted || (this.recalled.aborted && this.delivery.custody !== "deleted")
    );
  }

  get about(): DeliveryEvent {
    return { endpoint: this.source.name, id: this.label.id, type: this.label.type };
  }

  askForSlot(): void {
    if (this.isUnwanted) return this.admission.giveBack(this);
    this.stage = "queued";
    this.holder = this;
    this.admission.slots.ask(this);
  }

  begin(): Run | undefined {
    this.holder = undefined;
    if (!this.isUnwanted) return this;
    this.admission.giveBack(this);
    return undefined;
  }

  /** A job is its own holder while it waits for a slot. */
  unwanted(): void {
    LinkedQueue.leave(this.place);
    this.admission.giveBack(this);
  }
}
