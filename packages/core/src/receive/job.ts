import { LazySignal } from "../base/lazy-signal.js";
import type { Place } from "../base/linked-queue.js";
import type { DeliveryEvent } from "../base/events.js";
import type { Delivery, Settlement } from "../seam/receiver.js";
import type { Batch } from "../features/batches/batch.js";
import type { DeliveryStage, MessageLabel, Run } from "./processor.js";

/** The link that brought a job, and the only one that may settle it. */
export interface JobSource<Message, Label extends MessageLabel> {
  /** The endpoint's name. */
  readonly name: string;
  label(delivery: Delivery<Message>): Label;
  /** Does nothing after the first call for a job. */
  settle(job: Job<Message, Label>, settlement: Settlement): void;
}

/** One delivery, from its arrival until it is settled. */
export class Job<Message, Label extends MessageLabel> implements Run {
  readonly delivery: Delivery<Message>;
  readonly source: JobSource<Message, Label>;
  readonly shutdown = new LazySignal();
  readonly lease = new LazySignal();
  readonly recalled = new LazySignal();
  stage: DeliveryStage = "queued";
  /** Its place in the queue for a slot, or among those that wait for an earlier run. */
  place: Place<unknown> | undefined;
  placeOnLink: Place<Job<Message, Label>> | undefined;
  /** On an ordered endpoint: its place among the deliveries of its key. */
  placeInKey: Place<Job<Message, Label>> | undefined;
  /** The batch that it waits or runs in. */
  batch: Batch<Message, Label> | undefined;
  /** It has had its wait for other members, in a batch that it had to leave. */
  wasBatched = false;
  /** Ends its wait, while it is postponed. */
  wake: (() => void) | undefined;
  /** Decided, though perhaps not yet sent. */
  outcome: Settlement | undefined;
  isSettled = false;
  /** A copy that takes its place is on its way to the broker. */
  isRenewing = false;

  #label: Label | undefined;

  constructor(delivery: Delivery<Message>, source: JobSource<Message, Label>) {
    this.delivery = delivery;
    this.source = source;
  }

  /** Runs user code the first time, so it must not be read inside a call from the adapter. */
  get label(): Label {
    return (this.#label ??= this.source.label(this.delivery));
  }

  /** A message that receiving removed cannot come again, so there is nothing to track. */
  get key(): string | undefined {
    return this.delivery.custody === "deleted" ? undefined : this.label.key;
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
}
