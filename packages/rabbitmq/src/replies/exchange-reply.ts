import type { SendAttempt, SendFailure } from "@ackord/core/adapter";
import { isPermanent, missingEntity, reasonOf } from "../connection/broker-errors.js";
import type { SideChannels } from "../connection/side-channels.js";
import { answerOf, type Answer } from "../send/lone-publish.js";
import { DIRECT_REPLY_TO, toProperties } from "../wire-format.js";

/** Spring AMQP's `exchange/key`. The exchange may be empty, and older versions put its type in front as `direct://`. */
const ADDRESS = /^(?:[^/]*:\/\/)?([^/]*)\/(.*)$/s;

/** Where a reply goes if no queue has its `replyTo` as a name. */
export interface ExchangeAddress {
  readonly exchange: string;
  readonly routingKey: string;
}

/** Gives nothing for a `replyTo` that can only be a queue. The token of a direct reply-to may hold a slash. */
export function exchangeAddressOf(replyTo: string): ExchangeAddress | undefined {
  const match = replyTo.includes("/") && !replyTo.startsWith(DIRECT_REPLY_TO) && ADDRESS.exec(replyTo);
  return match ? { exchange: match[1]!, routingKey: match[2]! } : undefined;
}

/**
 * Sends a reply to the queue that its `replyTo` names, or else to `address`, and answers `attempt`. The caller chose the
 * exchange, and the broker closes a channel over one that is missing or forbidden, so this uses side channels.
 */
export async function sendExchangeReply(
  side: SideChannels,
  attempt: SendAttempt,
  address: ExchangeAddress,
): Promise<void> {
  const { message } = attempt;
  const { body } = message;
  const publish = (exchange: string, routingKey: string, mandatory: boolean): Promise<Answer | undefined> =>
    side.run(async (channel) => {
      if (!attempt.begin()) return undefined;
      const properties = { ...toProperties(message), mandatory };
      return answerOf(channel, (confirmed) =>
        channel.publish(exchange, routingKey, body, properties, confirmed),
      );
    });
  try {
    let answer = await publish("", message.destination, true);
    if (answer === "returned") answer = await publish(address.exchange, address.routingKey, false);
    // As with any reply, a caller whose queue is full or gone must not make the handler run again.
    if (answer) attempt.confirm();
  } catch (error) {
    if (missingEntity(error)) attempt.confirm();
    else attempt.fail(failureOf(error));
  }
}

function failureOf(cause: unknown): SendFailure {
  const reason = reasonOf(cause);
  return isPermanent(cause)
    ? { outcome: "rejected", reason, retry: "never", cause }
    : { outcome: "unknown", reason, retry: "resend", cause };
}
