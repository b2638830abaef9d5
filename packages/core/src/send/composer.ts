import { randomUUID } from "node:crypto";
import type { z } from "zod";
import type { Clock } from "../base/clock.js";
import { AckordError, PublishError, toError } from "../base/errors.js";
import { endpointNameProblem, Spellings, typeNameProblem } from "../base/names.js";
import { parseOptions } from "../base/options.js";
import { keyOfPayload } from "../message/keys.js";
import { isMessageType, type MessageType } from "../message/message-type.js";
import { markedFor } from "../message/send-id-mark.js";
import { expiryText, HEADER, textHeader } from "../message/wire-headers.js";
import type { OutgoingMessage, RawMessage } from "../seam/messages.js";
import type { SendFailure } from "../seam/sender.js";
import type { Topology } from "../seam/topology.js";
import type { Driver } from "../seam/transport.js";
import { type HeaderSources, outgoingHeaders } from "./outgoing-headers.js";
import type { OptionRules, PublishOptions, PublishResult, SendSettings } from "./send-options.js";
import { ignoreRejection, isThenable } from "../base/synchronous.js";
import { encodePayload } from "../message/encode-payload.js";
import { sentNameOf } from "../message/former-names.js";
import { withCause } from "../message/causation.js";
import type { Store } from "../seam/store.js";

/** A call to publish or send, as the caller made it. The optional members are for features. */
export interface SendRequest {
  readonly route: "publish" | "send";
  readonly endpoint: string | undefined;
  readonly type: MessageType;
  readonly payload: unknown;
  readonly options: PublishOptions<unknown> | undefined;
  /** Ackord's own, which no caller may set. */
  readonly ownHeaders?: Readonly<Record<string, string>>;
  /** In place of the type's. */
  readonly key?: string | undefined;
  /** Sends it to an address that is no endpoint's name, with these fields. Its send id is always random. */
  readonly address?: Pick<OutgoingMessage, "destination"> & Partial<OutgoingMessage>;
  /** In a handler: it leaves only once the attempt's other sends are confirmed. */
  readonly goesLast?: boolean;
}

/** The handler that makes a call. */
export interface Handling {
  readonly endpoint: string;
  /** The message that it handles. */
  readonly message: RawMessage;
  /** That message's `id`. */
  readonly id: string;
  /** Gives the send id, if the call gave none. It sees the message before any outgoing stage does. */
  readonly sendIdOf: (draft: Draft) => string;
}

/** A valid message on its way through the outgoing stages. */
export interface Draft {
  readonly request: SendRequest;
  readonly settings: SendSettings;
  readonly handling: Handling | undefined;
  /** The store whose open transaction is to write it, if any. */
  readonly store: Store | undefined;
  /** Stages change it in place, since it takes its key's place at the call. Its route and key must stay as they are. */
  readonly message: { -readonly [Name in keyof OutgoingMessage]: OutgoingMessage[Name] };
}

/**
 * Changes a message before it is sent, or stored for later. A throw or rejection makes it `not-sent`, for good
 * unless it is an `InterruptedError`, or a `PublishError` that is `retryable`. Give a promise only if there is
 * something to wait for, so that `ctx.publish` can throw at once for any other message.
 */
export type OutgoingStage = (draft: Draft) => void | Promise<void>;

/** Follows the stages, for a message that the driver refuses. It changes it as a stage does, or gives a sentence on what to do. */
export type Mender = (draft: Draft) => Promise<void> | string | undefined;

/** A message that is ready to go, or soon will be. */
export interface Composition extends Draft {
  /** Set while a schema or a stage is still at work. The message may go once this resolves with no failure. Never rejects. */
  ready: Promise<SendFailure | undefined> | undefined;
  /** What an asynchronous schema keeps in memory until then. A stage bounds what it keeps itself. */
  readonly heldBytes: number;
}

export interface ComposerOptions {
  readonly driver: Driver;
  readonly topology: Topology;
  readonly headerSources: HeaderSources;
  readonly stages: readonly OutgoingStage[];
  readonly mend: Mender;
  readonly rules: OptionRules;
  readonly clock: Clock;
}

const NO_BODY = Buffer.alloc(0);
const NO_SETTINGS: SendSettings = {};

/** Validates, serializes and runs the outgoing stages, so that a bad message is refused before it shares a link with others. */
export class Composer {
  readonly rules: OptionRules;
  readonly #options: ComposerOptions;
  readonly #stages: readonly OutgoingStage[];
  readonly #endpoints = new Spellings(endpointNameProblem);
  readonly #types = new Spellings(typeNameProblem);
  /** The first name of each of this bus's renamed endpoints, by its later names. */
  readonly #firstNames = new Map<string | undefined, string>();

  constructor(options: ComposerOptions) {
    const { topology, driver, stages, mend } = options;
    this.rules = options.rules;
    this.#options = options;
    const check: OutgoingStage = (draft) => {
      const problem = driver.check(draft.message);
      if (problem === undefined) return undefined;
      const mending = mend(draft);
      if (typeof mending !== "object") throw new TypeError(mending ? `${problem}. ${mending}` : problem);
      return mending.then(() => assertNone(driver.check(draft.message)));
    };
    this.#stages = [nameAfterHandler, noteCause, ...stages, check];
    // These are the spellings that later calls must agree with.
    for (const { name, types, aliasOf } of topology.endpoints) {
      if (aliasOf !== undefined) this.#firstNames.set(name, aliasOf);
      this.#endpoints.problem(name);
      for (const type of types) this.#types.problem(type);
    }
    for (const type of topology.publishes) this.#types.problem(type);
  }

