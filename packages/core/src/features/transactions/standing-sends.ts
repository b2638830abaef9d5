import type { Performance, Work } from "../../receive/attempt/unit-of-work.js";
import type { OutgoingMessage } from "../../seam/messages.js";
import type { StoreTransaction } from "../../seam/store.js";

/** Performs the work, and gives those of its sends that no rollback to a savepoint has taken back. */
export async function standingSends(
  work: Work,
  { mark, undoneMarks }: StoreTransaction,
  performance: Performance,
): Promise<readonly OutgoingMessage[]> {
  const marks = new Map<OutgoingMessage, number>();
  const sends = await work.perform({
    ...performance,
    onSend: ({ message }) => void marks.set(message, mark()),
  });
  if (sends.length === 0) return sends;
  const undone = await undoneMarks();
  return sends.filter((message) => !undone.has(marks.get(message) ?? NaN));
}
