import { PublishError } from "../../base/errors.js";
import type { Abort } from "../../base/lazy-signal.js";
import type { OutgoingMessage } from "../../seam/messages.js";
import type { Composition, Draft, SendRequest } from "../../send/composer.js";
import type { EndpointServices } from "../endpoint-services.js";
import type { Run } from "../job.js";
import type { Incoming } from "./incoming.js";
import { sendPersistently } from "./persistent-send.js";
import { SendIds } from "./send-ids.js";
import { InterruptedError, type Performance } from "./unit-of-work.js";

const MAX_HELD_SENDS = 100_000;
/** With back-off, about a minute of a full queue before the message is parked. */
const MAX_REFUSALS = 12;

/** One call to `next()`, whose sends stand or fall with it. The attempt as a whole is `undefined`. */
export interface SendScope {
  readonly parent: SendScope | undefined;
  hasFailed: boolean;
}

interface HeldSend {
  readonly composition: Composition;
  readonly scope: SendScope | undefined;
}

/** The sends of one attempt, first to last. */
export class HeldSends {
  /** Set by the unit of work. */
  rules: Pick<Performance, "onSend" | "sendOptions" | "store"> | undefined;

  readonly #services: EndpointServices;
  readonly #incoming: Incoming;
  readonly #shutdown: Abort;
  #ids: SendIds | undefined;
  #held: HeldSend[] = [];
  #isClosed = false;

  constructor(services: EndpointServices, incoming: Incoming, shutdown: Abort) {
    this.#services = services;
    this.#incoming = incoming;
    this.#shutdown = shutdown;
  }

  get messages(): OutgoingMessage[] {
    return this.#held.map(({ composition }) => composition.message);
  }

  /** Whether `ready` has anything to wait for. */
  get isPreparing(): boolean {
    return this.#held.some(({ composition }) => composition.ready !== undefined);
  }

  /** Throws a `not-sent` `PublishError`, and nothing else. */
  hold(request: SendRequest, scope: SendScope | undefined): void {
    if (this.#isClosed || hasFailed(scope)) throw refusal("the handler's attempt has ended", request);
    if (this.#held.length >= MAX_HELD_SENDS) {
      throw refusal(`one attempt may hold at most ${MAX_HELD_SENDS} sends`, request);
    }
    const { endpoint, message, id, idempotencyKey } = this.#incoming;
    const sendIdOf = (draft: Draft): string =>
      hasFailed(scope) ? draft.message.sendId : (this.#ids ??= new SendIds(idempotencyKey)).take(draft);
    const { composer } = this.#services.publisher;
    const composition = composer.compose(
      request,
      this.rules?.sendOptions ?? composer.rules.send,
      {
        endpoint,
        message,
        id,
        sendIdOf,
      },
      this.rules?.store,
    );
    this.#held.push({ composition, scope });
    this.rules?.onSend?.(composition);
  }

  /** Waits for the outgoing stages of this scope's sends, and rejects if one of them may not go. */
  async ready(scope?: SendScope): Promise<void> {
    for (const send of this.#held) {
      if (!send.composition.ready || (scope && !isWithin(send.scope, scope))) continue;
      await this.#services.publisher
        .awaitReady(send.composition, this.#shutdown.signal)
        .catch((error: Error) => {
          // An outage of what a stage depends on is no fault of the message being handled.
          throw error.cause instanceof InterruptedError ? error.cause : error;
        });
    }
  }

  drop(scope: SendScope): void {
    scope.hasFailed = true;
    for (const send of this.#held) if (hasFailed(send.scope)) this.#ids?.free(send.composition);
    this.#held = this.#held.filter((send) => !hasFailed(send.scope));
  }

  /** Refuses any further send. */
  close(): void {
    this.#isClosed = true;
  }

  /** Sends these of its messages, and gives the error that ended it, or `undefined` once all are confirmed. */
  async release(messages: readonly OutgoingMessage[], run: Run): Promise<PublishError | undefined> {
    if (messages.length === 1) return await sendPersistently(this.#services, messages, run, MAX_REFUSALS);
    const last = new Set<OutgoingMessage>();
    for (const { composition } of this.#held) if (composition.request.goesLast) last.add(composition.message);
    const send = (isLast: boolean): Promise<PublishError | undefined> | undefined => {
      const some = messages.filter((message) => last.has(message) === isLast);
      return some.length > 0 ? sendPersistently(this.#services, some, run, MAX_REFUSALS) : undefined;
    };
    return (await send(false)) ?? (await send(true));
  }
}

function hasFailed(scope: SendScope | undefined): boolean {
  return scope !== undefined && (scope.hasFailed || hasFailed(scope.parent));
}

function isWithin(scope: SendScope | undefined, outer: SendScope): boolean {
  return scope !== undefined && (scope === outer || isWithin(scope.parent, outer));
}

function refusal(reason: string, { options }: SendRequest): PublishError {
  const sendId = options?.sendId;
  return new PublishError({ outcome: "not-sent", reason, retryable: false, sendId, context: undefined });
}
