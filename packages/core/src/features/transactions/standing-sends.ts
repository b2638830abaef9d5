import type { Performance, Work } from "../../receive/attempt/unit-of-work.js";
import type { OutgoingMessage } from "../../seam/messages.js";
import type { StoreTransaction } from "../../seam/store.js";
import type { AttemptTimers } from "./attempt-timers.js";
import { transactionalSendOptions } from "./timer-options.js";

/** The transaction of one attempt. */
export interface AttemptTransaction extends StoreTransaction {
  readonly timers: AttemptTimers;
}

/**
 * Performs the work, and gives those of its sends that no rollback to a savepoint has taken back. The timers among
 * them go to the transaction's `timers`.
 */
export async function standingSends(
  work: Work,
  { mark, undoneMarks, timers }: AttemptTransaction,
  performance: Performance,
): Promise<readonly OutgoingMessage[]> {
  const marks = new Map<OutgoingMessage, number>();
  const sends = await work.perform({
    ...performance,
    additions: { ...performance.additions, cancel: (name: string) => timers.cancel(name) },
    sendOptions: transactionalSendOptions,
    onSend(draft) {
      marks.set(draft.message, mark());
      timers.noteSend(draft);
    },
  });
  await timers.settle();
  if (sends.length === 0) return sends;
  const undone = await undoneMarks();
  return timers.extract(
    sends.filter((message) => !undone.has(marks.get(message) ?? NaN)),
    undone,
  );
}
