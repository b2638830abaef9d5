import type { Clock } from "@ackord/core";
import { sleep } from "@ackord/core/internal";
import type { Channel, ConfirmChannel, Message } from "amqplib";
import { publishUntraced } from "../connection/amqplib-internals.js";
import { missingEntity } from "../connection/broker-errors.js";
import { AT_LEAST_ONCE, NO_DELIVERY_LIMIT } from "../topology/entities.js";
import { lastDeath } from "../wire-format.js";
import type { PolicyFault } from "./policy-faults.js";

/** A limit of more messages, bytes, deliveries or time than these goes unnoticed. */
const MESSAGES = 200;
const BODY = Buffer.alloc(1_024);
const DELIVERIES = 30;
const NACKS = 6;
const LOOKS = 30;
const LOOK_INTERVAL = 2_000;

/** A quorum queue takes a message or two past its limit before it refuses any. */
const OVERFILL = 6;

/** Removes the queue of a process that was killed. */
const EXPIRES = 5 * 60_000;

/** The id of the message that expires at once. */
const EXPIRING = "expiring";

/** What a probe finds. */
export interface ProbeListener {
  found(fault: PolicyFault): void;
  /** The probe has seen whether dead letters keep their routing key. */
  sawRoutingKey(isKept: boolean): void;
}

/**
 * AMQP cannot ask about policies. So this puts messages in a queue of its own, whose name the same policies match,
 * and sees what the broker does with them. Only a refusal or a dead letter counts, so an outage finds nothing.
 */
export class PolicyProbe {
  readonly queue: string;
  readonly #channel: Channel;
  readonly #listener: ProbeListener;
  #isLosingMessages = false;

  constructor(queue: string, channel: Channel, listener: ProbeListener) {
    this.queue = queue;
    this.#channel = channel;
    this.#listener = listener;
  }

  /** Creates the probe's queue, which the caller must delete, and an inbox for its dead letters that goes with the channel. */
  async declare(): Promise<void> {
    const { queue } = this;
    const channel = this.#channel;
    const inbox = `${queue}.dead`;
    // A probe whose connection was lost has left its queue.
    await channel.deleteQueue(queue);
    const classic = { "x-queue-type": "classic" };
    await channel.assertQueue(inbox, {
      durable: false,
      exclusive: true,
      autoDelete: true,
      arguments: classic,
    });
    await channel.consume(inbox, (message) => message && this.#onDeadLetter(message), { noAck: true });
    await channel.assertExchange(inbox, "fanout", { durable: false, autoDelete: true });
    await channel.bindQueue(inbox, inbox, "");
    const limits = {
      "x-max-length": MESSAGES + 1,
      "x-delivery-limit": NO_DELIVERY_LIMIT,
      "x-expires": EXPIRES,
    };
    await channel.assertQueue(queue, {
      arguments: { ...AT_LEAST_ONCE, ...limits, "x-dead-letter-exchange": inbox },
    });
  }

  /** Fills the queue to its own limit, and then past it. */
  async fill(channel: ConfirmChannel): Promise<void> {
    const publish = (properties: { messageId: string; expiration?: string }): Promise<boolean> =>
      new Promise((resolve) =>
        publishUntraced(channel, "", this.queue, BODY, properties, (error) => resolve(!error)),
      );
    let next = 0;
    const isTaken = (): Promise<boolean> => publish({ messageId: String(next++) });

    if (!(await publish({ messageId: EXPIRING, expiration: "0" })))
      throw new Error("the queue is unavailable");
    await Promise.all(Array.from({ length: MESSAGES - 2 }, isTaken));
    // A whole burst can get past a limit. The channel learns that the queue is full with the next confirm, and then refuses.
    await isTaken();
    if (!(await isTaken())) {
      // A closed channel fails a publish too, and rejects here.
      await channel.checkQueue(this.queue);
      this.#listener.found("max-length");
    }
    while (next < MESSAGES + OVERFILL && (await isTaken()));
  }

  /** Gives a message back again and again, and then leaves the queue idle. */
  async age(clock: Clock, signal: AbortSignal): Promise<void> {
    const channel = this.#channel;
    // A delayed retry may apply only to returns that count as a failed delivery, or only to those that do not.
    const heldBack = [
      await this.#isHeldBack(DELIVERIES, (message) => channel.reject(message, true), signal),
      await this.#isHeldBack(NACKS, (message) => channel.nack(message), signal),
    ];
    try {
      for (let look = 0; look < LOOKS; look++) {
        await sleep(clock, LOOK_INTERVAL, signal);
        signal.throwIfAborted();
        await (look === 0 ? this.#keepOne() : channel.checkQueue(this.queue));
        // By now, a message that left the queue for good has come as a dead letter.
        if (look === 0 && heldBack.includes(true) && !this.#isLosingMessages)
          this.#listener.found("delayed-retry");
      }
    } catch (error) {
      if (!missingEntity(error)) throw error;
      this.#listener.found("expires");
    }
  }

  /** Takes the first message and gives it back, `rounds` times. Gives true if another was mostly first after that. */
  async #isHeldBack(
    rounds: number,
    giveBack: (message: Message) => void,
    signal: AbortSignal,
  ): Promise<boolean> {
    const ids: unknown[] = [];
    for (let round = 0; round < rounds && !signal.aborted; round++) {
      const message = await this.#channel.get(this.queue);
      if (!message) continue;
      ids.push(message.properties.messageId);
      giveBack(message);
    }
    return ids.filter((id, index) => index > 0 && id !== ids[index - 1]).length > rounds / 2;
  }

  /** One message is enough to show a TTL, and more would look like a backlog to whoever watches the broker. */
  async #keepOne(): Promise<void> {
    const message = await this.#channel.get(this.queue);
    await this.#channel.purgeQueue(this.queue);
    if (message) this.#channel.reject(message, true);
  }

  #onDeadLetter(message: Message): void {
    const listener = this.#listener;
    const id: unknown = message.properties.messageId;
    const reason = lastDeath(message)?.reason;
    if (id !== EXPIRING && reason !== "maxlen") this.#isLosingMessages = true;
    if (id === EXPIRING) listener.sawRoutingKey(message.fields.routingKey === this.queue);
    else if (reason === "expired") listener.found("message-ttl");
    else if (reason === "delivery_limit") listener.found("delivery-limit");
    // Our own limit pushes out only the first few.
    else if (reason === "maxlen") listener.found(Number(id) < OVERFILL ? "overflow" : "max-length");
  }
}
