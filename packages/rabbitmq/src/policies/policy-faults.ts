const REMEDY = String.raw`Keep it off the queues that match ^ackord\.|\.error$, with a narrower pattern or a policy of higher priority`;

const onOrdered = (setting: string, harm: string): string =>
  `A RabbitMQ policy sets ${setting} on an ordered endpoint's queue, so ${harm}. Keep it off that queue`;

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
  "delayed-retry": `A RabbitMQ policy sets delayed-retry-type on Ackord's queues, so what a closed channel gives back is out of order, and parked messages vanish for a while after each look. ${REMEDY}, and off the queues of ordered endpoints`,
  "ordered-delivery-limit": onOrdered("delivery-limit", "handovers park messages that never ran"),
  "ordered-consumer-timeout": onOrdered("consumer-timeout", "a message that waits for a retry is taken back"),
  "own-delivery-limit":
    "An error queue has a delivery limit of its own or the broker's default, so looking at parked messages drops them. Create it with an x-delivery-limit of 2147483647",
  early: `A delayed message came over a minute early. Either its sender's clock is ahead, or a RabbitMQ policy sets message-ttl on the delay queues. ${REMEDY}`,
  deleted: `A delay queue was deleted with whatever it held, by hand or by a RabbitMQ policy that sets expires. ${REMEDY}`,
  sink: "A RabbitMQ policy makes ackord.delay.sink refuse messages, which stops every delay. Run applyTopology, which replaces it with ackord.delay.drain",
};

/** One way in which a policy puts messages at risk. */
export type PolicyFault = keyof typeof POLICY_FAULTS;
