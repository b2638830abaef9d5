import { applicationHeaders, HEADER, textHeader } from "../../message/wire-headers.js";
import type { SendRequest } from "../../send/composer.js";
import type { Abort } from "../processor.js";
import type { RawMessage } from "../../seam/messages.js";
import { spreadable } from "./spreadable.js";
import type { HandlerContext, MessageContext } from "./message-context.js";
import type { HeldSends, SendScope } from "./held-sends.js";
import { type Incoming, orderKeyOf, privateCopy } from "./incoming.js";

/** The attempt behind a context. */
export interface ContextOwner {
  readonly incoming: Incoming;
  readonly number: number;
  readonly redelivered: boolean;
  readonly payload: unknown;
  readonly abort: Abort;
  readonly lease: Abort;
  readonly sends: HeldSends;
}

/** Leads from the `ctx` that user code holds to the object with the private fields. */
const SELF = Symbol("self");

/** The `ctx` of one attempt. */
export class AttemptContext implements MessageContext {
  readonly id: string;
  readonly type: string | undefined;
  readonly attempt: number;
  readonly redelivered: boolean;
  readonly idempotencyKey: string;
  readonly correlationId: string | undefined;
  readonly key: string | undefined;
  readonly payload: unknown;
  readonly publish: HandlerContext["publish"];
  readonly send: HandlerContext["send"];

  readonly #owner: ContextOwner;
  #scope: SendScope | undefined;
  #headers: Readonly<Record<string, unknown>> | undefined;
  #message: RawMessage | undefined;

  static readonly #spreadable = spreadable(AttemptContext.prototype);

  private constructor(owner: ContextOwner) {
    const { id, type, message } = owner.incoming;
    this.#owner = owner;
    this.id = id;
    this.type = type;
    this.attempt = owner.number;
    this.redelivered = owner.redelivered;
    this.idempotencyKey = owner.incoming.idempotencyKey;
    this.key = orderKeyOf(owner.incoming);
    this.correlationId = textHeader(message, HEADER.correlationId);
    this.payload = owner.payload;
    // V8 puts a function that is written straight into a property in the old generation, from where it would keep
    // every message alive until a full collection.
    const publish: HandlerContext["publish"] = (type, payload, options) =>
      owner.sends.hold({ route: "publish", endpoint: undefined, type, payload, options }, this.#scope);
    const send: HandlerContext["send"] = (endpoint, type, payload, options) =>
      owner.sends.hold({ route: "send", endpoint, type, payload, options }, this.#scope);
    this.publish = publish;
    this.send = send;
  }

  // Most handlers read none of these four, and each costs more to make than the rest of the context.
  get headers(): Readonly<Record<string, unknown>> {
    return (this.#headers ??= applicationHeaders(this.#owner.incoming.message));
  }

  get message(): RawMessage {
    return (this.#message ??= privateCopy(this.#owner.incoming));
  }

  get signal(): AbortSignal {
    return this.#owner.abort.signal;
  }

  get leaseLost(): AbortSignal {
    return this.#owner.lease.signal;
  }

  get [SELF](): this {
    return this;
  }

  static create(owner: ContextOwner, additions: object | undefined): AttemptContext {
    return AttemptContext.#spreadable(Object.assign(new AttemptContext(owner), additions));
  }

  /** Sends through `ctx` belong to `scope` from now on. Static, like `fork`, so that handlers do not see it. */
  static enter(ctx: AttemptContext, scope: SendScope | undefined): void {
    ctx[SELF].#scope = scope;
  }

  /** A send of Ackord's own, which stands or falls with those of `ctx`. */
  static hold(ctx: AttemptContext, request: SendRequest): void {
    ctx[SELF].#owner.sends.hold(request, ctx[SELF].#scope);
  }

  /** A context with what was added to `ctx`, and then `additions`. They cannot replace Ackord's own members. */
  static fork(ctx: AttemptContext, additions: object | undefined): AttemptContext {
    const self = ctx[SELF];
    const fork = AttemptContext.create(self.#owner, undefined);
    fork[SELF].#headers = self.#headers;
    fork[SELF].#message = self.#message;
    for (const source of [additions ?? {}, ctx]) {
      for (const name of Reflect.ownKeys(source)) {
        if (Object.hasOwn(fork, name)) continue;
        const value: unknown = Reflect.get(source, name);
        Object.defineProperty(fork, name, { value, enumerable: true, writable: true, configurable: true });
      }
    }
    return fork;
  }

  /** A context that is logged shows which message it is for, and none of its content. */
  toJSON(): object {
    const { id, type, attempt, redelivered } = this;
    return { id, type, attempt, redelivered };
  }
}
