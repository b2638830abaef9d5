import { TransportError, type Clock } from "@ackord/core";
import type { SendAttempt, SendFailure, SenderListener } from "@ackord/core/adapter";
import { toError, within } from "@ackord/core/internal";
import type { ConfirmChannel, Message } from "amqplib";
import { isBlocked, limitsOf, tuneSocket } from "../connection/amqplib-internals.js";
import {
  ACCESS_REFUSED,
  NOT_FOUND,
  PRECONDITION_FAILED,
  codeOf,
  isTooLarge,
  missingEntity,
  reasonOf,
} from "../connection/broker-errors.js";
import { closeChannel } from "../connection/channels.js";
import { watchChannel } from "../connection/watch-channel.js";
import { LARGEST_TABLE, tableProblem } from "../limits.js";
import { SEQUENCE_NUMBER, type WrittenProperties } from "../wire-format.js";
import { fastPublish, type Publish } from "./fast-publish.js";

/** The most that a header frame needs beside the table: framing, every other property, and `x-seq-no`. */
export const FRAME_RESERVE = 2_400;

/** How long a close waits, since a silent broker never answers it. */
const CLOSE_LIMIT = 5_000;

const NACKED: SendFailure = {
  outcome: "rejected",
  reason: "the broker refused the message, as it does when a queue is full or unavailable",
  retry: "later",
};

/** Words the failure of a message that the broker returned. It runs inside amqplib's frame handling. */
export type ExplainReturn<Payload> = (message: Payload, returned: Message) => SendFailure;

/** A private confirm channel that gives each publish its own answer. */
export class ConfirmLink<Payload> {
  /** The most bytes of headers that this connection's frames can hold. More would close the connection. */
  readonly #headerRoom: number;
  readonly #channel: ConfirmChannel;
  readonly #publish: Publish;
  readonly #listener: SenderListener;
  readonly #clock: Clock;
  readonly #explainReturn: ExplainReturn<Payload>;
  /** Mandatory publishes with neither a return nor a confirm, by sequence number. */
  readonly #returnable = new Map<number, SendAttempt<Payload>>();
  readonly #stopGathering: () => void;
  #published = 0;
  #state: "open" | "dying" | "closed" = "open";

  constructor(
    channel: ConfirmChannel,
    listener: SenderListener,
    clock: Clock,
    explain: ExplainReturn<Payload>,
  ) {
    this.#stopGathering = tuneSocket(channel);
    this.#publish = fastPublish(channel);
    this.#headerRoom = limitsOf(channel).frameMax - FRAME_RESERVE;
    this.#channel = channel;
    this.#listener = listener;
    this.#clock = clock;
    this.#explainReturn = explain;
    channel.on("return", (message) => this.#onReturn(message));
    watchChannel(channel, {
      closing: () => {
        if (this.#state === "open") this.#state = "dying";
      },
      closed: (cause, own) => this.#lose(cause, own ? refusalOf(cause) : undefined),
      blocked: (reason) => listener.blocked(reason),
      unblocked: () => listener.unblocked(),
    });
    if (isBlocked(channel)) listener.blocked("a resource alarm");
  }

  /** False once the channel is lost or closed. Core then answers every open attempt itself. */
  get open(): boolean {
    return this.#state === "open";
  }

  /** Whether `headers` fit in a frame of this connection. If not, it fails `attempt`. */
  fits(attempt: SendAttempt<Payload>, headers: Readonly<Record<string, unknown>>): boolean {
    // With the usual frame size, the checks made before a message waits are enough.
    const reason = this.#headerRoom < LARGEST_TABLE && tableProblem(headers, this.#headerRoom);
    if (reason) attempt.fail({ outcome: "not-sent", reason, retry: "never" });
    return !reason;
  }

  /**
   * Gives the message's sequence number, if it was written. Whatever instruments amqplib may change or keep
   * `properties` and its headers, so both must be made for this call alone. One that `mayBeDropped` is confirmed
   * even if its queue refuses it.
   */
  publish(
    attempt: SendAttempt<Payload>,
    exchange: string,
    routingKey: string,
    body: Buffer,
    properties: WrittenProperties,
    mayBeDropped: boolean = false,
  ): number | undefined {
    if (!this.fits(attempt, properties.headers) || this.#state !== "open" || !attempt.begin())
      return undefined;
    const sequence = this.#published + 1;
    const mandatory = properties.mandatory === true;
    if (mandatory) properties.headers[SEQUENCE_NUMBER] = sequence;
    try {
      this.#publish(exchange, routingKey, body, properties, (error: unknown) => {
        // amqplib reports a nack and a closed channel alike, and a return is followed by a confirm.
        if (this.#state !== "open" || (mandatory && !this.#returnable.delete(sequence))) return;
        if (error && !mayBeDropped) attempt.fail(NACKED);
        else attempt.confirm();
      });
    } catch (thrown) {
      // amqplib encodes before it writes, so a throw has sent nothing and used no delivery tag.
      const cause = toError(thrown);
      const closing = cause.name === "IllegalOperationError";
      attempt.fail({
        outcome: "not-sent",
        reason: reasonOf(cause),
        retry: closing ? "resend" : "never",
        cause,
      });
      if (closing) this.#lose(cause, undefined);
      return undefined;
    }
    if (mandatory) this.#returnable.set(sequence, attempt);
    return (this.#published = sequence);
  }

  async close(): Promise<void> {
    this.#state = "closed";
    this.#stopGathering();
    const closed = closeChannel(this.#channel);
    // A blocked broker has stopped reading, and will see the close when the alarm clears.
    if (!isBlocked(this.#channel)) await within(this.#clock, CLOSE_LIMIT, closed);
  }

  #onReturn(returned: Message): void {
    if (this.#state !== "open") return;
    const sequence = returned.properties.headers?.[SEQUENCE_NUMBER] as number;
    const attempt = this.#returnable.get(sequence);
    if (attempt) {
      this.#returnable.delete(sequence);
      attempt.fail(this.#explainReturn(attempt.message, returned));
    } else {
      // Any confirm from here on could be that of the returned message.
      this.#lose(new Error("the broker returned a message that matches no open publish"), undefined);
    }
  }

  #lose(cause: Error, refusal: SendFailure | undefined): void {
    if (this.#state === "closed") return;
    this.#state = "closed";
    this.#returnable.clear();
    this.#listener.lost(
      new TransportError(`The publishing channel was lost: ${reasonOf(cause)}`, { cause }),
      refusal,
    );
  }
}

function refusalOf(cause: Error): SendFailure | undefined {
  const code = codeOf(cause);
  if (code !== NOT_FOUND && code !== ACCESS_REFUSED && code !== PRECONDITION_FAILED) return undefined;
  const outcome = code === NOT_FOUND ? "unroutable" : "rejected";
  const reason = missingEntity(cause) ?? reasonOf(cause);
  return { outcome, reason, retry: "never", tooLarge: isTooLarge(cause), cause };
}
