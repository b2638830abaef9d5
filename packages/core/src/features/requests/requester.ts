import { AsyncResource } from "node:async_hooks";
import { createHash } from "node:crypto";
import type { z } from "zod";
import type { BusPart, CloseDeadline } from "../../base/part.js";
import { type PublishError, toError } from "../../base/errors.js";
import { Reconnector } from "../../base/reconnector.js";
import type { Reporter } from "../../base/reporter.js";
import { AbortWatch } from "../../send/abort-watch.js";
import type { Composition, SendRequest } from "../../send/composer.js";
import { Deadlines } from "../../send/deadlines.js";
import type { Publisher } from "../../send/publisher.js";
import { requestOptions, type SendSettings } from "../../send/send-options.js";
import type { Replies } from "../../seam/features.js";
import type { RawMessage } from "../../seam/messages.js";
import { PendingRequest } from "./pending-request.js";
import { ReplyLink } from "./reply-link.js";
import { RequestError } from "./request-error.js";
import { isRequestType, type RequestType } from "./request-type.js";
import type { Clock } from "../../base/clock.js";
import type { Transport } from "../../seam/transport.js";
import type { WindowSettings } from "../../send/window-options.js";
import type { RequestLimits } from "./request-options.js";
import type { RequestsHealth } from "./requests-health.js";
import { HEADER } from "../../message/wire-headers.js";
import { firstRequestId, isExpiryNotice, Resender } from "./clock-difference.js";
import type { Wrappings } from "../bodies/wrappings.js";
import { firstNameOf } from "../../message/former-names.js";

/** The name of the link for replies, in `up`, `down` and `critical` events. No endpoint can have it. */
const LINK_NAME = "ackord.replies";

interface RequesterOptions {
  readonly settings: {
    readonly transport: Pick<Transport, "name">;
    readonly endpoints: readonly { readonly name: string }[];
    readonly publish: WindowSettings;
    readonly requests: Required<RequestLimits>;
    readonly criticalAfter: number;
    readonly clock: Clock;
  };
  readonly replies: Replies | undefined;
  readonly publisher: Publisher;
  readonly reporter: Reporter;
  readonly wrappings: Wrappings;
}

