import type { Performance, Work } from "../../receive/attempt/unit-of-work.js";
import type { OutgoingMessage } from "../../seam/messages.js";
import type { StoreTransaction } from "../../seam/store.js";
import type { AttemptTimers } from "./attempt-timers.js";
import type { StoreLink } from "./store-link.js";
import { transactionalSendOptions } from "./timer-options.js";

/** The transaction of one attempt. */
export interface AttemptTransaction {
  readonly link: StoreLink;
  readonly store: StoreTransaction;
  readonly timers: AttemptTimers;
  /** The store's, within the time that a database has to answer. */
  readonly undoneMarks: StoreTransaction["undoneMarks"];
}

/**
 * Performs the work, and gives those of its sends that no rollback to a savepoint has taken back. The timers among
 * them go to the transaction's `timers`.
 */
export async function standingSends(
  work: Work,
  { link, store: { tx, mark }, undoneMarks, timers }: AttemptTransaction,
  { additions, done, savepoint }: Performance,
): Promise<readonly OutgoingMessage[]> {
  const marks = new Map<OutgoingMessage, number>();
  const sends = await work.perform({
    additions: { tx, cancel: (name: string) => timers.cancel(name), ...additions },
    done,
    savepoint,
    sendOptions: transactionalSendOptions,
    store: link.store,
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
