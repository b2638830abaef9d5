const REMEDY = String.raw`Keep it off the queues that match ^ackord\.|\.error$, with a narrower pattern or a policy of higher priority`;

const policy = (setting: string, harm: string): string =>
  `A RabbitMQ policy sets ${setting} on Ackord's queues, so ${harm}. ${REMEDY}`;

/** What a policy can do to messages, with the remedy. Every other key is harmless, or loses to a queue's arguments. */
export const POLICY_FAULTS = {
  "message-ttl": policy("message-ttl", "delayed messages come early and parked ones are dropped"),
  expires: policy("expires", "idle delay and error queues are deleted with their messages"),
  "max-length": policy(
    "max-length or max-length-bytes",
    "parked messages are dropped or refused, and delays go wrong",
  ),
  "delivery-limit": policy("delivery-limit", "looking at parked messages drops them"),
  overflow: policy(
    "an overflow other than reject-publish",
    "a crash can lose delayed and dead-lettered messages",
  ),
  "dead-letter-routing-key": policy("dead-letter-routing-key", "a delayed publish would reach no subscriber"),
  early: `A delayed message came over a minute early. Either its sender's clock is ahead, or a RabbitMQ policy sets message-ttl on the delay queues. ${REMEDY}`,
  deleted: `A delay queue was deleted with whatever it held, by hand or by a RabbitMQ policy that sets expires. ${REMEDY}`,
  sink: "A RabbitMQ policy makes ackord.delay.sink refuse messages, which stops every delay. Run applyTopology, which replaces it with ackord.delay.drain",
};

/** One way in which a policy puts messages at risk. */
export type PolicyFault = keyof typeof POLICY_FAULTS;
