import { setImmediate } from "node:timers/promises";
import type { OutgoingMessage, SendAttempt, SendFailure } from "@ackord/core/adapter";
import type { ServiceBusMessageBatch } from "@azure/service-bus";
import type { BrokerClock } from "../broker-clock.js";
import { explain, faultOf, safeCause } from "../faults.js";
import { NO_KEY, toNativeMessage } from "../wire-format.js";
import type { NativeMessage } from "../wire-format.js";
import { batchFiller } from "./batch-filler.js";
import { propertiesSize } from "./limits.js";
import { toSendFailure } from "./send-failure.js";
import type { SendLink } from "./send-link.js";
import { SendQueue } from "./send-queue.js";
import type { Check, Waiting } from "./send-queue.js";
import type { WriteDeadline } from "./write-deadline.js";

/** What an {@link EntitySender} needs from the sender that owns it. */
export interface EntitySenderHost {
  readonly brokerClock: BrokerClock;
  readonly deadline: WriteDeadline;
  /** Names the destination, such as `the queue "billing"`. */
  readonly entity: string;
  /** Whether a missing destination would be created by the next sender. */
  readonly recreates: boolean;
  open(): Promise<SendLink>;
  /** The sender has answered everything, and must be given nothing more. */
  ended(): void;
}

/** Messages pile up into batches while this many writes await an answer. */
const MAX_BATCHES = 8;
const MAX_SINGLES = 256;
/** Service Bus's limit, which the SDK does not check. */
const MAX_BATCH_COUNT = 4500;
/** On an idle link, this many go in two batches, so that the broker stores one while we encode the other. */
const SPLIT_FROM = 64;

/** The way to one queue or topic. It writes what has piled up, and never waits for more. */
export class EntitySender {
  readonly #host: EntitySenderHost;
  #link: SendLink | undefined;
  #state: "opening" | "ready" | "flushing" | "ended" = "opening";
  readonly #queue = new SendQueue(() => this.#schedule());
  #writes = 0;
  #hasConfirmed = false;
  #takesBatches = true;
  /** While the queue may require sessions, copies with no key keep their order as the messages of one key do. */
  #mayRequireSessions = true;

