import type { ConfirmChannel } from "amqplib";

/** What the broker did with a message: a queue took it, a queue refused it, or it was mandatory and had no route. */
export type Answer = "taken" | "refused" | "returned";

/**
 * Gives the answer to the one message that `publish` writes, on a channel that nothing else is using. If the channel
 * closes first, it rejects, with the broker's error if there is one.
 */
export async function answerOf(
  channel: ConfirmChannel,
  publish: (confirmed: (error: unknown) => void) => void,
): Promise<Answer> {
  let isReturned = false;
  let loss: Error | undefined;
  const returned = (): void => void (isReturned = true);
  const lost = (error?: Error): void => void (loss ??= error ?? new Error("the channel was closed"));
  channel.on("return", returned).on("error", lost).on("close", lost);
  try {
    // amqplib reports a nack and a closed channel alike.
    const error = await new Promise(publish);
    if (!error) return isReturned ? "returned" : "taken";
    if (loss) throw loss;
    return "refused";
  } finally {
    channel.off("return", returned).off("error", lost).off("close", lost);
  }
}
