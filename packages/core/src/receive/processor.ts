import type { Delivery, Settlement } from "../seam/receiver.js";

/** What a pump does with a message that is not yet finished. */
export interface Processor<Message, Label extends MessageLabel = MessageLabel> {
  /** Names a delivery. Must not throw. */
  label(delivery: Delivery<Message>): Label;

  /**
   * Runs the handler and the error pipeline, and says how to settle. A rejection means that the pipeline itself
   * failed: the pump raises a critical event, and releases the message after a back-off.
   */
  process(delivery: Delivery<Message>, label: Label, run: Run): Promise<Settlement | Postponement>;

  /** Hears of a delivery that is settled with no run, because its message is finished. Must not throw. */
  suppressed?(label: Label): void;

  /** Without it, a delivery that has not started is always given back as it is, and the broker counts that. */
  readonly renewal?: Renewal<Message, Label> | undefined;

  /** Without it, every delivery runs alone. */
  readonly batching?: Batching<Message, Label> | undefined;
}

/**
 * Asks for another call to `process` after `delay` milliseconds. Meanwhile the delivery keeps its key and takes no
 * slot. If the pump wants it back first, or its lease is lost, it goes back like one that has not started.
 */
export interface Postponement {
  /** Tells it from a settlement. */
  readonly kind: "postpone";
  /** In milliseconds. */
  readonly delay: number;
}

/** Runs several deliveries as one. A batch of one goes to {@link Processor.process} instead. */
export interface Batching<Message, Label extends MessageLabel> {
  /** Deliveries that get the same object may share a batch. One that gets none runs alone. */
  limitsOf(delivery: Delivery<Message>, label: Label): BatchLimits | undefined;
  /**
   * Says how to settle each member, in order. With `"split"` the pump runs them in two halves, and with `"again"`
   * together once more. Only a member's own promise may reject.
   */
  process(
    members: readonly BatchMember<Message, Label>[],
    run: Run,
  ): Promise<BatchOutcomes | "split" | "again">;
}

/** What {@link Processor.process} would give for each member of a batch. */
export type BatchOutcomes = readonly (Settlement | Promise<Settlement | Postponement>)[];

/** When a batch is ready. */
export interface BatchLimits {
  /** The most members. */
  readonly max: number;
  /** The longest that its first member waits for more, in milliseconds. */
  readonly wait: number;
}

/** One delivery of a batch. */
export interface BatchMember<Message, Label extends MessageLabel> extends Run {
  /** As {@link Processor.process} would get it. */
  readonly delivery: Delivery<Message>;
  /** What {@link Processor.label} gave. */
  readonly label: Label;
}

/** Keeps a message from using up its deliveries while it has not had a run. */
export interface Renewal<Message, Label extends MessageLabel> {
  /** Whether the broker has counted so many deliveries that it is time. */
  isDue(delivery: Delivery<Message>): boolean;
  /** Puts a copy in the queue, and says whether the broker has it. If so, the pump completes the delivery. */
  renew(label: Label, run: Run): Promise<boolean>;
}

/** How a pump knows a message. */
export interface MessageLabel {
  /** Equal only for deliveries of one message to one endpoint. With `undefined`, every delivery is run. */
  readonly key: string | undefined;
  /** The producer's label, for events. */
  readonly id: string;
  /** For events. */
  readonly type: string | undefined;
  /** An ordered pump runs the deliveries of one key one at a time. Those that have none count as one key. */
  readonly orderKey?: string | undefined;
}

/** Where a delivery is on its way through a pump. */
export type DeliveryStage =
  | "queued"
  | "waiting-for-key"
  | "in-batch"
  | "waiting-for-earlier-run"
  | "checking-store"
  | "handling"
  | "sending"
  | "backing-off"
  | "settling";

/** An abort that may be checked for nothing. Reading `signal` builds one. */
export interface Abort {
  /** Costs nothing to read. */
  readonly aborted: boolean;
  /** Built when it is first read. */
  readonly signal: AbortSignal;
}

/** The pump's side of one call to {@link Processor.process}. */
export interface Run {
  /** Aborts at the shutdown deadline. The pump has then released the delivery, and ignores the result. */
  readonly shutdown: Abort;
  /** Aborts when the lock or channel is lost. The result still counts. */
  readonly lease: Abort;
  /** Aborts when the pump wants its deliveries back, as at a pause. Work that has begun may finish. */
  readonly recalled: Abort;
  /** For the processor to say what it is waiting for. */
  stage: DeliveryStage;
}
