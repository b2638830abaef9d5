import { randomUUID } from "node:crypto";
import type { StandardSchemaV1 } from "@standard-schema/spec";
import type { z } from "zod";
import type { Clock } from "../base/clock.js";
import { PublishError, toError } from "../base/errors.js";
import { isBuiltInJson } from "../message/codecs.js";
import { keyOfPayload } from "../message/keys.js";
import { describeIssues, isMessageType, isPending, type MessageType } from "../message/message-type.js";
import { validateDecoded } from "../message/parse-json.js";
import { survivesJson } from "../message/survives-json.js";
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
  /** Set for an asynchronous schema. The message may go only if this resolves with no failure. Never rejects. */
  readonly verdict: Promise<SendFailure | undefined> | undefined;
}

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
      let verdict = verdictOf(type, type.schema["~standard"].validate(payload), "");
      const bytes = type.codec.encode(payload);
      const body = Buffer.isBuffer(bytes) ? bytes : Buffer.from(bytes);
      // Consumers validate what they parse, in which a Date has become a string, and a Map an empty object.
      if (isBuiltInJson(type.codec) && !survivesJson(payload)) {
        const asReceived = (): Composition["verdict"] =>
          verdictOf(
            type,
            validateDecoded(type.schema, type.codec.decode(body, undefined)),
            "once it has been through JSON, ",
          );
        verdict = verdict ? verdict.then((failure) => failure ?? asReceived()).catch(refusal) : asReceived();
      }
      const message = this.#build(request, settings, sendId, body, handling);
      return { message, settings, verdict };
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
    const { contentType } = type.codec;
    const written = type.format?.write({
      type: type.type,
      sendId,
      correlationId,
      key,
      isRequest: isRequestType(type),
      body,
      contentType,
      headers: headers ?? {},
      time: new Date(this.#clock.now()),
    });
    const message: OutgoingMessage = {
      route,
      destination,
      id: settings.id ?? sendId,
      sendId,
      type: type.type,
      contentType: written?.contentType ?? contentType,
      body: written?.body ?? body,
      headers: written?.headers ?? headers,
      delay: settings.delay ?? 0,
      mandatory: isSend || settings.mandatory === true,
      original: undefined,
      key,
      topic: isSend ? undefined : type.topic,
    };
    if (reply) Object.assign(message, reply);
    assertNone(this.#driver.check(message));
    return message;
  }
}

/** Node builds a UUID from some twenty joined strings. This makes it one, a tenth of the size, for its wait. */
function newSendId(): string {
  return randomUUID().toLowerCase();
}

/** Throws what a synchronous schema refuses. For an asynchronous one it gives the verdict. */
function verdictOf(
  type: MessageType,
  result: StandardSchemaV1.Result<unknown> | Promise<StandardSchemaV1.Result<unknown>>,
  when: string,
): Composition["verdict"] {
  const assertValid = ({ issues }: StandardSchemaV1.Result<unknown>): undefined => {
    if (issues) throw new TypeError(when + describeIssues(type.type, issues));
  };
  return isPending(result) ? result.then(assertValid).catch(refusal) : assertValid(result);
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
