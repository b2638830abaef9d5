import type { Delivery } from "../seam/receiver.js";
import type { MessageLabel, Run } from "./job.js";
import type { Outcome } from "./outcomes.js";

/** What a pump does with a message that is not yet finished. */
export interface Processor<Message = unknown, Label extends MessageLabel = MessageLabel> {
  /** Names a delivery. Must not throw. */
  label(delivery: Delivery<Message>): Label;

  /**
   * Makes one attempt, and deals with its failure. Gives one outcome for the whole run, or else one for each of
   * its first jobs, none of which may be `"again"`. A rejection counts as `"give-up"`.
   */
  process(run: Run<Message, Label>): Promise<Outcome | readonly Promise<Outcome>[]>;

  /** Hears of a delivery that is settled with no run, because its message is finished. Must not throw. */
  suppressed?(label: Label): void;
}
