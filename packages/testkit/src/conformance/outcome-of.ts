import { PublishError, type PublishOutcome } from "@ackord/core";

/** The answer that a publish got. Rejects only if it failed with something other than a `PublishError`. */
export async function outcomeOf(publish: Promise<unknown>): Promise<PublishOutcome | "confirmed"> {
  try {
    await publish;
    return "confirmed";
  } catch (error) {
    if (error instanceof PublishError) return error.outcome;
    throw error;
  }
}
