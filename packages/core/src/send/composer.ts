import { randomUUID } from "node:crypto";
import type { z } from "zod";
import type { Clock } from "../base/clock.js";
import { PublishError, toError } from "../base/errors.js";
import { encodePayload } from "../message/encode-payload.js";
import { keyOfPayload } from "../message/keys.js";
import { isMessageType, isPending, type MessageType } from "../message/message-type.js";
import { HEADER, textHeader } from "../message/wire-headers.js";
import { endpointNameProblem, Spellings, typeNameProblem } from "../base/names.js";
import { parseOptions } from "../base/options.js";
import { isRequestType } from "../features/requests/request-type.js";
import type { OutgoingMessage, RawMessage } from "../seam/messages.js";
import type { SendFailure } from "../seam/sender.js";
import type { Topology } from "../seam/topology.js";
import type { Driver } from "../seam/transport.js";
import { type HeaderSources, outgoingHeaders } from "./outgoing-headers.js";
import type { PublishOptions, PublishResult, SendSettings } from "./send-options.js";

/** A call to publish or send, as the caller made it. */
export interface SendRequest {
  readonly route: "publish" | "send";
  readonly endpoint: string | undefined;
  readonly type: MessageType;
  readonly payload: unknown;
  readonly options: PublishOptions<unknown> | undefined;
  /** Ackord's own, which no caller may set. */
  readonly ownHeaders?: Readonly<Record<string, string>>;
  /** Makes it a reply, whose `endpoint` is the request's `replyTo`. */
  readonly reply?: Pick<OutgoingMessage, "isReply" | "requestId" | "replyBy" | "mandatory">;
  /** In place of the type's. */
  readonly key?: string | undefined;
}

/** A message that is ready to go. */
export interface Composition {
  readonly message: OutgoingMessage;
  readonly settings: SendSettings;
  /** Set for an asynchronous schema, which decides what is sent. The message has no body until {@link completed} has run. */
  readonly verdict: Verdict | undefined;
}

/** A refusal, or what puts the body into a message or a copy of it. Never rejects. */
export type Verdict = Promise<SendFailure | ((message: OutgoingMessage) => void)>;

/** Gives these messages their body, and resolves with no failure if they may go. Never rejects. */
export async function completed(
  verdict: Verdict,
  ...messages: OutgoingMessage[]
): Promise<SendFailure | undefined> {
  const answer = await verdict;
  if (typeof answer !== "function") return answer;
  for (const message of new Set(messages)) answer(message);
  return undefined;
}

const NO_BODY = Buffer.alloc(0);
const NO_SETTINGS: SendSettings = {};

/** Validates and serializes, so that a bad message is refused before it waits or shares a link with others. */
export class Composer {
  readonly #driver: Driver;
  readonly #clock: Clock;
  readonly #headerSources: HeaderSources;
  readonly #endpoints = new Spellings(endpointNameProblem);
  readonly #types = new Spellings(typeNameProblem);

  constructor(driver: Driver, topology: Topology, headerSources: HeaderSources, clock: Clock) {
    this.#clock = clock;
    this.#driver = driver;
    this.#headerSources = headerSources;
    // These are the spellings that later calls must agree with.
    for (const { name, types } of topology.endpoints) {
      this.#endpoints.problem(name);
      for (const type of types) this.#types.problem(type);
    }
    for (const type of topology.publishes) this.#types.problem(type);
  }

