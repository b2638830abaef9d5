import { PublishError } from "../../base/errors.js";
import { backOff, sleep } from "../../base/wait.js";
import type { Publisher } from "../../send/publisher.js";
import type { Run } from "../job.js";
import type { OutgoingMessage } from "../../seam/messages.js";
import type { EndpointServices } from "../endpoint-services.js";

const RESERVED = { reserved: true };
const FIRST_BACK_OFF = 100;
const LONGEST_BACK_OFF = 30_000;
/** After this many rounds, each of which may have used a whole deadline, someone should look. */
const STUCK_ROUNDS = 10;

/**
 * Sends what a message's settlement depends on, and sends the unconfirmed ones again under the same send ids.
 * Gives the error that ended it, or `undefined` once all are confirmed. Its outcome covers every round.
 *
 * It gives up on a permanent failure, at shutdown, or after a working broker has said no `maxRefusals` times.
 * An outage or a missing answer never ends it: giving the message back would spend its deliveries, and run the
 * handler again beside a send that may be stored.
 */
export async function sendPersistently(
  { publisher, clock, reporter, endpoint }: EndpointServices,
  messages: readonly OutgoingMessage[],
  run: Run,
  maxRefusals: number,
): Promise<PublishError | undefined> {
  let pending = messages;
  let refusals = 0;
  let isReported = false;
  let unanswered: Set<string | undefined> | undefined;
  for (let round = 0; ; round++) {
    run.stage = "sending";
    const results = await Promise.allSettled(sendInTurn(publisher, pending));
    const errors = results
      .filter((result) => result.status === "rejected")
      .map(({ reason }) => reason as PublishError);
    const [first] = errors;
    if (!first) return undefined;
    unanswered ??= new Set();
    for (const { outcome, sendId } of errors) if (outcome === "unknown") unanswered.add(sendId);
    const permanent = errors.find((error) => !error.retryable);
    if (permanent || run.shutdown.aborted) return overAllRounds(permanent ?? first, unanswered);

    const isRefusal =
      errors.length === pending.length && errors.every((error) => error.outcome === "rejected");
    if (isRefusal && ++refusals >= maxRefusals) return overAllRounds(first, unanswered);
    if (round >= STUCK_ROUNDS && !isReported && publisher.health().ok) {
      isReported = true;
      const what = `Endpoint "${endpoint.name}" is holding a message whose sends cannot be confirmed`;
      reporter.critical("stuck-send", endpoint.name, what, first);
    }

    pending = pending.filter((_, index) => results[index]?.status === "rejected");
    run.stage = "backing-off";
    await sleep(
      clock,
      round === 0 ? 0 : backOff(round, FIRST_BACK_OFF, LONGEST_BACK_OFF),
      run.shutdown.signal,
    );
  }
}

/** The window lets a key move on from a message that is refused. Here that one is sent again, so the rest wait. */
function sendInTurn(publisher: Publisher, messages: readonly OutgoingMessage[]): Promise<unknown>[] {
  let latest: Map<string, Promise<unknown>> | undefined;
  return messages.map((message) => {
    const send = (): Promise<unknown> => publisher.send(message, RESERVED);
    const lane = publisher.laneOf(message);
    if (lane === undefined) return send();
    const answer = (latest ??= new Map()).get(lane)?.then(send) ?? send();
    latest.set(lane, answer);
    return answer;
  });
}

/** A refusal of a later write does not undo an earlier one that the broker may have stored. */
function overAllRounds(last: PublishError, unanswered: ReadonlySet<string | undefined>): PublishError {
  const { outcome, retryable, sendId } = last;
  if (outcome === "unknown" || !unanswered.has(sendId)) return last;
  const reason = `a write went unanswered, and the next ended in "${last.message}"`;
  return new PublishError({ outcome: "unknown", reason, retryable, sendId, context: undefined, cause: last });
}
