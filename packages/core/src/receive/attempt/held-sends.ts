import { PublishError } from "../../base/errors.js";
import type { Composition, SendRequest } from "../../send/composer.js";
import { sendOptions } from "../../send/send-options.js";
import type { Abort } from "../processor.js";
import type { OutgoingMessage, RawMessage } from "../../seam/messages.js";
import type { EndpointServices } from "../endpoint-services.js";

const MAX_HELD_SENDS = 100_000;

/** One call to `next()`, whose sends stand or fall with it. The attempt as a whole is `undefined`. */
export interface SendScope {
  readonly parent: SendScope | undefined;
  hasFailed: boolean;
}

interface HeldSend extends Composition {
  readonly scope: SendScope | undefined;
}

/** The sends of one attempt, in the order of their calls. */
export class HeldSends {
  readonly #services: EndpointServices;
  readonly #handling: RawMessage;
  readonly #shutdown: Abort;
  #held: HeldSend[] = [];
  #isClosed = false;

  constructor(services: EndpointServices, handling: RawMessage, shutdown: Abort) {
    this.#services = services;
    this.#handling = handling;
    this.#shutdown = shutdown;
  }

  get messages(): OutgoingMessage[] {
    return this.#held.map(({ message }) => message);
  }

  /** Throws a `not-sent` `PublishError`, and nothing else. */
  hold(request: SendRequest, scope: SendScope | undefined): void {
    const { publisher, telemetry } = this.#services;
    if (this.#isClosed || isWithin(scope, (each) => each.hasFailed)) {
      throw refusal("the handler's attempt has ended", request);
    }
    if (this.#held.length >= MAX_HELD_SENDS) {
      throw refusal(`one attempt may hold at most ${MAX_HELD_SENDS} sends`, request);
    }
    const { message, settings, verdict } = publisher.composer.compose(request, sendOptions, this.#handling);
    telemetry?.hold(message, this.#handling);
    this.#held.push({ message, settings, verdict, scope });
  }

  /** Gives a promise only if a send of this scope has an asynchronous schema. It rejects if one may not go. */
  check(scope?: SendScope): Promise<void> | undefined {
    if (!this.#held.some(({ verdict }) => verdict !== undefined)) return undefined;
    return this.#awaitVerdicts(
      this.#held.filter((send) => !scope || isWithin(send.scope, (each) => each === scope)),
    );
  }

  drop(scope: SendScope): void {
    scope.hasFailed = true;
    this.#held = this.#held.filter((send) => !isWithin(send.scope, (each) => each === scope));
  }

  /** Refuses any further send. */
  close(): void {
    this.#isClosed = true;
  }

  async #awaitVerdicts(sends: readonly HeldSend[]): Promise<void> {
    for (const send of sends) await this.#services.publisher.awaitVerdict(send, this.#shutdown.signal);
  }
}

function isWithin(scope: SendScope | undefined, test: (scope: SendScope) => boolean): boolean {
  return scope !== undefined && (test(scope) || isWithin(scope.parent, test));
}

function refusal(reason: string, { options }: SendRequest): PublishError {
  const sendId = options?.sendId;
  return new PublishError({ outcome: "not-sent", reason, retryable: false, sendId, context: undefined });
}