  /** `handling` is the message whose handler makes the call. Throws a `not-sent` `PublishError`, and nothing else. */
  compose(request: SendRequest, schema: z.ZodType<SendSettings>, handling?: RawMessage): Composition {
    const { type, payload, options } = request;
    const sendId = typeof options?.sendId === "string" ? options.sendId : newSendId();
    try {
      const settings = options === undefined ? NO_SETTINGS : parseOptions("options", schema, options);
      if (!isMessageType(type)) throw new TypeError("the message type must come from defineMessage");
      const body = encodePayload(type, payload);
      if (!isPending(body)) {
        const message = this.#build(request, settings, sendId, body, handling);
        this.#finish(type, message);
        return { message, settings, verdict: undefined };
      }
      // If the rest of the call is refused, nothing else waits for the schema.
      body.catch(() => {});
      const message = this.#build(request, settings, sendId, NO_BODY, handling);
      return { message, settings, verdict: this.#finishLater(type, message, body) };
    } catch (error) {
      throw toPublishError(refusal(error), { sendId, context: options?.context });
    }
  }

  #build(
    request: SendRequest,
    settings: SendSettings,
    sendId: string,
    body: Buffer,
    handling: RawMessage | undefined,
  ): OutgoingMessage {
    const { route, endpoint, type, payload, ownHeaders, reply } = request;
    const isSend = route === "send";
    const destination = isSend ? (endpoint as string) : type.type;
    assertNone(
      this.#types.problem(type.type) ?? (isSend && !reply ? this.#endpoints.problem(destination) : undefined),
    );
    // Validation made this object, so it is not the caller's.
    let headers = outgoingHeaders(
      this.#headerSources,
      { type: type.type, destination, payload },
      settings.headers,
      handling,
    );
    const correlationId = settings.correlationId ?? (handling && textHeader(handling, HEADER.correlationId));
    if (correlationId !== undefined) (headers ??= {})[HEADER.correlationId] = correlationId;
    if ((type.version ?? 1) > 1) (headers ??= {})[HEADER.version] = String(type.version);
    if (ownHeaders) headers = { ...headers, ...ownHeaders };
    if (settings.expiresIn !== undefined) {
      (headers ??= {})[HEADER.expiresAt] = new Date(this.#clock.now() + settings.expiresIn).toISOString();
    }
    const key = request.key ?? keyOfPayload(type, payload);
    if (key !== undefined) (headers ??= {})[HEADER.key] = key;
    const message: OutgoingMessage = {
      route,
      destination,
      id: settings.id ?? sendId,
      sendId,
      type: type.type,
      contentType: type.codec.contentType,
      body,
      headers,
      delay: settings.delay ?? 0,
      mandatory: isSend || settings.mandatory === true,
      original: undefined,
      key,
      topic: isSend ? undefined : type.topic,
    };
    if (reply) Object.assign(message, reply);
    return message;
  }

  /** Puts a message that has its body in the type's format, and throws if the broker could not take it. */
  #finish(type: MessageType, message: OutgoingMessage): void {
    if (type.format) {
      const { sendId, key, body, headers = {} } = message;
      const written = type.format.write({
        type: type.type,
        sendId,
        correlationId: headers[HEADER.correlationId] as string | undefined,
        key,
        isRequest: isRequestType(type),
        body,
        contentType: type.codec.contentType,
        headers: headers as Record<string, string>,
        time: new Date(this.#clock.now()),
      });
      Object.assign(message, {
        contentType: written?.contentType ?? message.contentType,
        body: written?.body ?? body,
        headers: written?.headers ?? message.headers,
      });
    }
    assertNone(this.#driver.check(message));
  }

  async #finishLater(type: MessageType, draft: OutgoingMessage, body: Promise<Buffer>): Verdict {
    const drafted = { ...draft.headers };
    try {
      const finished = { ...draft, body: await body };
      this.#finish(type, finished);
      return (message) => {
        // A copy may have gained headers since, such as the trace context.
        const gained = Object.entries(message.headers ?? {}).filter(
          ([name, value]) => drafted[name] !== value,
        );
        const headers =
          gained.length > 0 ? { ...finished.headers, ...Object.fromEntries(gained) } : finished.headers;
        Object.assign(message, { contentType: finished.contentType, body: finished.body, headers });
      };
    } catch (error) {
      return refusal(error);
    }
  }
}

/** Node builds a UUID from some twenty joined strings. This makes it one, a tenth of the size, for its wait. */
function newSendId(): string {
  return randomUUID().toLowerCase();
}

function assertNone(problem: string | undefined): void {
  if (problem !== undefined) throw new TypeError(problem);
}

function refusal(cause: unknown): SendFailure {
  return { outcome: "not-sent", reason: toError(cause).message, retry: "never", cause };
}

export function toPublishError(
  { outcome, reason, retry, cause }: SendFailure,
  { sendId, context }: Omit<PublishResult<unknown>, "id">,
): PublishError {
  return new PublishError({ outcome, reason, retryable: retry !== "never", sendId, context, cause });
}
