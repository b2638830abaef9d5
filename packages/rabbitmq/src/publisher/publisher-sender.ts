import type { Clock } from "@ackord/core";
import type { SendAttempt, SendFailure, Sender, SenderListener } from "@ackord/core/adapter";
import type { ConfirmChannel, Message } from "amqplib";
import { ACCESS_REFUSED, codeOf } from "../connection/broker-errors.js";
import type { SideChannels } from "../connection/side-channels.js";
import { ConfirmLink } from "../send/confirm-link.js";
import { Preflight } from "../send/preflight.js";
import { verifyEntities } from "../topology/declare-entities.js";
import type { AmqpPublish } from "./amqp-publish.js";
import type { ReturnedMessage } from "./confirmation-error.js";

/** Sends the messages of a `ConfirmationPublisher`. */
export class PublisherSender implements Sender<AmqpPublish> {
  readonly keepsLanes = false;
  readonly #link: ConfirmLink<AmqpPublish>;
  readonly #preflight: Preflight<AmqpPublish>;
  readonly #side: SideChannels;

  constructor(channel: ConfirmChannel, side: SideChannels, listener: SenderListener, clock: Clock) {
    this.#link = new ConfirmLink(channel, listener, clock, explainReturn);
    this.#preflight = new Preflight(this.#link, (attempt) => this.#write(attempt));
    this.#side = side;
  }

  send(attempt: SendAttempt<AmqpPublish>): void {
    const { exchange } = attempt.message;
    const { userId } = attempt.message.properties;
    const key = userId === undefined ? exchange : `${exchange}\n${userId}`;
    if (key === "" || this.#preflight.passed(key)) this.#write(attempt);
    else this.#preflight.hold(key, attempt, () => this.#check(exchange, userId));
  }

  async close(): Promise<void> {
    void this.#side.close();
    await this.#link.close();
  }

  #write(attempt: SendAttempt<AmqpPublish>): void {
    const { message } = attempt;
    const { exchange, routingKey, body, properties } = message;
    const sequenceNumber = this.#link.publish(attempt, exchange, routingKey, body, properties);
    if (sequenceNumber !== undefined) message.written(sequenceNumber);
  }

  async #check(exchange: string, userId: string | undefined): Promise<void> {
    if (exchange !== "") await verifyEntities(this.#side, [{ kind: "exchange", name: exchange }]);
    if (userId === undefined) return;
    await this.#side
      .run((channel) => probeUserId(channel, userId))
      .catch((error: unknown) => {
        // A user who may not use the default exchange cannot probe, so a wrong userId then fails the publish itself.
        if (codeOf(error) !== ACCESS_REFUSED) throw error;
      });
  }
}

/**
 * amqplib does not say who signed in, and some users may speak for others, so only the broker knows. The probe
 * goes to the queue with no name, which cannot exist.
 */
function probeUserId(channel: ConfirmChannel, userId: string): Promise<void> {
  return new Promise((resolve, reject) => {
    channel.once("error", reject);
    channel.publish("", "", Buffer.alloc(0), { userId }, (error: unknown) => {
      channel.off("error", reject);
      if (error) reject(error);
      else resolve();
    });
  });
}

function explainReturn(message: AmqpPublish, { fields, properties, content }: Message): SendFailure {
  const { replyCode, replyText, exchange, routingKey } = fields as unknown as ReturnedMessage;
  message.returned = { replyCode, replyText, exchange, routingKey, properties, body: content };
  const reason = `the exchange "${exchange}" has no route for "${routingKey}" (${replyText})`;
  return { outcome: "unroutable", reason, retry: "never" };
}
