import { createHash } from "node:crypto";
import type { TransportError } from "@ackord/core";
import type { DeadLetter, ParkedMessage } from "@ackord/core/adapter";
import type {
  ServiceBusReceivedMessage,
  ServiceBusReceiver,
  ServiceBusReceiverOptions,
} from "@azure/service-bus";
import Long from "long";
import { createReceiver, pathOf, phraseFor } from "../entity.js";
import type { Source } from "../entity.js";
import { faultOf, toTransportError } from "../faults.js";
import type { Lease } from "../sdk/connection-pool.js";
import { retryThrottled } from "../throttling.js";
import { NoAnswerError } from "../time-limit.js";
import { AS_SENT, toRawMessage } from "../wire-format.js";
import { partitionOf, scanPartitions } from "./partition-scan.js";
import type { Peek } from "./partition-scan.js";
import { sequenceOf } from "./sequence-set.js";
import type { SequenceNumber } from "./sequence-set.js";

/** The most that Service Bus returns for one peek. It returns fewer when they are large. */
const PAGE = 250;

/** One place where parked messages lie: an error queue, or the dead letters of a queue or subscription. */
export class ParkedSource {
  readonly lease: Lease;
  readonly phrase: string;
  readonly #source: Source;
  readonly #part: "messages" | "dead letters";
  readonly #peeker: ServiceBusReceiver;
  #first: SequenceNumber | undefined;
  #last: SequenceNumber | undefined;

  constructor(lease: Lease, source: Source, part: "messages" | "dead letters") {
    this.lease = lease;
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
    return createReceiver(this.lease.connection.client, this.#source, options);
  }

  /** Finds the newest message, so that later ones can be left out. No request tells it, so this searches. */
  async markEnd(): Promise<void> {
    try {
      [this.#first] = (await this.#peek(1, Long.ZERO)).map(sequenceOf);
    } catch (error) {
      // Dead letters that are forwarded cannot be read in place, and those of a deleted queue are gone.
      if (this.#part === "dead letters" && ["refused", "missing"].includes(faultOf((error as Error).cause)))
        return;
      throw error;
    }
    if (this.#first === undefined) return;
    let last = this.#first;
    const advance = async (step: number): Promise<boolean> => {
      if (partitionOf(last) !== 0) return false;
      const [found] = await this.#peek(1, last.add(step));
      if (found) last = sequenceOf(found);
      return found !== undefined;
    };
    let step = 1;
    while (await advance(step)) step *= 2;
    while ((step /= 2) >= 1) await advance(step);
    this.#last = last;
  }

  /** Peeks at what was there at `markEnd`, which locks and changes nothing. A partition is read up to its present end. */
  async *pages(): AsyncGenerator<readonly ServiceBusReceivedMessage[]> {
    const last = this.#last;
    if (last && partitionOf(last) !== 0) {
      const peek: Peek = (count, from) => this.#peek(count, from);
      for await (const page of scanPartitions(peek, PAGE)) yield page.filter(isReceivable);
      return;
    }
    let from = this.#first;
    while (from && last?.greaterThanOrEqual(from)) {
      const page = await this.#peek(PAGE, from);
      const end = page.at(-1);
      from = end && sequenceOf(end).add(1);
      yield page.filter((message) => isReceivable(message) && last.greaterThanOrEqual(sequenceOf(message)));
    }
  }

  /** Waits out throttling, and rejects with a `TransportError`. */
  async read<Result>(request: () => Promise<Result>): Promise<Result> {
    try {
      return await retryThrottled(
        { clock: this.lease.connection.limit.clock, signal: this.lease.ended },
        request,
      );
    } catch (error) {
      throw this.failure(error);
    }
  }

  /** The error to give core. `action` completes "Cannot …". */
  failure(error: unknown, action = "read parked messages"): TransportError {
    if (error instanceof NoAnswerError) this.lease.retire();
    return toTransportError(error, action, this.phrase);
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

  #peek(count: number, fromSequenceNumber: SequenceNumber): Promise<ServiceBusReceivedMessage[]> {
    const { connection, ended } = this.lease;
    return this.read(() =>
      connection.download(
        (abortSignal) => this.#peeker.peekMessages(count, { abortSignal, fromSequenceNumber }),
        ended,
      ),
    );
  }
}

/** Only whoever deferred a message can receive it. */
function isReceivable({ state }: ServiceBusReceivedMessage): boolean {
  return state !== "deferred";
}
