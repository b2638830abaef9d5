import { createHash } from "node:crypto";
import { answerWithin } from "@ackord/core/adapter";
import type { DeadLetter, ParkedMessage, TimeLimit } from "@ackord/core/adapter";
import type {
  ServiceBusReceivedMessage,
  ServiceBusReceiver,
  ServiceBusReceiverOptions,
} from "@azure/service-bus";
import { createReceiver, pathOf, phraseFor } from "../entity.js";
import type { Source } from "../entity.js";
import { faultOf, toTransportError } from "../faults.js";
import type { Connection } from "../sdk/connection.js";
import { AS_SENT, toRawMessage } from "../wire-format.js";
import { sequenceOf } from "./sequence-set.js";
import type { SequenceNumber } from "./sequence-set.js";

/** The most that Service Bus returns for one peek. It returns fewer when they are large. */
const PAGE = 250;
/** Credits come back every second. */
const THROTTLED_WAIT = 500;

/** One place where parked messages lie: an error queue, or the dead letters of a queue or subscription. */
export class ParkedSource {
  readonly connection: Connection;
  readonly limit: TimeLimit;
  readonly phrase: string;
  readonly #source: Source;
  readonly #part: "messages" | "dead letters";
  readonly #peeker: ServiceBusReceiver;
  #first: ServiceBusReceivedMessage | undefined;
  #last: SequenceNumber | undefined;

  constructor(connection: Connection, limit: TimeLimit, source: Source, part: "messages" | "dead letters") {
    this.connection = connection;
    this.limit = limit;
    this.phrase = part === "messages" ? phraseFor(source) : `the dead letters of ${phraseFor(source)}`;
    this.#source = source;
    this.#part = part;
    this.#peeker = this.createReceiver();
  }

  createReceiver(): ServiceBusReceiver {
    const options: ServiceBusReceiverOptions = {
      ...AS_SENT,
      maxAutoLockRenewalDurationInMs: 0,
      ...(this.#part === "dead letters" && { subQueueType: "deadLetter" }),
    };
    return createReceiver(this.connection.client, this.#source, options);
  }

  /** Finds the newest message, so that later ones can be left out. No request tells it, so this searches. */
  async markEnd(): Promise<void> {
    try {
      [this.#first] = await this.#peek(1, undefined);
    } catch (error) {
      // Dead letters that are forwarded cannot be read in place, and those of a deleted queue are gone.
      if (this.#part === "dead letters" && ["refused", "missing"].includes(faultOf((error as Error).cause)))
        return;
      throw error;
    }
    if (this.#first === undefined) return;
    let last = sequenceOf(this.#first);
    const advance = async (step: number): Promise<boolean> => {
      const [found] = await this.#peek(1, last.add(step));
      if (found) last = sequenceOf(found);
      return found !== undefined;
    };
    let step = 1;
    while (await advance(step)) step *= 2;
    while ((step /= 2) >= 1) await advance(step);
    this.#last = last;
  }

  /** Peeks at what was there at `markEnd`, which locks and changes nothing. */
  async *pages(): AsyncGenerator<readonly ServiceBusReceivedMessage[]> {
    const last = this.#last;
    let from = this.#first && sequenceOf(this.#first);
    while (from && last?.greaterThanOrEqual(from)) {
      const page = await this.#peek(PAGE, from);
      const end = page.at(-1);
      from = end && sequenceOf(end).add(1);
      // Only whoever deferred a message can receive it.
      yield page.filter(
        (message) => message.state !== "deferred" && last.greaterThanOrEqual(sequenceOf(message)),
      );
    }
  }

  toParked(native: ServiceBusReceivedMessage, remove: ParkedMessage["remove"]): ParkedMessage {
    const identity = `${pathOf(this.#source)}:${sequenceOf(native).toString()}:${native.enqueuedTimeUtc?.getTime()}`;
    const ref = createHash("sha256").update(identity.toLowerCase()).digest("hex").slice(0, 16);
    return { message: toRawMessage(native), ref, deadLetter: this.#deadLetter(native), remove };
  }

  #deadLetter(native: ServiceBusReceivedMessage): DeadLetter | undefined {
    const { deadLetterReason: reason, deadLetterErrorDescription: description, deadLetterSource } = native;
    if (this.#part === "messages" && (reason ?? deadLetterSource) === undefined) return undefined;
    return {
      reason: String(reason ?? "DeadLettered"),
      description: String(description ?? ""),
      // Forwarding makes a new message, with a new count and a new time.
      deliveries: this.#part === "messages" ? 0 : (native.deliveryCount ?? 0),
      at: this.#part === "messages" ? native.enqueuedTimeUtc : undefined,
    };
  }

  async #peek(
    count: number,
    fromSequenceNumber: SequenceNumber | undefined,
  ): Promise<ServiceBusReceivedMessage[]> {
    const { clock, timeout } = this.limit;
    const giveUpAt = clock.monotonic() + timeout;
    for (;;) {
      try {
        return await answerWithin(
          this.limit,
          (abortSignal) => this.#peeker.peekMessages(count, { abortSignal, fromSequenceNumber }),
          { signal: this.connection.ended },
        );
      } catch (error) {
        if (faultOf(error) !== "throttled" || clock.monotonic() > giveUpAt) {
          throw toTransportError(error, "read parked messages", this.phrase);
        }
      }
      // Core cannot resume a pass, and a long one is bound to use up a Standard namespace's credits.
      await new Promise<void>((resolve) => clock.setTimer(THROTTLED_WAIT, resolve));
    }
  }
}
