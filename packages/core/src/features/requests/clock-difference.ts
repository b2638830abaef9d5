import { randomUUID } from "node:crypto";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import type { Clock } from "../../base/clock.js";
import { CODECS } from "../../message/codecs.js";
import { countHeader, expiryOf, expiryText, HEADER, textHeader } from "../../message/wire-headers.js";
import type { OutgoingMessage, RawMessage } from "../../seam/messages.js";
import type { Publisher } from "../../send/publisher.js";
import type { PendingRequest } from "./pending-request.js";

/*
 * A request's deadline is a time on its caller's clock, so a responder cannot tell a caller that has gone from one
 * whose clock is behind its own. It drops the request and replies with its own time. A caller that is still waiting
 * then sends the request again, with the deadline on that clock.
 */

const MAX_KEPT_BYTES = 16 * 2 ** 20;
/** Stands for the objects around a request. */
const OVERHEAD_BYTES = 1_024;
/** Each may meet another process, whose clock is further ahead. */
const MAX_RESENDS = 3;
/** Ends the request id of a resend, which a broker that detects duplicates would otherwise drop. */
const RESEND_SUFFIX = /\.again\d$/;

const notice = z.object({ deadline: z.string(), now: z.iso.datetime() });

/** It is on the message, since a `WeakMap` would cost each request a microsecond of garbage collection. */
const LATEST_DEADLINE = Symbol("latest deadline");
type Request = RawMessage & { [LATEST_DEADLINE]?: number };

/** Whatever the clocks say, a caller waits no longer than its timeout from when its request arrives. */
export function noteArrival(request: Request, clock: Clock): void {
  const timeout = countHeader(request, HEADER.timeout);
  if (timeout > 0) request[LATEST_DEADLINE] = clock.now() + timeout;
}

/** Until when the caller may be waiting, by this process's clock. */
export function replyDeadline(request: Request): number | undefined {
  return request[LATEST_DEADLINE] ?? expiryOf(request);
}

/** The reply to a request that was dropped as expired. A caller that states no timeout would not understand one. */
export function expiryNotice(request: RawMessage, clock: Clock): OutgoingMessage | undefined {
  if (!request.replyTo || !(LATEST_DEADLINE in request)) return undefined;
  const sendId = randomUUID();
  const content = { deadline: textHeader(request, HEADER.expiresAt), now: new Date(clock.now()) };
  return {
    route: "send",
    destination: request.replyTo,
    requestId: request.requestId,
    isReply: true,
    mandatory: false,
    id: sendId,
    sendId,
    type: "ackord.expired",
    contentType: CODECS.json.contentType,
    body: Buffer.from(JSON.stringify(content)),
    headers: { [HEADER.reply]: "expired" },
    delay: 0,
    original: undefined,
  };
}

export function isExpiryNotice(reply: RawMessage): boolean {
  return reply.headers[HEADER.reply] === "expired";
}

/** The id that the request had when it was first sent. */
export function firstRequestId(requestId: string = ""): string {
  return requestId.replace(RESEND_SUFFIX, "");
}

interface Kept {
  readonly message: OutgoingMessage;
  /** The caller's deadline, on the monotonic clock. */
  readonly end: number;
  readonly resends: number;
}

/** Keeps a bus's latest requests while they wait, to send again those that a responder dropped too soon. */
export class Resender {
  readonly #publisher: Publisher;
  readonly #clock: Clock;
  readonly #kept = new LRUCache<PendingRequest, Kept>({
    maxSize: MAX_KEPT_BYTES,
    sizeCalculation: ({ message }) => message.body.length + OVERHEAD_BYTES,
  });

  constructor(publisher: Publisher, clock: Clock) {
    this.#publisher = publisher;
    this.#clock = clock;
  }

  /** `ready` resolves once the message has its body. */
  keep(request: PendingRequest, message: OutgoingMessage, timeout: number, ready?: Promise<unknown>): void {
    const kept = { message, end: this.#clock.monotonic() + timeout, resends: 0 };
    const set = (): void => {
      if (request.stage !== "settled") this.#kept.set(request, kept);
    };
    if (ready) void ready.then(set);
    else set();
  }

  forget(request: PendingRequest): void {
    this.#kept.delete(request);
  }

  /** Never rejects. If the request cannot be sent again, its deadline ends its wait. */
  async noticed(request: PendingRequest, reply: RawMessage): Promise<void> {
    const kept = this.#kept.get(request);
    if (!kept || kept.resends >= MAX_RESENDS) return;
    try {
      const { deadline, now } = notice.parse(JSON.parse(reply.body.toString()));
      const timeout = Math.floor(kept.end - this.#clock.monotonic());
      // The notice may be for an earlier call with the same send id, which really has expired.
      if (deadline !== kept.message.headers?.[HEADER.expiresAt] || timeout <= 0) return;
      const resends = kept.resends + 1;
      const message = {
        ...kept.message,
        requestId: `${firstRequestId(kept.message.requestId)}.again${resends}`,
        headers: {
          ...kept.message.headers,
          [HEADER.expiresAt]: expiryText(Date.parse(now) + timeout),
          [HEADER.timeout]: String(timeout),
        },
      };
      this.#kept.set(request, { message, end: kept.end, resends });
      await this.#publisher.send(message, { timeout });
    } catch {
      // The `publishFailed` event has the cause.
    }
  }
}