/** Makes a bus's requests. It opens nothing before the first. */
export class Requester implements BusPart {
  readonly #options: RequesterOptions;
  /** By request id, which calls with one send id share. */
  readonly #pending = new Map<string, PendingRequest[]>();
  /** A request is sent only once its reply has somewhere to go. */
  readonly #unsent = new Map<PendingRequest, () => void>();
  readonly #deadlines: Deadlines<PendingRequest>;
  readonly #aborts = new AbortWatch<PendingRequest>((request, cause) =>
    request.end({ reason: "it was aborted", cause }),
  );
  /** The endpoints of this bus that it has asked. */
  readonly #asked = new Set<string>();
  readonly #resender: Resender;
  #schema: z.ZodType<SendSettings> | undefined;
  #links: Reconnector<ReplyLink> | undefined;
  #waiting = 0;
  #unsentBytes = 0;
  #isClosed = false;

  constructor(options: RequesterOptions) {
    this.#options = options;
    this.#resender = new Resender(options.publisher, options.settings.clock);
    this.#deadlines = new Deadlines(options.settings.clock, (request) => {
      const cause = this.#links?.status.error;
      const obstacle = request.stage === "unsent" ? " before replies could be received" : " with no reply";
      request.end({ reason: `the deadline passed${obstacle}${cause ? ` (${cause.message})` : ""}`, cause });
    });
  }

  /** It is `not-sent` unless the bus `isOpen`. */
  request(call: SendRequest, isOpen: boolean): Promise<unknown> {
    const { settings, publisher } = this.#options;
    let composition: Composition;
    try {
      this.#schema ??= requestOptions(settings.publish.timeout);
      composition = publisher.composer.compose({ ...call, options: call.options ?? {} }, this.#schema);
    } catch (thrown) {
      const error = thrown as PublishError;
      return notSent(error.reason, error.sendId, error.cause);
    }
    const {
      message,
      settings: { signal },
    } = composition;
    if (signal?.aborted) return notSent("it was aborted", message.sendId, signal.reason);
    const obstacle = this.#obstacle(call, message.body.length, isOpen);
    if (obstacle !== undefined) return notSent(obstacle, message.sendId);
    return this.#begin(call.type as RequestType, composition).answer;
  }

  hasAsked(ownEndpoint: string): boolean {
    return this.#asked.has(ownEndpoint);
  }

  /** Resolves once the requests that these endpoints owe now have their answers, whatever those are. */
  async answeredBy(endpoints: readonly string[]): Promise<void> {
    const owed = this.#all().filter((request) => endpoints.includes(request.endpoint));
    await Promise.allSettled(owed.map(({ answer }) => answer));
  }

  async close({ until }: CloseDeadline): Promise<void> {
    this.#isClosed = true;
    for (const request of this.#all()) request.end({ reason: "the bus was closed before the reply came" });
    this.#deadlines.dropIdleTimer();
    const link = this.#links?.current;
    this.#links?.stop();
    if (link) await until(link.closed);
  }

  health(): { readonly ok: boolean; readonly requests?: RequestsHealth } {
    if (!this.#links) return { ok: true };
    const { state, error } = this.#links.status;
    const ok = state !== "down";
    return { ok, requests: { ok, state, reason: error?.message, waiting: this.#waiting } };
  }

  #all(): PendingRequest[] {
    return [...this.#pending.values()].flat();
  }

  #obstacle({ type }: SendRequest, bytes: number, isOpen: boolean): string | undefined {
    const { requests, publish, transport } = this.#options.settings;
    if (!isRequestType(type)) return "the type must come from defineRequest";
    if (!this.#options.replies) return `the transport "${transport.name}" lacks the feature "replies"`;
    if (!isOpen || this.#isClosed) return "the bus is closed";
    if (this.#waiting >= requests.maxWaiting) {
      return `${this.#waiting} requests are waiting for their replies, which is requests.maxWaiting`;
    }
    const hasRoom = this.#unsent.size === 0 || this.#unsentBytes + bytes <= publish.maxWaitingBytes;
    return hasRoom ? undefined : "no room to wait (maxWaitingBytes), since replies cannot be received yet";
  }

  #begin(type: RequestType, composition: Composition): PendingRequest {
    const {
      message,
      settings: { signal, expiresIn = 0, sendId: given },
    } = composition;
    const { destination, sendId } = message;
    // One send id may serve requests of several kinds, whose replies must not be taken for each other.
    const id = given === undefined ? sendId : hashOf([destination, firstNameOf(type), sendId]);
    const request: PendingRequest = new PendingRequest(destination, type, sendId, () => {
      this.#waiting--;
      this.#unsent.get(request)?.();
      this.#deadlines.cancel(deadline);
      this.#resender.forget(request);
      if (this.#isClosed) this.#deadlines.dropIdleTimer();
      if (signal) this.#aborts.remove(signal, request);
      const others = this.#pending.get(id)?.filter((other) => other !== request) ?? [];
      if (others.length > 0) this.#pending.set(id, others);
      else this.#pending.delete(id);
    });
    const deadline = this.#deadlines.start(request, expiresIn);
    this.#waiting++;
    if (this.#options.settings.endpoints.some(({ name }) => name === destination))
      this.#asked.add(destination);
    this.#pending.set(id, [...(this.#pending.get(id) ?? []), request]);
    if (signal) this.#aborts.add(signal, request);
    if (this.#links?.current) this.#send(request, id, composition, expiresIn);
    else this.#sendOnceListening(request, id, composition, expiresIn);
    return request;
  }

  #send(request: PendingRequest, requestId: string, composition: Composition, timeout: number): void {
    const {
      message,
      ready,
      settings: { signal },
    } = composition;
    const { publisher, replies } = this.#options;
    message.replyTo = replies?.address;
    message.requestId = requestId;
    // The composer made this object, for the request's expiry.
    (message.headers as Record<string, string>)[HEADER.timeout] = String(Math.ceil(timeout));
    this.#resender.keep(request, message, timeout, ready);
    request.sending(publisher.send(message, { timeout, signal, ready }));
  }

  #sendOnceListening(request: PendingRequest, id: string, composition: Composition, timeout: number): void {
    const { clock } = this.#options.settings;
    const bytes = composition.message.body.length;
    const end = clock.monotonic() + timeout;
    const leave = (): void => {
      this.#unsent.delete(request);
      this.#unsentBytes -= bytes;
      if (request.stage === "unsent") this.#send(request, id, composition, end - clock.monotonic());
    };
    // In the caller's context, so that its span has the right parent.
    this.#unsent.set(request, AsyncResource.bind(leave));
    this.#unsentBytes += bytes;
    this.#listen();
  }

  /** A permanent error fails the requests that are waiting, and the next one tries again. */
  #listen(): void {
    const {
      settings: { clock, criticalAfter },
      replies,
      reporter,
    } = this.#options;
    const owner = {
      replies: replies as Replies,
      clock,
      arrived: (reply: RawMessage): void => this.#arrived(reply),
    };
    this.#links ??= new Reconnector({
      clock,
      criticalAfter,
      observer: reporter.observe(LINK_NAME),
      create: (lost) => new ReplyLink(owner, lost),
      onUp: () => this.#unsent.forEach((leave) => leave()),
    });
    if (this.#links.status.state !== "stopped") return;
    this.#links.connect(Infinity).catch((cause: unknown) => {
      const reason = `replies cannot be received: ${toError(cause).message}`;
      for (const request of this.#unsent.keys()) request.end({ reason, cause });
    });
  }

  #arrived(reply: RawMessage): void {
    this.#links?.worked();
    for (const request of this.#pending.get(firstRequestId(reply.requestId)) ?? [])
      void (isExpiryNotice(reply)
        ? this.#resender.noticed(request, reply)
        : request.replied(reply, this.#options.wrappings));
  }
}

function notSent(reason: string, sendId: string | undefined, cause?: unknown): Promise<never> {
  return Promise.reject(new RequestError({ outcome: "not-sent", reason, sendId, cause }));
}

function hashOf(parts: readonly string[]): string {
  return createHash("sha256").update(JSON.stringify(parts)).digest("base64url");
}