  constructor(host: EntitySenderHost) {
    this.#host = host;
    host.open().then(
      (link) => {
        this.#link = link;
        this.#state = "ready";
        if (link.ended.aborted) return this.#end(link.ended.reason);
        link.ended.addEventListener("abort", () => this.#end(link.ended.reason));
        this.#schedule();
      },
      (error: unknown) => this.#end(error),
    );
  }

  get idle(): boolean {
    return this.#state === "ready" && this.#writes === 0;
  }

  add(attempt: SendAttempt, message: OutgoingMessage, check?: Check): void {
    // The SDK repeats the first message's schedule on the batch, and nothing says what Azure makes of that.
    const alone = message.delay > 0;
    const size = message.body.length + propertiesSize(message);
    const sharesLane = this.#mayRequireSessions && isCopyWithNoKey(message);
    const key = alone ? undefined : sharesLane ? NO_KEY : message.key;
    this.#queue.push({ attempt, message, size, key, check, alone });
    if (this.#state === "ended") this.#end(this.#link?.ended.reason);
    else this.#schedule();
  }

  close(): void {
    this.#link?.close();
  }

  #schedule(): void {
    if (this.#state !== "ready" || this.#queue.size === 0) return;
    this.#state = "flushing";
    // This runs after every caller that the last answer has woken, and rhea writes no sooner.
    process.nextTick(() => void this.#flush().catch((error: unknown) => this.#link?.close(error)));
  }

  async #flush(): Promise<void> {
    const link = this.#link as SendLink;
    for (let first; (first = this.#queue.peek());) {
      const alone = first.alone || !this.#takesBatches;
      const count = this.#queue.size;
      if (this.#writes >= (alone ? MAX_SINGLES : MAX_BATCHES)) break;
      if (alone || count === 1) {
        this.#writeSingle(link, first);
      } else {
        const splits = this.#writes === 0 && count >= SPLIT_FROM;
        const most = Math.min(splits ? Math.ceil(count / 2) : Infinity, MAX_BATCH_COUNT);
        const batch = await link.createBatch();
        if (!link.ended.aborted) this.#writeBatch(link, batch, most);
        if (splits) await setImmediate();
      }
    }
    if (this.#state === "flushing") this.#state = "ready";
  }

  #writeSingle(link: SendLink, waiting: Waiting): void {
    const { attempt, message, size } = waiting;
    // The broker would close the link over it, and leave its neighbours without an answer.
    if (size > link.maxMessageSize) {
      const reason = `the message is too large: it takes ${size} bytes, and ${this.#host.entity} allows ${link.maxMessageSize}`;
      this.#queue.skip();
      attempt.fail({ outcome: "not-sent", retry: "never", tooLarge: true, reason });
    } else if (attempt.begin()) {
      const now = message.delay > 0 ? this.#host.brokerClock.now() : 0;
      this.#queue.take(waiting);
      this.#write(link, toNativeMessage(message, now), [waiting], size);
    } else {
      this.#queue.skip();
    }
  }

  #writeBatch(link: SendLink, batch: ServiceBusMessageBatch, most: number): void {
    const members: Waiting[] = [];
    const tryAdd = batchFiller(batch);
    let size = 0;
    for (let next; members.length < most && (next = this.#queue.peek(members)) && !next.alone;) {
      const isFirst = members.length === 0;
      // The batch's envelope repeats the first message's properties.
      const needed = isFirst ? 2 * next.size - next.message.body.length : next.size;
      if (size + needed > batch.maxSizeInBytes) {
        next.alone = isFirst;
        break;
      }
      if (!next.attempt.begin()) {
        this.#queue.skip();
      } else if (tryAdd(next.message)) {
        this.#queue.take(next, members);
        members.push(next);
        size += needed;
      } else {
        next.alone = true;
      }
    }
    if (members.length > 0) this.#write(link, batch, members, size);
  }

  #write(
    link: SendLink,
    payload: NativeMessage | ServiceBusMessageBatch,
    members: Waiting[],
    size: number,
  ): void {
    this.#writes++;
    const answered = this.#host.deadline.start(size);
    const finish = (): void => {
      answered();
      this.#writes--;
      if (this.#state === "ended") this.#end(link.ended.reason);
      else this.#schedule();
    };
    link.send(payload).then(
      () => {
        this.#hasConfirmed = true;
        this.#mayRequireSessions &&= !members.some(({ message }) => hasNoSession(message));
        this.#queue.answer(members);
        finish();
      },
      (error: unknown) => {
        this.#fail(link, members, error);
        finish();
      },
    );
  }

  #fail(link: SendLink, members: readonly Waiting[], error: unknown): void {
    const fault = faultOf(error);
    if (members.length > 1 && (fault === "refused" || fault === "unavailable") && !link.ended.aborted) {
      // A batch is stored whole or not at all. Sent singly, each message gets an answer of its own.
      // A partitioned entity with duplicate detection refuses every batch of distinct ids.
      if (/batch.*distinct/i.test(explain(error, ""))) this.#takesBatches = false;
      return this.#queue.retry(members.map((member) => ({ ...member, alone: true })));
    }
    const [only] = members as [Waiting];
    if (fault === "refused" && !link.ended.aborted && isCopyWithNoKey(only.message)) {
      // The queue may require sessions, and a message that was parked for having none must still be replayed.
      const message = { ...only.message, key: NO_KEY };
      return this.#queue.retry([{ ...only, message, size: only.size + NO_KEY.length }]);
    }
    this.#queue.answer(members, this.#failureOfWritten(link, error));
    if (fault === "missing" || fault === "unauthorized") link.close(error);
  }

  #failureOfWritten(link: SendLink, error: unknown): SendFailure {
    const { entity } = this.#host;
    if (error instanceof TypeError || error instanceof RangeError) {
      return { outcome: "not-sent", retry: "never", reason: `it cannot be encoded: ${error.message}` };
    }
    if (!link.ended.aborted || faultOf(error) !== "other") return this.#failure(error, "written");
    // A detach does not say which messages were stored before it, unless none ever could be.
    const cause: unknown = link.ended.reason;
    if (faultOf(cause) === "unauthorized" && !this.#hasConfirmed) return this.#failure(cause, "written");
    return { outcome: "unknown", retry: "resend", reason: explain(cause, entity), cause: safeCause(cause) };
  }

  #failure(error: unknown, stage: "waiting" | "written"): SendFailure {
    const failure = toSendFailure(error, this.#host.entity, stage);
    return failure.outcome === "unroutable" && this.#host.recreates
      ? { ...failure, retry: "resend" }
      : failure;
  }

  #end(error: unknown): void {
    this.#state = "ended";
    // Until the last write has its answer, a message on a new link could overtake one that must be sent again.
    if (this.#writes === 0) this.#host.ended();
    // What closed a working link may have had nothing to do with these. The next link will tell.
    const failure: SendFailure = this.#link
      ? { outcome: "not-sent", retry: "resend", reason: explain(error, this.#host.entity) }
      : this.#failure(error, "waiting");
    this.#queue.fail(failure);
  }
}

/** A reply has its caller's session, and a copy may keep its original's. */
function hasNoSession({ key, original, isReply }: OutgoingMessage): boolean {
  return key === undefined && original === undefined && !isReply;
}

function isCopyWithNoKey({ route, original, key, crossings }: OutgoingMessage): boolean {
  return (
    route === "send" &&
    (original !== undefined || crossings !== undefined) &&
    (key ?? original?.key) === undefined
  );
}