  /** Throws a `not-sent` `PublishError`, and nothing else. */
  compose(
    request: SendRequest,
    schema: z.ZodType<SendSettings>,
    handling?: Handling,
    store?: Store,
  ): Composition {
    const { type, payload, options } = request;
    const sendId =
      typeof options?.sendId === "string"
        ? options.sendId
        : markedFor(String(type && sentNameOf(type)), randomUUID());
    try {
      const settings = options === undefined ? NO_SETTINGS : parseOptions("options", schema, options);
      if (!isMessageType(type)) throw new TypeError("the message type must come from defineMessage");
      // An asynchronous schema decides what is sent, so the body comes later.
      const body = ignoreRejection(encodePayload(type, payload));
      const message = this.#build(
        request,
        settings,
        sendId,
        isThenable(body) ? NO_BODY : body,
        handling?.message,
      );
      const heldBytes = isThenable(body) ? (body.bytes ?? 0) : 0;
      const composition: Composition = {
        request,
        settings,
        handling,
        store,
        message,
        ready: undefined,
        heldBytes,
      };
      const preparing = isThenable(body)
        ? body.then((later) => {
            composition.message.body = later;
            return this.#runStages(composition, 0);
          })
        : this.#runStages(composition, 0);
      composition.ready = preparing?.then(() => undefined, refusal);
      return composition;
    } catch (error) {
      throw toPublishError(refusal(error), { sendId, context: options?.context });
    }
  }

  #runStages(draft: Draft, from: number): Promise<void> | undefined {
    for (let at = from, stage; (stage = this.#stages[at]); at++) {
      const pending = stage(draft);
      if (pending) return pending.then(() => this.#runStages(draft, at + 1));
    }
    return undefined;
  }

  #build(
    request: SendRequest,
    settings: SendSettings,
    sendId: string,
    body: Buffer,
    handling: RawMessage | undefined,
  ): OutgoingMessage {
    const { route, endpoint, type, payload, ownHeaders, address } = request;
    const isSend = route === "send";
    const name = sentNameOf(type);
    const destination =
      address?.destination ?? (isSend ? (this.#firstNames.get(endpoint) ?? (endpoint as string)) : name);
    assertNone(
      this.#types.problem(name) ?? (isSend && !address ? this.#endpoints.problem(destination) : undefined),
    );
    // Validation made this object, so it is not the caller's.
    let headers = outgoingHeaders(
      this.#options.headerSources,
      { type: type.type, destination, payload },
      settings.headers,
      handling,
    );
    const correlationId = settings.correlationId ?? (handling && textHeader(handling, HEADER.correlationId));
    if (correlationId !== undefined) (headers ??= {})[HEADER.correlationId] = correlationId;
    if ((type.version ?? 1) > 1) (headers ??= {})[HEADER.version] = String(type.version);
    if (ownHeaders) headers = { ...headers, ...ownHeaders };
    if (settings.expiresIn !== undefined)
      (headers ??= {})[HEADER.expiresAt] = expiryText(this.#options.clock.now() + settings.expiresIn);
    const key = request.key ?? keyOfPayload(type, payload);
    if (key !== undefined) (headers ??= {})[HEADER.key] = key;
    const message: OutgoingMessage = {
      route,
      destination,
      id: settings.id ?? sendId,
      sendId,
      type: name,
      contentType: type.codec.contentType,
      body,
      headers,
      delay: this.rules.delayFor(settings, this.#options.clock),
      mandatory: isSend || settings.mandatory === true,
      original: undefined,
      key,
      topic: isSend ? undefined : type.topic,
    };
    return address ? Object.assign(message, address) : message;
  }
}

/** Whether its send id is a hash of what it holds. */
export function isNamedByContent({ request, settings, handling }: Draft): boolean {
  return handling !== undefined && !request.address && settings.sendId === undefined;
}

function nameAfterHandler(draft: Draft): void {
  const { settings, handling, message } = draft;
  if (!handling || !isNamedByContent(draft)) return;
  message.sendId = handling.sendIdOf(draft);
  message.id = settings.id ?? message.sendId;
}

/**
 * Runs once the send id is made, so that the send id does not depend on the `id` of the message being handled. What goes
 * to an address reaches no handler, and so ends its flow.
 */
function noteCause({ request, handling, message }: Draft): void {
  if (handling && !request.address) message.headers = withCause(message.headers, handling.id);
}

function assertNone(problem: string | undefined): void {
  if (problem !== undefined) throw new TypeError(problem);
}

function refusal(cause: unknown): SendFailure {
  const mayPass =
    cause instanceof PublishError
      ? cause.retryable
      : cause instanceof AckordError && cause.code === "interrupted";
  const reason = cause instanceof PublishError ? cause.reason : toError(cause).message;
  return { outcome: "not-sent", reason, retry: mayPass ? "later" : "never", cause };
}

export function toPublishError(
  { outcome, reason, retry, tooLarge, cause }: SendFailure,
  { sendId, context }: Omit<PublishResult<unknown>, "id">,
): PublishError {
  return new PublishError({
    outcome,
    reason,
    retryable: retry !== "never",
    tooLarge,
    sendId,
    context,
    cause,
  });
}
