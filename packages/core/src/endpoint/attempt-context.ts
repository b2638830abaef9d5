import { PublishError } from "../errors.js";
import { applicationHeaders, HEADER, textHeader } from "../message/wire-headers.js";
import type { SendRequest } from "../publish/composer.js";
import type { Abort } from "../receive/processor.js";
import type { HandlerContext } from "./handler-context.js";
import { type Incoming, messageKey } from "./incoming.js";

/** The attempt behind a context. */
export interface ContextOwner {
  readonly incoming: Incoming;
  readonly number: number;
  readonly abort: Abort;
  readonly lease: Abort;
  hold(request: SendRequest): void;
}

/** The `ctx` of one attempt. Most handlers read little of it, so the costly parts are made on demand. */
export class AttemptContext implements HandlerContext {
  readonly id: string;
  readonly type: string | undefined;
  readonly attempt: number;
  readonly redelivered: boolean;
  readonly #owner: ContextOwner;
  #headers: Readonly<Record<string, unknown>> | undefined;

  constructor(owner: ContextOwner, redelivered: boolean) {
    this.id = owner.incoming.id;
    this.type = owner.incoming.type;
    this.attempt = owner.number;
    this.redelivered = redelivered;
    this.#owner = owner;
  }

  get idempotencyKey(): string {
    const { endpoint, type, origin } = this.#owner.incoming;
    return messageKey(endpoint, type, origin);
  }

  get headers(): Readonly<Record<string, unknown>> {
    return (this.#headers ??= applicationHeaders(this.#owner.incoming.message));
  }

  get correlationId(): string | undefined {
    return textHeader(this.#owner.incoming.message, HEADER.correlationId);
  }

  get signal(): AbortSignal {
    return this.#owner.abort.signal;
  }

  get leaseLost(): AbortSignal {
    return this.#owner.lease.signal;
  }

  get publish(): HandlerContext["publish"] {
    return (type, payload, options) =>
      this.#owner.hold({ route: "publish", endpoint: undefined, type, payload, options });
  }

  get send(): HandlerContext["send"] {
    return (endpoint, type, payload, options) =>
      this.#owner.hold({ route: "send", endpoint, type, payload, options });
  }
}

export function heldSendRefusal(reason: string, { options }: SendRequest): PublishError {
  const sendId = options?.sendId;
  return new PublishError({ outcome: "not-sent", reason, retryable: false, sendId, context: undefined });
}
